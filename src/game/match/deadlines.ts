import { untangle } from "../board/untangle.ts";
import { modeOf } from "../modes/modes.ts";
import { refuse } from "../result.ts";
import { changed, type Circumstances, CLOCK_MOVED, type Decision } from "./actions.ts";
import { claimant, closesAt, nextTick, waitingSeat } from "./clock.ts";
import { ended } from "./endings.ts";
import { type Match, participantAt, type Seat, withParticipant } from "./match.ts";
import { fleetOf, rulesOf, withFleet } from "./seas.ts";
import { awaited } from "./turns.ts";

export function claim(match: Match, seat: Seat, circumstances: Circumstances): Decision {
  if (claimant(match, circumstances) !== seat) return refuse({ why: "too-early-to-claim" });
  return changed(ended(match, "claimed", [seat]), CLOCK_MOVED);
}

/** Does whatever the time calls for, which is mostly nothing. */
export function tick(match: Match, circumstances: Circumstances): Decision {
  const { now } = circumstances;
  // The host's clock has been set back.
  if (now < match.since && !match.ending) return changed({ ...match, since: now }, CLOCK_MOVED);
  if (now < nextTick(match, circumstances)) return changed(match);
  if (match.phase === "lobby") return changed(ended(match, "expired", []), CLOCK_MOVED);
  if (match.terms.pace === "blitz") return changed(runOut(match, circumstances), CLOCK_MOVED);
  if (now < closesAt(match, circumstances)) return changed({ ...match, isOverdue: true }, CLOCK_MOVED);
  const waiting = waitingSeat(match);
  return changed(ended(match, "timed-out", waiting === undefined ? [] : [waiting]), CLOCK_MOVED);
}

/** Blitz remembers when each player was last there, for `isAway`. */
export function recordActivity(match: Match, seat: Seat, { now }: Circumstances): Match {
  return match.terms.pace === "blitz" ? withParticipant(match, seat, { activeAt: now }) : match;
}

/** In blitz the fleet stands as it lies, or the shot is fired at random, unless the mode ends the match for it. */
function runOut(match: Match, circumstances: Circumstances): Match {
  const late = awaited(match).reduce((next, seat) => playFor(next, seat, circumstances), match);
  return modeOf(match).timeOut?.(late, circumstances) ?? late;
}

function playFor(match: Match, seat: Seat, { random }: Circumstances): Match {
  const { aim, missed, editedShip } = participantAt(match, seat);
  const late = withParticipant(match, seat, { missed: missed + 1 });
  if (match.phase === "firing")
    return withParticipant(late, seat, { aim: { cells: aim?.cells ?? [], isSent: true, isLate: true } });
  const { fleet, moved } = untangle(rulesOf(match), fleetOf(match, seat)!, editedShip, random);
  const movedShips = moved.length > 0 ? moved : undefined;
  return withParticipant(withFleet(late, seat, fleet), seat, { status: "ready", movedShips });
}
