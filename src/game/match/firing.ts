import { chooseSalvo, chooseShot } from "../ai/computer.ts";
import type { Memory } from "../ai/memory/memory.ts";
import { openCells } from "../board/chart.ts";
import type { Cell } from "../board/grid.ts";
import { modeOf } from "../modes/modes.ts";
import { below, pick, type Random, seededRandom } from "../random.ts";
import type { Circumstances } from "./actions.ts";
import { shotsAhead } from "./ahead.ts";
import { chosenBy } from "./aiming.ts";
import { commanderAt, type Match, participantAt, type Seat, withParticipant } from "./match.ts";
import { chartToAimBy, targetOf } from "./seas.ts";
import { awaited, onTurn, shotsAllowed, withShots } from "./turns.ts";

/** Begins the battle once all are ready, and plays turns until it must wait for a person or is over. */
export function playDueTurns(match: Match, { random, memory }: Circumstances): Match {
  if (match.ending || match.phase === "lobby") return match;
  // The computer samples heavily, which a seeded stream does far faster than a secure one.
  const doesComputerFire = match.seats.some(
    ({ commander }, seat) => commander.kind === "computer" && targetOf(match, seat),
  );
  const stream = doesComputerFire ? seededRandom(below(random, 2 ** 32)) : random;
  while (!match.ending && awaited(match).length === 0)
    match = match.phase === "placing" ? { ...match, phase: "firing" } : playTurn(match, stream, memory);
  return match;
}

function playTurn(match: Match, random: Random, memory: Memory | undefined): Match {
  const seats = onTurn(match);
  const shots = seats.flatMap((seat) =>
    cellsToFire(match, seat, random, memory).map((cell) => [seat, cell] as const),
  );
  // In the order of the seats, a round's misses would tell who fired them.
  if (seats.length > 1) shots.sort(([, a], [, b]) => a - b);
  const fired = seats.reduce(
    (next, seat) =>
      withAimSpent(
        next,
        seat,
        shots.flatMap(([by, cell]) => (by === seat ? cell : [])),
      ),
    match,
  );
  return modeOf(match).verdict(withShots(fired, shots));
}

function withAimSpent(match: Match, seat: Seat, fired: readonly Cell[]): Match {
  const { commander, aim, randomShots = 0 } = participantAt(match, seat);
  const unchosen = commander.kind === "person" ? fired.filter((cell) => !aim?.cells.includes(cell)) : [];
  const ahead = shotsAhead(match, seat).slice(1);
  return withParticipant(match, seat, {
    aim: ahead.length > 0 ? { cells: ahead, isSent: true } : undefined,
    latestRandom: undefined,
    ...(unchosen.length > 0 && { randomShots: randomShots + unchosen.length, latestRandom: unchosen }),
    ...(aim?.isSent && !aim.isLate && { missed: 0 }),
  });
}

/** The computer is shown its chart, and nothing else of this match. A late player's cells are made up at random. */
function cellsToFire(match: Match, seat: Seat, random: Random, memory: Memory | undefined): Cell[] {
  const commander = commanderAt(match, seat);
  const count = shotsAllowed(match, seat);
  if (commander.kind === "computer") {
    const chart = chartToAimBy(match, seat);
    return match.terms.firing === "salvo"
      ? chooseSalvo(commander.level, chart, count, random, memory)
      : [chooseShot(commander.level, chart, random, memory)];
  }
  const cells = chosenBy(match, seat);
  while (cells.length < count) {
    const open = openCells(chartToAimBy(match, seat)).filter((cell) => !cells.includes(cell));
    cells.push(pick(random, open));
  }
  return cells;
}
