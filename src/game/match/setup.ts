import { hideFleet } from "../ai/computer.ts";
import { dealFleet } from "../board/deal.ts";
import type { Fleet } from "../board/fleet.ts";
import { below } from "../random.ts";
import { HUNT_RULES, type RulesetId, RULESETS } from "../board/rules.ts";
import type { Commander, Difficulty, Firing, Level, Player } from "../terms.ts";
import type { Pace } from "../time.ts";
import type { Circumstances } from "./actions.ts";
import type { Match, Participant, Seat } from "./match.ts";

/** The terms of two fleets that fire at each other. */
interface BattleTerms {
  readonly rules: RulesetId;
  readonly firing: Firing;
  /** Drawn by lot if absent. */
  readonly first?: Seat | undefined;
}

export interface DuelTerms extends BattleTerms {
  /** Absent in an open challenge. */
  readonly opponent: Player | undefined;
  readonly pace: Pace;
}

export function seated(commander: Commander, status: Participant["status"]): Participant {
  return { commander, status, layout: 0, missed: 0 };
}

export function person({ id, name }: Player): Commander {
  return { kind: "person", id, name };
}

function fresh(now: number): Pick<Match, "log" | "since" | "isOverdue" | "revision"> {
  return { log: [], since: now, isOverdue: false, revision: 0 };
}

function seaEach(...fleets: Fleet[]): Match["seas"] {
  return fleets.map((fleet, owner) => [{ owner, fleet }]);
}

export function newChallenge(player: Player, terms: DuelTerms, { now, random }: Circumstances): Match {
  const { opponent, rules, firing, pace, first = below(random, 2) } = terms;
  return {
    ...fresh(now),
    terms: { mode: "duel", rules, firing, pace },
    phase: "lobby",
    seats: [
      seated(person(player), "placing"),
      seated(opponent ? person(opponent) : { kind: "anyone" }, "invited"),
    ],
    seas: seaEach(dealFleet(RULESETS[rules], random), dealFleet(RULESETS[rules], random)),
    first,
  };
}

export function newSolo(
  player: Player,
  level: Level,
  { rules, firing, first }: BattleTerms,
  { now, random, memory }: Circumstances,
): Match {
  return {
    ...fresh(now),
    terms: { mode: "solo", rules, firing },
    phase: "placing",
    seats: [seated(person(player), "placing"), seated({ kind: "computer", level }, "ready")],
    seas: seaEach(dealFleet(RULESETS[rules], random), hideFleet(level, RULESETS[rules], random, memory)),
    first: first ?? below(random, 2),
  };
}

export function newHunt(player: Player, difficulty: Difficulty, fleet: Fleet, now: number): Match {
  return {
    ...fresh(now),
    terms: { mode: "hunt", rules: HUNT_RULES.id, firing: "single", difficulty },
    phase: "firing",
    seats: [seated(person(player), "ready"), seated({ kind: "computer", level: "normal" }, "ready")],
    seas: [[{ owner: 1, fleet }]],
    first: 0,
  };
}

export const PARTY_COMPUTER = seated({ kind: "computer", level: "hard" }, "ready");

/** Its fleets are dealt at the start, once the number of players is known. */
export function newParty(host: Player, now: number, computers = 0): Match {
  return {
    ...fresh(now),
    terms: { mode: "party", rules: "classic", firing: "together", pace: "blitz" },
    phase: "lobby",
    seats: [seated(person(host), "ready"), ...Array.from({ length: computers }, () => PARTY_COMPUTER)],
    seas: [],
    first: 0,
  };
}
