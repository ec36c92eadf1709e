import { z } from "zod";
import { RULESET_IDS } from "../../game/board/rules.ts";
import { type DailyScore, type Tally, type Tier, TIERS } from "../../game/views/standings.ts";
import { CATEGORIES, FIRINGS, LEVELS, THEMES } from "../../game/terms.ts";
import { run } from "./calendar.ts";
import { count, fleet, player, time, totals } from "./fields.ts";
import { type Ref, sortable, table } from "../table.ts";

const tally: z.ZodType<Tally> = totals.extend({
  shots: count,
  hits: count,
  fewest: z.partialRecord(z.enum(RULESET_IDS), count),
  streak: count,
  bestStreak: count,
  form: z.array(z.boolean()),
});

const career = z.object({
  tallies: z.partialRecord(z.enum(CATEGORIES), tally),
  dailyRun: run.optional(),
});
export type Career = z.infer<typeof career>;

const listing = z.object({
  tier: z.enum(TIERS),
  /** The ids of the opponents met, while they are too few for a rank. */
  met: z.array(z.string()).optional(),
  /** When the rating began, which tells it from one that was erased. */
  since: time,
  playedAt: time,
  /** A keyed hash of their last opponent, and how many days of play they have met nobody else. */
  last: z.object({ hash: z.string(), days: count }).optional(),
  /** When its timer next looks whether it has gone idle. */
  checkAt: time.optional(),
});
export type Listing = z.infer<typeof listing>;

export const rating = totals.extend({
  player,
  mu: z.number(),
  sigma: z.number().positive(),
  points: count,
  listing,
});
export type Rating = z.infer<typeof rating>;

const dailyScore: z.ZodType<DailyScore> = z.union([
  z.object({ player, won: z.boolean(), sparesUsed: count, seconds: count, sunk: count }),
  z.object({ player, won: z.boolean(), shots: count, hits: count }),
]);

export const careers = table<[playerId: string]>("career")(career);

export const preferences = table<[playerId: string]>("preferences")(
  z.object({
    theme: z.enum(THEMES).optional(),
    reminders: z.boolean(),
    language: z.string().optional(),
    lastSolo: z
      .object({
        mode: z.literal("solo"),
        level: z.enum(LEVELS),
        rules: z.enum(RULESET_IDS),
        firing: z.enum(FIRINGS),
      })
      .optional(),
    lastFleets: z.partialRecord(z.enum(RULESET_IDS), fleet.readonly()).optional(),
    shownFleets: z
      .array(z.object({ rivalId: z.string(), cells: z.array(count).readonly() }))
      .readonly()
      .optional(),
  }),
  {},
  // Every game reads those of all its players.
  { isDispensable: true },
);

/** `day` is that of their last duel. Format 1 also counted that day's wins, which now have a table of their own. */
const rivalry = totals.extend({ day: count });

/** Kept from both sides. */
export const rivalries = table<[playerId: string, rivalId: string]>("rivalry")(rivalry);

export const ratings = table<[playerId: string, guildId: string]>("rating")(rating);

/** A server's ratings again, by tier and then best first. */
export const ladder = table<[guildId: string, order: string, playerId: string]>("ladder")(rating);

export const MAX_POINTS = 9999;
export const TIER_KEYS: Readonly<Record<Tier, string>> = {
  ranked: "a",
  provisional: "b",
  idle: "c",
  unranked: "d",
};

/** Points as a key part that sorts the most first. */
export function pointsOrder(points: number): string {
  return sortable(MAX_POINTS - points, 4);
}

export function ladderOrder({ points, listing }: Rating): string {
  return TIER_KEYS[listing.tier] + pointsOrder(points);
}

export function rungOf(guildId: string, rated: Rating): Ref<Rating> {
  return ladder.at(guildId, ladderOrder(rated), rated.player.id);
}

/** The game that is a player's one attempt at a daily. */
export const attempts = table<[playerId: string, scope: string, day: string]>("attempt")(z.string());

/** A day's finished attempts, best first. */
export const dailyScores =
  table<[scope: string, day: string, order: string, playerId: string]>("score")(dailyScore);

export const secrets = table<[name: "daily" | "marks"]>("secret")(z.string().regex(/^[0-9a-f]{64}$/));
