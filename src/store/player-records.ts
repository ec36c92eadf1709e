import { z } from "zod";
import { RULESET_IDS } from "../game/rules.ts";
import type { Tally } from "../game/standings.ts";
import { CATEGORIES, FIRINGS, LEVELS, THEMES } from "../game/terms.ts";
import { count, fleet, player, totals } from "./fields.ts";
import { table } from "./table.ts";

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
  /** The run of daily hunts won that ends on `day`. */
  dailyRun: z.object({ day: count, length: count, best: count }).optional(),
});
export type Career = z.infer<typeof career>;

const rating = totals.extend({ player, mu: z.number(), sigma: z.number().positive(), points: count });
export type Rating = z.infer<typeof rating>;

const dailyScore = z.object({ player, won: z.boolean(), shots: count, hits: count });
export type DailyScore = z.infer<typeof dailyScore>;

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
  }),
);

/** Kept from both sides. `wonToday` counts this side's wins on `day`. */
export const rivalries = table<[playerId: string, rivalId: string]>("rivalry")(
  totals.extend({ day: count, wonToday: count }),
);

export const ratings = table<[playerId: string, guildId: string]>("rating")(rating);

/** A server's ratings again, best first. */
export const ladder = table<[guildId: string, order: string, playerId: string]>("ladder")(rating);

/** The game that is a player's one attempt at a daily hunt. */
export const attempts = table<[playerId: string, scope: string, day: string]>("attempt")(z.string());

/** A day's finished hunts, best first. */
export const dailyScores =
  table<[scope: string, day: string, order: string, playerId: string]>("score")(dailyScore);

export const secrets = table<[name: "daily"]>("secret")(z.string().regex(/^[0-9a-f]{64}$/));
