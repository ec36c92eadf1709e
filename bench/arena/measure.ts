import type { Fleet } from "../../src/game/board/fleet.ts";
import { cellName } from "../../src/game/board/grid.ts";
import type { Random } from "../../src/game/random.ts";
import { meanOf, moveTimer, stderrOf, streamsFrom, type Timing } from "./figures.ts";
import { firstWins, reviewOf, sink } from "./games.ts";
import { layOut } from "./layouts.ts";
import type { Options } from "./options.ts";

export interface Figures extends Timing {
  readonly games: number;
  /** Shots to sink a fleet. */
  readonly mean: number;
  readonly stderr: number;
  /** Full salvos to sink a fleet. */
  readonly salvos?: number;
  readonly salvosStderr?: number;
  /** The share of duels that the first player wins. */
  readonly firstWins?: number;
  readonly firstWinsStderr?: number;
  /** The share of duels won against another level. */
  readonly wins?: number;
  readonly winsStderr?: number;
  readonly skill?: number;
  /** In hits a game. */
  readonly luck?: number;
  readonly luckStderr?: number;
  readonly shots?: readonly (readonly string[])[];
}

/** Plays `games` games: on `fleets` in turn if they are given, else on fleets laid out from the seed. */
export function measure(
  { level, against, rules, layout, seed, salvo, clock, review, trace }: Options,
  games: number,
  fleets: readonly Fleet[] | undefined,
  onGame: () => void,
): Figures {
  const newStream = streamsFrom(seed);
  const fleetFor = (game: number, dealing: Random): Fleet =>
    fleets?.[game % fleets.length] ?? layOut(layout, rules, dealing);
  const timer = moveTimer();
  const lengths: number[] = [];
  const turns: number[] = [];
  const firsts: number[] = [];
  const wins: number[] = [];
  const skills: number[] = [];
  const lucks: number[] = [];
  const shots: string[][] = [];

  for (let game = 0; game < games; game++) {
    // Separate streams: the gunner's must say nothing of the fleet, and every level must meet the same fleets.
    const [dealing, firing] = [newStream(), newStream()];
    const fleet = fleetFor(game, dealing);
    const played = sink(level, rules, fleet, firing, { salvo: salvo ? rules.ships.length : 1, clock });
    lengths.push(played.chart.shots.length);
    turns.push(played.salvos.length);
    timer.add(played.times);
    if (trace) shots.push(played.chart.shots.map(({ cell }) => cellName(cell)));
    if (salvo) {
      // The computer under test goes first in every other duel.
      const isFirst = game % 2 === 0;
      const levels = isFirst ? ([level, against] as const) : ([against, level] as const);
      const won = firstWins(levels, rules, [fleet, fleetFor(game + 1, dealing)], firing);
      firsts.push(Number(won));
      wins.push(Number(won === isFirst));
    }
    if (review) {
      const { skill, luck } = reviewOf(played.chart, firing, played.salvos);
      skills.push(skill);
      lucks.push(luck);
    }
    onGame();
  }

  return {
    games,
    mean: meanOf(lengths),
    stderr: stderrOf(lengths),
    ...timer.timing(),
    ...(salvo && { salvos: meanOf(turns), salvosStderr: stderrOf(turns) }),
    ...(salvo && { firstWins: meanOf(firsts), firstWinsStderr: stderrOf(firsts) }),
    ...(against !== level && { wins: meanOf(wins), winsStderr: stderrOf(wins) }),
    ...(review && { skill: meanOf(skills), luck: meanOf(lucks), luckStderr: stderrOf(lucks) }),
    ...(trace && { shots }),
  };
}
