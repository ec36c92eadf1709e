import { openCells } from "../board/chart.ts";
import { MAX_MISSED } from "../time.ts";
import { isUnderWay, type Match, participantAt, type Seat, seatsOf, type Turn } from "./match.ts";
import { chartFor, rulesOf, shipsAfloat, targetOf } from "./seas.ts";

export function shotsFired({ log }: Match): number {
  return log.reduce((count, turn) => count + turn.length, 0);
}

/** Whether a seat has fired since the match had seen `count` shots, so that a button drawn then is out of date. */
export function hasFiredSince(match: Match, seat: Seat, count: number): boolean {
  let fired = 0;
  for (const turn of match.log) for (const [by] of turn) if (++fired > count && by === seat) return true;
  return count > fired;
}

/** Whether the last shot earned another in the same turn. */
function firesAgain(match: Match): boolean {
  const last = match.log.at(-1)?.at(-1);
  return match.terms.firing === "extra-shot" && !!last && chartFor(match, last[0]).marks[last[1]] !== "miss";
}

/** All but a hunt's quarry, and those who have resigned a party. */
export function firingSeats(match: Match): Seat[] {
  return seatsOf(match).filter(
    (seat) => targetOf(match, seat) && participantAt(match, seat).status !== "gone",
  );
}

/** The seats whose shots land next: one in turn, or all together. */
export function onTurn(match: Match): Seat[] {
  const firing = firingSeats(match);
  if (match.terms.firing === "together") return firing;
  const last = match.log.at(-1)?.at(-1)?.[0];
  if (last === undefined) return [match.first];
  return firesAgain(match) ? [last] : [firing.find((seat) => seat > last) ?? firing[0] ?? last];
}

export function withShots(match: Match, shots: Turn): Match {
  const { log } = match;
  return { ...match, log: firesAgain(match) ? log.with(-1, [...log.at(-1)!, ...shots]) : [...log, shots] };
}

/** The seats that must place or fire before the match can go on. Nobody waits for one who has walked off. */
export function awaited(match: Match): Seat[] {
  if (!isUnderWay(match)) return [];
  if (match.phase === "placing")
    return seatsOf(match).filter((seat) => participantAt(match, seat).status === "placing");
  return onTurn(match).filter((seat) => {
    const { commander, aim, missed } = participantAt(match, seat);
    return commander.kind === "person" && !aim?.isSent && missed < MAX_MISSED;
  });
}

/** Goes up whenever the match starts to wait for something new. */
export function stepOf(match: Match): number {
  const phase = ["lobby", "placing", "firing"].indexOf(match.phase);
  return phase + shotsFired(match) + Number(match.ending !== undefined);
}

/** How many cells a seat's next shot or salvo takes. */
export function shotsAllowed(match: Match, seat: Seat): number {
  if (match.terms.firing !== "salvo") return 1;
  // With a full first salvo, the first player would win 62% of games between equals.
  if (match.log.length === 0 && seat === match.first) return Math.floor(rulesOf(match).ships.length / 2);
  return Math.min(shipsAfloat(match, seat).length, openCells(chartFor(match, seat)).length);
}
