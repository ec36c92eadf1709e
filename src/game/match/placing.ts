import { dealFleet } from "../board/deal.ts";
import { adjust } from "../board/editor.ts";
import { type Clash, clashesOf, type Fleet } from "../board/fleet.ts";
import { untangle } from "../board/untangle.ts";
import { parseFleet } from "../notation/fleet.ts";
import type { Random } from "../random.ts";
import { refuse } from "../result.ts";
import { MINUTE } from "../time.ts";
import { changed, type Circumstances, CLOCK_MOVED, type Decision, type PlacingAction } from "./actions.ts";
import { clockStart } from "./clock.ts";
import { type Match, participantAt, type Seat, withParticipant } from "./match.ts";
import { fleetOf, rulesOf, shipsOfSeat, withFleet } from "./seas.ts";

export function place(
  match: Match,
  seat: Seat,
  action: PlacingAction,
  circumstances: Circumstances,
): Decision {
  const { status, layout } = participantAt(match, seat);
  const fleet = fleetOf(match, seat);
  if (!fleet) return refuse({ why: "nothing-to-place" });
  if (status !== "placing") return refuse({ why: "already-ready" });
  if ((action.layout ?? layout) !== layout) return refuse({ why: "stale" });

  const rules = rulesOf(match);
  const arrange = (next: Fleet): Decision => arranged(match, seat, next, circumstances);
  switch (action.kind) {
    case "shuffle":
      return arrange(dealFleet(rules, circumstances.random));
    case "adjust":
      return arranged(
        withParticipant(match, seat, { editedShip: action.ship }),
        seat,
        adjust(rules, fleet, action.ship, action.adjustment),
        circumstances,
      );
    case "place":
      return arrange(action.fleet);
    case "place-typed": {
      const typed = parseFleet(rules, action.text, action.vocabularies);
      return typed.ok ? arrange(typed.value) : refuse({ why: "bad-fleet", fault: typed.refusal });
    }
    case "ready": {
      const [clash] = clashesAt(match, seat);
      if (clash) return refuse({ why: "clash", clash });
      return changed(withParticipant(match, seat, { status: "ready", missed: 0 }), { kind: "ready" });
    }
  }
}

/** Gets a seat ready for a player who is not there, moving only ships that are in another's way. */
export function readyAsItLies(match: Match, seat: Seat, random: Random): Match {
  const { status, editedShip } = participantAt(match, seat);
  if (status !== "placing") return match;
  const { fleet, moved } = untangle(rulesOf(match), fleetOf(match, seat)!, editedShip, random);
  const movedShips = moved.length > 0 ? moved : undefined;
  return withParticipant(withFleet(match, seat, fleet), seat, { status: "ready", movedShips });
}

export function clashesAt(match: Match, seat: Seat): Clash[] {
  return clashesOf(rulesOf(match), shipsOfSeat(match, seat));
}

/** The layout may clash for now, since the editor moves one ship at a time. */
function arranged(match: Match, seat: Seat, fleet: Fleet, circumstances: Circumstances): Decision {
  const layout = participantAt(match, seat).layout + 1;
  const next = withParticipant(withFleet(match, seat, fleet), seat, { layout, activeAt: circumstances.now });
  // The others' screens show this seat's deadline, and follow it to the minute.
  const [before, after] = [match, next].map((each) =>
    Math.floor((clockStart(each, seat, circumstances) - match.since) / MINUTE),
  );
  const event = { kind: "arranged", secretOf: seat } as const;
  return before === after ? changed(next, event) : changed({ ...next, isOverdue: false }, event, CLOCK_MOVED);
}
