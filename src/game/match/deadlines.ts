import { modeOf } from "../modes/modes.ts";
import { refuse } from "../result.ts";
import { changed, type Circumstances, CLOCK_MOVED, type Decision } from "./actions.ts";
import { challengerLeavesAt, claimant, closesAt, nextTick, waitingSeat, withPace } from "./clock.ts";
import { ended } from "./endings.ts";
import { type Match, opponentOf, participantAt, type Seat, withParticipant } from "./match.ts";
import { readyAsItLies } from "./placing.ts";
import { awaited } from "./turns.ts";

export function claim(match: Match, seat: Seat, circumstances: Circumstances): Decision {
  if (claimant(match, circumstances) !== seat) return refuse({ why: "too-early-to-claim" });
  return changed(ended(match, "claimed", [seat]), CLOCK_MOVED);
}

/** For a player who would rather wait than claim: their live duel becomes slow. */
export function playOnSlowly(match: Match, seat: Seat, circumstances: Circumstances): Decision {
  // A double tap.
  if (match.terms.pace === "slow") return changed(match);
  if (claimant(match, circumstances) !== seat) return refuse({ why: "too-early-to-claim" });
  // They need not wait for the other's fleet either.
  const placed = readyAsItLies(match, opponentOf(seat), circumstances.random);
  return changed({ ...withPace(placed, "slow"), since: circumstances.now, isOverdue: false }, CLOCK_MOVED);
}

/** Does whatever the time calls for, which is mostly nothing. */
export function tick(match: Match, circumstances: Circumstances): Decision {
  const { now } = circumstances;
  // The host's clock has been set back.
  if (now < match.since && !match.ending) return changed({ ...match, since: now }, CLOCK_MOVED);
  if (now < nextTick(match, circumstances)) return changed(match);
  if (match.phase === "lobby") return changed(ended(match, "expired", []), CLOCK_MOVED);
  if (match.terms.pace === "blitz") return changed(runOut(match, circumstances), CLOCK_MOVED);
  if (now >= challengerLeavesAt(match, circumstances))
    return changed(readyAsItLies(match, 0, circumstances.random), CLOCK_MOVED);
  if (now < closesAt(match, circumstances)) return changed({ ...match, isOverdue: true }, CLOCK_MOVED);
  const waiting = waitingSeat(match);
  return changed(ended(match, "timed-out", waiting === undefined ? [] : [waiting]), CLOCK_MOVED);
}

/** While a live or slow duel is being placed this restarts a clock, which only moving a ship may do. */
export function recordActivity(match: Match, seat: Seat, { now }: Circumstances): Match {
  const { phase, terms } = match;
  const isKept = terms.pace === "blitz" || (terms.pace === "slow" && phase !== "placing");
  return isKept ? withParticipant(match, seat, { activeAt: now }) : match;
}

/** In blitz the fleet stands as it lies, or the shot is fired at random, unless the mode ends the match for it. */
function runOut(match: Match, circumstances: Circumstances): Match {
  const late = awaited(match).reduce((next, seat) => playFor(next, seat, circumstances), match);
  return modeOf(match).timeOut?.(late, circumstances) ?? late;
}

function playFor(match: Match, seat: Seat, { random }: Circumstances): Match {
  const { aim, missed } = participantAt(match, seat);
  const late = withParticipant(match, seat, { missed: missed + 1 });
  return match.phase === "firing"
    ? withParticipant(late, seat, { aim: { cells: aim?.cells ?? [], isSent: true, isLate: true } })
    : readyAsItLies(late, seat, random);
}
