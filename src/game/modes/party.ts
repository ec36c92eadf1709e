import { dealFleet } from "../board/deal.ts";
import { ended, seatsAfloat } from "../match/endings.ts";
import { type Match, playerAt, withParticipant } from "../match/match.ts";
import { rulesOf } from "../match/seas.ts";
import { fresh, person, seated } from "../match/setup.ts";
import type { Random } from "../random.ts";
import type { Player } from "../terms.ts";
import type { Mode } from "./mode.ts";
import { isAbsent, winnersOf } from "./party-scores.ts";
import { partyPanelView, partyView } from "./party-view.ts";

const COMPUTER = seated({ kind: "computer", level: "hard" }, "ready");

/** Its fleets are dealt at the start, once the number of players is known. */
export function newParty(host: Player, now: number, computers = 0): Match {
  return {
    ...fresh(now),
    terms: { mode: "party", firing: "together", pace: "blitz" },
    phase: "lobby",
    seats: [seated(person(host), "ready"), ...Array.from({ length: computers }, () => COMPUTER)],
    seas: [],
    first: 0,
  };
}

/** All the fleets are dealt as one, so that none overlaps another. */
function deal(match: Match, random: Random): Match["seas"] {
  const ships = dealFleet(rulesOf(match), random);
  const each = ships.length / match.seats.length;
  return [match.seats.map((_, owner) => ({ owner, fleet: ships.slice(owner * each, (owner + 1) * each) }))];
}

/** Whether there is nobody left to wait for, and none of those people ever chose a shot. */
function isAbandoned(match: Match): boolean {
  return match.seats.every(
    ({ commander, status }, seat) =>
      commander.kind !== "person" || status === "gone" || isAbsent(match, seat),
  );
}

/** Three to six fleets on one sea, whose commanders all fire at once, for points. */
export const party: Mode<"party"> = {
  isHeadToHead: false,
  hasReview: false,
  teachesAdmiral: false,
  hosting: { computer: COMPUTER, deal },
  categories: () => ["party"],
  panel: partyPanelView,
  board: partyView,

  verdict(match) {
    if (seatsAfloat(match).length <= 1) return ended(match, "sunk", winnersOf(match));
    return isAbandoned(match) ? ended(match, "timed-out", []) : match;
  },

  /** The party goes on, with their fleet where it lies, while a person has a rival. */
  resign(match, seat) {
    const rest = withParticipant(match, seat, { status: "gone", aim: undefined });
    const playing = rest.seats.filter(({ status }) => status !== "gone");
    const isDeserted = playing.length < 2 || !playing.some(({ commander }) => commander.kind === "person");
    return isDeserted ? ended(rest, "resigned", winnersOf(rest)) : rest;
  },

  rematch(match, seat, { now }) {
    const host = playerAt(match, seat);
    const computers = match.seats.filter(({ commander }) => commander.kind === "computer");
    return host && { lobby: newParty(host, now, computers.length) };
  },
};
