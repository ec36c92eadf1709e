import { dealFleet } from "../board/deal.ts";
import { refuse } from "../result.ts";
import { MAX_MISSED } from "../time.ts";
import { changed, type Circumstances, CLOCK_MOVED, type Decision } from "./actions.ts";
import { claimant, closesAt, nextTick, waitingSeat } from "./clock.ts";
import { ended } from "./endings.ts";
import { type Match, participantAt, rivalsOf, type Seat, withParticipant } from "./match.ts";
import { clashesAt } from "./placing.ts";
import { rulesOf, withFleet } from "./seas.ts";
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
  if (match.terms.pace === "blitz")
    return changed(
      awaited(match).reduce((next, seat) => runOut(next, seat, circumstances), match),
      CLOCK_MOVED,
    );
  if (now < closesAt(match, circumstances)) return changed({ ...match, isOverdue: true }, CLOCK_MOVED);
  const waiting = waitingSeat(match);
  return changed(ended(match, "timed-out", waiting === undefined ? [] : [waiting]), CLOCK_MOVED);
}

/** A blitz duel remembers each player's last move, to tell who has not been back since an outage. */
export function recordActivity(match: Match, seat: Seat, { now }: Circumstances): Match {
  const { mode, pace } = match.terms;
  return mode === "duel" && pace === "blitz" ? withParticipant(match, seat, { activeAt: now }) : match;
}

/** A restart stops a player's panel and blitz pings nobody, so a loss to that does not count. */
function timedOut(match: Match, seat: Seat, { outages = [] }: Circumstances): Match {
  const { activeAt = Infinity } = participantAt(match, seat);
  const over = ended(match, "timed-out", rivalsOf(match, seat));
  const wasCutOff = outages.some(({ to }) => to > activeAt);
  return wasCutOff ? { ...over, ending: over.ending && { ...over.ending, counted: false } } : over;
}

/** In blitz the fleet stands as it lies, or the shot is fired at random. */
function runOut(match: Match, seat: Seat, circumstances: Circumstances): Match {
  const { random } = circumstances;
  const { aim, missed } = participantAt(match, seat);
  const late = withParticipant(match, seat, { missed: missed + 1 });
  if (match.phase === "placing") {
    const legal =
      clashesAt(late, seat).length > 0 ? withFleet(late, seat, dealFleet(rulesOf(late), random)) : late;
    return withParticipant(legal, seat, { status: "ready" });
  }
  if (missed + 1 >= MAX_MISSED && match.terms.mode !== "party") return timedOut(late, seat, circumstances);
  return withParticipant(late, seat, { aim: { cells: aim?.cells ?? [], isSent: true, isLate: true } });
}
