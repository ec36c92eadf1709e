import { hideFleet } from "../../src/game/ai/computer.ts";
import { type Memory, remember } from "../../src/game/ai/memory/memory.ts";
import type { Fleet } from "../../src/game/board/fleet.ts";
import { below, type Random, seededRandom } from "../../src/game/random.ts";
import { meanOf, moveTimer, stderrOf, streamsFrom, type Timing } from "./figures.ts";
import { type Played, sink } from "./games.ts";
import type { Options } from "./options.ts";
import { isSearcher, type ModelPlayer, PLACERS, SEARCHERS } from "./players.ts";

/** The admiral's shots against a player who places, or the shots of one who searches. */
export interface MatchFigures extends Timing {
  readonly matches: number;
  readonly mean: number;
  readonly stderr: number;
  /** The same games without memory. */
  readonly without: number;
  readonly withoutStderr: number;
  readonly change: number;
  readonly changeStderr: number;
}

type Setting = Pick<Options, "rules" | "seed" | "salvo" | "clock">;

const GAMES = 10;
/** The games that memory has to learn from before it is measured. */
const UNCOUNTED = 3;

/** Errors are over whole matches, since the games of one match depend on each other. */
export function playMatches(
  setting: Setting,
  player: ModelPlayer,
  matches: number,
  onMatch: () => void,
): MatchFigures {
  const newStream = streamsFrom(setting.seed);
  const timer = moveTimer();
  const remembering: number[] = [];
  const forgetting: number[] = [];
  const shotsOf = ({ chart }: Played): number => chart.shots.length;
  for (let match = 0; match < matches; match++) {
    const games = playMatch(setting, player, newStream(), newStream());
    for (const [played] of games) timer.add(played.times);
    remembering.push(meanOf(games.map(([played]) => shotsOf(played))));
    forgetting.push(meanOf(games.map(([, played]) => shotsOf(played))));
    onMatch();
  }
  const changes = remembering.map((shots, match) => shots - forgetting[match]!);
  return {
    matches,
    mean: meanOf(remembering),
    stderr: stderrOf(remembering),
    without: meanOf(forgetting),
    withoutStderr: stderrOf(forgetting),
    change: meanOf(changes),
    changeStderr: stderrOf(changes),
    ...timer.timing(),
  };
}

/** Each counted game, played with memory and without, from the same random streams. */
function playMatch(
  { rules, salvo, clock }: Setting,
  player: ModelPlayer,
  dealing: Random,
  seeds: Random,
): [Played, Played][] {
  const conditions = { salvo: salvo ? rules.ships.length : 1, clock };
  const games: [Played, Played][] = [];
  const fleets: Fleet[] = [];
  let learnt: Memory | undefined;
  for (let game = 0; game < GAMES; game++) {
    const fleet = PLACERS[isSearcher(player) ? "shuffles" : player](fleets, rules, dealing);
    const [hiding, firing] = [below(seeds, 2 ** 32), below(seeds, 2 ** 32)];
    const play = (memory?: Memory): Played => {
      if (!isSearcher(player))
        return sink("admiral", rules, fleet, seededRandom(firing), { ...conditions, memory });
      const hidden = hideFleet("admiral", rules, seededRandom(hiding), memory);
      return sink(SEARCHERS[player], rules, hidden, seededRandom(firing), conditions);
    };
    const played = isSearcher(player) || game >= UNCOUNTED ? play(learnt) : undefined;
    if (played && game >= UNCOUNTED) games.push([played, play()]);
    const fired = played && isSearcher(player) ? played.chart.shots.map(({ cell }) => cell) : [];
    learnt = remember(learnt, rules, fleet, fired);
    fleets.push(fleet);
  }
  return games;
}
