import { modeOf } from "../modes/modes.ts";
import { refuse } from "../result.ts";
import { type EndReason, PARTY_SIZE } from "../terms.ts";
import { AWAY_AFTER } from "../time.ts";
import { type Action, changed, type Circumstances, type Decision, SEATS_CHANGED } from "./actions.ts";
import { anyoneStartsAt, withPace } from "./clock.ts";
import { ended } from "./endings.ts";
import {
  commanderAt,
  hostOf,
  isOpen,
  isUnderWay,
  type Match,
  type Participant,
  participantAt,
  peopleIn,
  type Seat,
  withParticipant,
} from "./match.ts";
import { readyAsItLies } from "./placing.ts";
import { person, seated } from "./setup.ts";

// A challenge is a lobby with one seat to fill. A party's gains a seat for each player, until one starts it.

function closed(match: Match): Decision {
  const { phase, ending } = match;
  if (modeOf(match).hosting) return refuse({ why: ending ? "party-closed" : "party-started" });
  return refuse({ why: phase === "lobby" ? "challenge-closed" : "challenge-taken" });
}

export function join(
  match: Match,
  seat: Seat | undefined,
  { player, isBusy = false }: Extract<Action, { kind: "join" }>,
  circumstances: Circumstances,
): Decision {
  const invited = match.seats.findIndex(({ status }) => status === "invited");
  // A double tap, or a lost answer: nothing happens twice.
  if (seat !== undefined && invited < 0) return changed(match);
  if (!isOpen(match)) return closed(match);
  if (invited < 0) return withNewSeat(match, seated(person(player), "ready"), circumstances.now);

  if (seat !== undefined && seat !== invited) return refuse({ why: "own-challenge" });
  if (seat === undefined && commanderAt(match, invited).kind !== "anyone")
    return refuse({ why: "not-invited" });
  const accepted = withParticipant(match, invited, { commander: person(player), status: "placing" });
  return changed(begun(accepted, isBusy, circumstances), SEATS_CHANGED);
}

/** A duel with no pace is live if its challenger is still there. One who has left a slow duel need not come back to place. */
function begun(match: Match, isBusy: boolean, { now, random }: Circumstances): Match {
  const { terms, since } = match;
  const hasLeft = now - (participantAt(match, 0).activeAt ?? since) > AWAY_AFTER;
  const paced =
    "isPaceOpen" in terms && terms.isPaceOpen && !hasLeft && !isBusy ? withPace(match, "live") : match;
  const placed = paced.terms.pace === "slow" && hasLeft ? readyAsItLies(paced, 0, random) : paced;
  // What the challenger did while they waited does not show that they are still there.
  return { ...withParticipant(placed, 0, { activeAt: undefined }), phase: "placing" };
}

function withNewSeat(match: Match, participant: Participant, now: number): Decision {
  if (match.seats.length >= PARTY_SIZE.max) return refuse({ why: "party-full" });
  const seats = [...match.seats, participant];
  return changed(
    { ...match, seats, quorumAt: seats.length === PARTY_SIZE.min ? now : match.quorumAt },
    SEATS_CHANGED,
  );
}

export function decline(match: Match, seat: Seat | undefined): Decision {
  if (!isOpen(match)) return closed(match);
  if (seat === undefined) return refuse({ why: "not-invited" });
  return seat === 0 ? refuse({ why: "own-challenge" }) : leaveLobby(match, seat);
}

export function cancel(match: Match, seat: Seat | undefined): Decision {
  if (!isOpen(match)) return closed(match);
  return seat === 0 ? leaveLobby(match, seat) : refuse({ why: "not-challenger" });
}

/** A party goes on without them while a person is left. A challenge cannot. */
export function leaveLobby(
  match: Match,
  seat: Seat,
  reason: EndReason = seat === hostOf(match) ? "cancelled" : "declined",
): Decision {
  if (modeOf(match).hosting && peopleIn(match).length > 1)
    return changed({ ...match, seats: match.seats.toSpliced(seat, 1) }, SEATS_CHANGED);
  return changed(ended(match, reason, []), SEATS_CHANGED);
}

export function addComputer(match: Match, seat: Seat | undefined, { now }: Circumstances): Decision {
  if (!isOpen(match)) return closed(match);
  const { hosting } = modeOf(match);
  return hosting && seat === hostOf(match)
    ? withNewSeat(match, hosting.computer, now)
    : refuse({ why: "not-host" });
}

export function start(match: Match, seat: Seat | undefined, { now, random }: Circumstances): Decision {
  // A double tap, or a lost answer.
  if (seat !== undefined && isUnderWay(match)) return changed(match);
  if (!isOpen(match)) return closed(match);
  const { hosting } = modeOf(match);
  if (!hosting) return refuse({ why: "not-host" });
  if (seat === undefined) return refuse({ why: "not-in-party" });
  const retryAt = anyoneStartsAt(match);
  if (retryAt === undefined) return refuse({ why: "party-too-small" });
  if (seat !== hostOf(match) && now < retryAt) return refuse({ why: "host-first", retryAt });
  return changed({ ...match, phase: "firing", seas: hosting.deal(match, random) }, SEATS_CHANGED);
}
