import { z } from "zod";
import { isComplete, shipsOf } from "../../game/board/fleet.ts";
import type { Turn } from "../../game/match/match.ts";
import { RULESETS } from "../../game/board/rules.ts";
import { count, fleet, player } from "../records/fields.ts";

// Format 1 had a shape for each mode, and kept each side's shots apart. The result is a record of format 2.

const pair = <T extends z.ZodType>(item: T): z.ZodTuple<[T, T], null> => z.tuple([item, item]);
const seat = z.literal([0, 1]);

const battle = z
  .object({
    rules: z.enum(["quick", "classic", "armada", "seabattle"]),
    extraShot: z.boolean(),
    first: seat,
    sides: pair(z.object({ fleet, shots: z.array(count), ready: z.boolean(), layout: count })),
  })
  .refine(({ rules, sides }) => sides.every((side) => isComplete(RULESETS[rules], side.fleet)));

const common = z.looseObject({
  owner: player,
  touchedAt: z.int(),
  ending: z.looseObject({ winner: seat.optional(), counted: z.boolean(), results: z.unknown() }).optional(),
});

const duel = common.extend({
  mode: z.literal("duel"),
  battle,
  opponent: player.optional(),
  accepted: z.boolean(),
  wait: z.object({
    since: z.int(),
    claimOffered: z.boolean(),
    reminders: pair(z.object({ spent: z.boolean(), messageId: z.string().optional() })),
  }),
});
const solo = common.extend({ mode: z.literal("solo"), battle });
const hunt = common.extend({
  mode: z.literal("hunt"),
  hunt: z.object({ fleet, shots: z.array(count), difficulty: z.string() }),
});

const record = z.discriminatedUnion("mode", [duel, solo, hunt]);
type Old = z.infer<typeof record>;

export const gameOfFormat1 = record.transform((old) => {
  const { mode, touchedAt, ending } = old;
  const wait = mode === "duel" ? old.wait : undefined;
  return {
    ...old,
    match: {
      ...(mode === "hunt" ? fromHunt(old) : fromBattle(old)),
      since: wait?.since ?? touchedAt,
      isOverdue: wait?.claimOffered ?? false,
      revision: 0,
      ending: ending && { ...ending, winners: ending.winner === undefined ? [] : [ending.winner] },
    },
    results: ending?.counted ? ending.results : undefined,
    locales: {},
    messages: {
      boardId: old["boardId"],
      explained: old["explained"] ?? false,
      reminders:
        wait?.reminders.flatMap(({ spent, messageId }, seat) => (spent ? [{ seat, messageId }] : [])) ?? [],
    },
  };
});

function commanderOf(person: z.infer<typeof player> | undefined): object {
  if (!person) return { kind: "anyone" };
  return person.id === "" ? { kind: "forgotten" } : { kind: "person", ...person };
}

function fromHunt({ owner, hunt: { fleet, shots, difficulty } }: Extract<Old, { mode: "hunt" }>): object {
  const commanders = [commanderOf(owner), { kind: "computer", level: "normal" }];
  return {
    terms: { mode: "hunt", rules: "seabattle", firing: "single", difficulty },
    phase: "firing",
    seats: commanders.map((commander) => ({ commander, status: "ready", layout: 0, missed: 0 })),
    seas: [[{ owner: 1, fleet }]],
    first: 0,
    log: shots.map((cell) => [[0, cell]]),
  };
}

function fromBattle(old: Exclude<Old, { mode: "hunt" }>): object {
  const { rules, extraShot, first, sides } = old.battle;
  const isChallenge = old.mode === "duel" && !old.accepted;
  const rival = old.mode === "duel" ? commanderOf(old.opponent) : { kind: "computer", level: old["level"] };
  return {
    terms: { mode: old.mode, rules, firing: extraShot ? "extra-shot" : "single", pace: old["pace"] },
    phase: isChallenge ? "lobby" : sides.every(({ ready }) => ready) ? "firing" : "placing",
    seats: sides.map(({ ready, layout }, seat) => ({
      commander: seat === 0 ? commanderOf(old.owner) : rival,
      status: isChallenge && seat === 1 ? "invited" : ready ? "ready" : "placing",
      layout,
      missed: 0,
    })),
    seas: sides.map((side, owner) => [{ owner, fleet: side.fleet }]),
    first,
    log: logOf(old.battle),
  };
}

/** The rules fix the order: the sides take turns, and under `extraShot` a turn lasts until a miss. */
function logOf({ rules, extraShot, first, sides }: z.infer<typeof battle>): Turn[] | undefined {
  const targets = sides.toReversed().map((side) => ({
    shots: [...side.shots],
    hulls: shipsOf(RULESETS[rules], side.fleet).flatMap(({ cells }) => cells),
  }));
  const log: Turn[] = [];
  for (let seat: number = first; targets[seat]!.shots.length > 0; seat = 1 - seat) {
    const { shots, hulls } = targets[seat]!;
    const miss = extraShot ? shots.findIndex((cell) => !hulls.includes(cell)) : 0;
    log.push(shots.splice(0, miss < 0 ? shots.length : miss + 1).map((cell) => [seat, cell]));
  }
  // Shots that no order explains make the record corrupt.
  return targets.every(({ shots }) => shots.length === 0) ? log : undefined;
}
