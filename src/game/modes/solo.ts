import { hideFleet } from "../ai/computer.ts";
import { dealFleet } from "../board/deal.ts";
import { RULESETS } from "../board/rules.ts";
import type { Circumstances } from "../match/actions.ts";
import { commanderAt, type Match, opponentOf } from "../match/match.ts";
import { fresh, person, seated } from "../match/setup.ts";
import { below } from "../random.ts";
import { DEFAULT_LEVEL, type Level, type Player } from "../terms.ts";
import { battle, type BattleSetup, seaEach } from "./battle.ts";
import type { Mode } from "./mode.ts";

export function newSolo(
  player: Player,
  level: Level,
  { rules, firing, first }: BattleSetup,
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

/** The level of the computer in seat 1, which is where a solo game has it. */
export function levelOf(match: Match): Level {
  const commander = commanderAt(match, 1);
  return commander.kind === "computer" ? commander.level : DEFAULT_LEVEL;
}

/** A person against the computer, in private and with no clock. */
export const solo: Mode<"solo"> = {
  ...battle,
  isHeadToHead: false,
  hasReview: true,
  teachesAdmiral: true,
  categories: (match) => ["solo", `solo:${levelOf(match)}`],
  rematch: (match) => ({
    request: { ...match.terms, level: levelOf(match) },
    first: opponentOf(match.first),
  }),
};
