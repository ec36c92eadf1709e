import { z } from "zod";
import { isComplete } from "../../game/board/fleet.ts";
import { isOnGrid } from "../../game/board/grid.ts";
import { type Match, seatsOf } from "../../game/match/match.ts";
import { cellsFiredBy, rulesOf, targetOf } from "../../game/match/seas.ts";
import { RULESET_IDS } from "../../game/board/rules.ts";
import { DIFFICULTIES, END_REASONS, FIRINGS, LEVELS, PARTY_SIZE, PUZZLE_SIZES } from "../../game/terms.ts";
import { PACES } from "../../game/time.ts";
import { count, fleet, player, time } from "./fields.ts";

const commander = z.discriminatedUnion("kind", [
  player.extend({ kind: z.literal("person") }),
  z.object({ kind: z.literal("computer"), level: z.enum(LEVELS) }),
  z.object({ kind: z.literal(["anyone", "forgotten"]) }),
]);

const participant = z.object({
  commander,
  status: z.enum(["invited", "placing", "ready", "gone"]),
  layout: count,
  activeAt: time.optional(),
  aim: z.object({ cells: z.array(count), isSent: z.boolean() }).optional(),
  missed: count,
  hints: z.array(z.object({ cell: count, turn: count })).optional(),
  randomShots: count.optional(),
  latestRandom: z.array(count).optional(),
  editedShip: count.optional(),
  movedShips: z.array(count).optional(),
});

const battle = z.object({ rules: z.enum(RULESET_IDS), firing: z.enum(FIRINGS) });

const terms = z.discriminatedUnion("mode", [
  battle.extend({ mode: z.literal("duel"), pace: z.enum(PACES), isPaceOpen: z.boolean().optional() }),
  battle.extend({ mode: z.literal("solo") }),
  z.object({ mode: z.literal("hunt"), firing: z.literal("single"), difficulty: z.enum(DIFFICULTIES) }),
  z.object({ mode: z.literal("puzzle"), firing: z.literal("single"), size: z.literal(PUZZLE_SIZES) }),
  z.object({ mode: z.literal("party"), firing: z.literal("together"), pace: z.literal("blitz") }),
]);

export const match: z.ZodType<Match> = z
  .object({
    terms,
    phase: z.enum(["lobby", "placing", "firing"]),
    seats: z.array(participant).min(1).max(PARTY_SIZE.max),
    seas: z.array(z.array(z.object({ owner: count, fleet }))),
    first: count,
    log: z.array(z.array(z.tuple([count, count])).min(1)),
    since: time,
    timedFrom: time.optional(),
    quorumAt: time.optional(),
    isOverdue: z.boolean(),
    revision: count,
    ending: z
      .object({
        reason: z.enum(END_REASONS),
        winners: z.array(count),
        counted: z.boolean(),
        seconds: count.optional(),
        shotsShort: count.optional(),
        by: player.optional(),
      })
      .optional(),
  })
  // A pipe sees only a whole shape. A refinement with `when` would too, but zod cannot compile one.
  .pipe(z.any().refine(isSound));

/** What the rules take for granted, and a shape cannot say. */
function isSound(stored: Match): boolean {
  const { seats, seas, log, first, ending, phase } = stored;
  const rules = rulesOf(stored);
  const named = [first, ...(ending?.winners ?? []), ...seas.flat().map(({ owner }) => owner)];
  return (
    named.every((seat) => seat < seats.length) &&
    (phase === "lobby" || targetOf(stored, first) !== undefined) &&
    seas.every((sea) =>
      isComplete(
        rules,
        sea.flatMap((each) => each.fleet),
      ),
    ) &&
    log.every((turn) => turn.every(([seat, cell]) => seat < seats.length && isOnGrid(rules.size, cell))) &&
    seatsOf(stored)
      .map((seat) => cellsFiredBy(stored, seat))
      .every((cells) => new Set(cells).size === cells.length)
  );
}
