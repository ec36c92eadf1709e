import { modeOf } from "../modes/modes.ts";
import { accept, refuse } from "../result.ts";
import { SECOND, timeSince, type Times } from "../time.ts";
import {
  type Action,
  changed,
  type Circumstances,
  CLOCK_MOVED,
  type Decision,
  type MatchEvent,
  type SeatedAction,
  SEATS_CHANGED,
} from "./actions.ts";
import { claim, playOnSlowly, recordActivity, tick } from "./deadlines.ts";
import { ended } from "./endings.ts";
import { forget, resign } from "./leaving.ts";
import { aim } from "./aiming.ts";
import { playDueTurns } from "./firing.ts";
import { addComputer, cancel, decline, join, leaveLobby, start } from "./lobby.ts";
import { isOpen, type Match, participantAt, type Seat } from "./match.ts";
import { place } from "./placing.ts";
import { hasFiredSince, shotsFired, stepOf } from "./turns.ts";

/**
 * Every rule of the game, as one pure step: the action, then all that follows from it unasked, such as the
 * computer's turn. `seat` is the one that the actor holds or is invited to, and absent for anyone else.
 */
export function decide(
  match: Match,
  seat: Seat | undefined,
  action: Action,
  circumstances: Circumstances,
): Decision {
  const decision = apply(match, seat, action, circumstances);
  if (!decision.ok || decision.value.events.length === 0) return decision;

  const next = withStopwatchRead(playDueTurns(decision.value.match, circumstances), circumstances);
  const events: MatchEvent[] = [...decision.value.events];
  if (shotsFired(next) > shotsFired(match)) events.push({ kind: "fired" });
  if (next.ending && !match.ending) events.push({ kind: "ended" });
  const wait = stepOf(next) === stepOf(match) ? {} : { since: circumstances.now, isOverdue: false };
  return accept({ match: { ...next, ...wait, revision: match.revision + 1 }, events });
}

function withStopwatchRead(match: Match, times: Times): Match {
  const { timedFrom, ending } = match;
  if (timedFrom === undefined || !ending || ending.seconds !== undefined) return match;
  return { ...match, ending: { ...ending, seconds: Math.floor(timeSince(timedFrom, times) / SECOND) } };
}

function apply(match: Match, seat: Seat | undefined, action: Action, circumstances: Circumstances): Decision {
  switch (action.kind) {
    case "tick":
      return tick(match, circumstances);
    case "restart-clock":
      return changed({ ...match, since: circumstances.now, isOverdue: false }, CLOCK_MOVED);
    case "call-off":
      if (match.ending) return refuse({ why: "game-over" });
      return changed(ended(match, action.reason, [], { by: action.by }), SEATS_CHANGED);
    case "forget":
      return forget(match, action.playerId);
    case "join":
      return join(match, seat, action, circumstances);
    case "decline":
      return decline(match, seat);
    case "cancel":
      return cancel(match, seat);
    case "add-computer":
      return addComputer(match, seat, circumstances);
    case "start":
      return start(match, seat, circumstances);
    default:
      return applySeated(match, seat, action, circumstances);
  }
}

function applySeated(
  match: Match,
  seat: Seat | undefined,
  action: SeatedAction,
  circumstances: Circumstances,
): Decision {
  if (seat === undefined || participantAt(match, seat).status === "invited")
    return refuse({ why: "not-a-player" });
  if (match.ending || participantAt(match, seat).status === "gone") return refuse({ why: "game-over" });
  switch (action.kind) {
    case "resign":
      return resign(match, seat);
    case "withdraw":
      return isOpen(match) ? leaveLobby(match, seat, "withdrawn") : changed(match);
    case "look":
      return changed(recordActivity(match, seat, circumstances), { kind: "looked", secretOf: seat });
    case "hint":
      if (hasFiredSince(match, seat, action.turn)) return refuse({ why: "stale" });
      return modeOf(match).hint?.(match) ?? refuse({ why: "stale" });
    case "claim":
      return claim(match, seat, circumstances);
    case "play-on":
      return playOnSlowly(match, seat, circumstances);
    case "shuffle":
    case "adjust":
    case "place":
    case "place-typed":
    case "ready":
      return place(recordActivity(match, seat, circumstances), seat, action, circumstances);
    default:
      return aim(recordActivity(match, seat, circumstances), seat, action);
  }
}
