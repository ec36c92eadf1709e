import { PARTY_SIZE } from "../terms.ts";
import { after, AWAY_AFTER, BLITZ, CLOCKS, type Clocks, type Pace, MINUTE, type Times } from "../time.ts";
import { firesAhead, hasFinishedAhead } from "./ahead.ts";
import { type Match, opponentOf, participantAt, rivalsOf, type Seat } from "./match.ts";
import { awaited } from "./turns.ts";

/** How long a party that has enough players is its host's alone to start. */
const HOST_STARTS_FOR = 2 * MINUTE;

/** The clocks that let a player be reminded, and then beaten by a claim. Blitz plays for them instead. */
function patientClocks({ terms: { pace } }: Match): Clocks | undefined {
  return pace === undefined || pace === "blitz" ? undefined : CLOCKS[pace];
}

/** Moving ships is activity, and restarts a seat's clock until the limit on placing as a whole. */
export function clockStart(match: Match, seat: Seat, { outages }: Times): number {
  const clocks = patientClocks(match);
  const { activeAt = 0 } = participantAt(match, seat);
  if (!clocks || match.phase !== "placing") return match.since;
  return Math.max(
    match.since,
    Math.min(activeAt, after(match.since, clocks.placing - clocks.claim, outages)),
  );
}

/** When the awaited seats have all run out of time. */
export function deadlineOf(match: Match, times: Times): number {
  const start = Math.max(match.since, ...awaited(match).map((seat) => clockStart(match, seat, times)));
  const blitz =
    match.phase === "placing" ? BLITZ.place : match.terms.firing === "salvo" ? BLITZ.salvo : BLITZ.shot;
  return after(start, patientClocks(match)?.claim ?? blitz, times.outages);
}

/** When a lobby expires, or a match that nobody claims is closed. */
export function closesAt(match: Match, times: Times): number {
  const clocks = patientClocks(match);
  if (match.phase === "lobby") return after(match.since, (clocks ?? BLITZ).expire, times.outages);
  return clocks ? after(match.since, clocks.close, times.outages) : deadlineOf(match, times);
}

/** When to remind this seat. `Infinity` in blitz. */
export function remindsAt(match: Match, seat: Seat, times: Times): number {
  const clocks = patientClocks(match);
  return clocks ? after(quietSince(match, seat, times), clocks.remind, times.outages) : Infinity;
}

/** A player is called to a slow duel when the other's sitting ends: with their last ship, or some while after their last shot. */
function quietSince(match: Match, seat: Seat, times: Times): number {
  const start = clockStart(match, seat, times);
  if (!firesAhead(match) || match.phase !== "firing") return start;
  const rival = opponentOf(seat);
  const [own = 0, other = 0] = [seat, rival].map((each) => participantAt(match, each).activeAt);
  return hasFinishedAhead(match, rival)
    ? Math.max(own, start - CLOCKS.slow.remind)
    : Math.max(start, own, other);
}

/** The one player who is kept waiting. There is none while both are placing. */
export function waitingSeat(match: Match): Seat | undefined {
  const [late, ...alsoLate] = awaited(match);
  if (late === undefined || alsoLate.length > 0) return undefined;
  const [waiting, ...others] = rivalsOf(match, late);
  return others.length === 0 ? waiting : undefined;
}

/** That player, once they have waited long enough to claim the win. */
export function claimant(match: Match, times: Times): Seat | undefined {
  return patientClocks(match) && times.now >= deadlineOf(match, times) ? waitingSeat(match) : undefined;
}

/** Whether a blitz player has not been at their panel since the match began, or since a restart stopped it. */
export function isAway(match: Match, seat: Seat, { startedAt = 0 }: Times): boolean {
  const { activeAt = -Infinity } = participantAt(match, seat);
  return match.terms.pace === "blitz" && activeAt < startedAt;
}

/** When any of its players may start a party, so that an absent host strands nobody. Undefined while it has too few. */
export function anyoneStartsAt({ seats, since, quorumAt = since }: Match): number | undefined {
  return seats.length < PARTY_SIZE.min ? undefined : quorumAt + HOST_STARTS_FOR;
}

/** When the fleet of a challenger who has left a slow duel stands as it lies. `Infinity` unless it keeps the other waiting. */
export function challengerLeavesAt(match: Match, times: Times): number {
  const isPlacing = match.terms.pace === "slow" && match.phase === "placing" && waitingSeat(match) === 1;
  return isPlacing ? after(clockStart(match, 0, times), AWAY_AFTER, times.outages) : Infinity;
}

/** When a `tick` next has something to do. */
export function nextTick(match: Match, times: Times): number {
  if (match.ending || match.terms.pace === undefined) return Infinity;
  const due = match.phase === "lobby" || match.isOverdue ? closesAt(match, times) : deadlineOf(match, times);
  return Math.min(due, challengerLeavesAt(match, times));
}

/** Only a duel's pace can change. */
export function withPace(match: Match, pace: Pace): Match {
  return match.terms.mode === "duel" ? { ...match, terms: { ...match.terms, pace } } : match;
}
