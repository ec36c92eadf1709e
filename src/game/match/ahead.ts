import { type Chart, hitCount } from "../board/chart.ts";
import type { Cell } from "../board/grid.ts";
import { survey } from "../board/waters.ts";
import { type Match, opponentOf, participantAt, type Seat, seatsOf } from "./match.ts";
import { cellsFiredBy, chartFor, fleetOf, rulesOf } from "./seas.ts";

// Without salvo, no shot depends on the opponent's. So in a slow duel nobody waits: a shot is answered at once, and
// stays in its player's aim until its turn comes and it lands for all to see.

export function firesAhead({ terms }: Match): boolean {
  return terms.pace === "slow" && terms.firing !== "salvo";
}

/** The shots that a seat has had answered, and that nobody else has seen. */
export function shotsAhead(match: Match, seat: Seat): readonly Cell[] {
  return (firesAhead(match) && participantAt(match, seat).aim?.cells) || [];
}

/** What a seat knows of the sea that it fires at, its shots ahead included. It is that seat's secret. */
export function attackOf(match: Match, seat: Seat): Chart {
  const ahead = shotsAhead(match, seat);
  if (ahead.length === 0) return chartFor(match, seat);
  const shots = [...cellsFiredBy(match, seat), ...ahead];
  return survey(rulesOf(match), { fleet: fleetOf(match, opponentOf(seat))!, shots });
}

/** Whether a seat has sunk the whole fleet with shots that have yet to land. */
export function hasFinishedAhead(match: Match, seat: Seat): boolean {
  return shotsAhead(match, seat).length > 0 && attackOf(match, seat).afloat.length === 0;
}

/** Whether a seat has hit a ship, or has fired so often that in turn each side would have. */
export function isUnderAttack(match: Match, seats: readonly Seat[] = seatsOf(match)): boolean {
  return (
    firesAhead(match) &&
    seats.map((seat) => attackOf(match, seat)).some((chart) => chart.shots.length > 1 || hitCount(chart) > 0)
  );
}
