import { z } from "zod";
import type { Battle } from "../game/battle.ts";
import { isComplete } from "../game/fleet.ts";
import { isOnGrid } from "../game/grid.ts";
import type { Hunt } from "../game/hunt.ts";
import { HUNT_RULES, type Ruleset, RULESET_IDS, RULESETS } from "../game/rules.ts";
import type { Pair } from "../game/seats.ts";
import { DIFFICULTIES, END_REASONS, LEVELS, type Player } from "../game/terms.ts";
import { PACES } from "../game/time.ts";
import type { Waters } from "../game/waters.ts";
import { table } from "./table.ts";

export const count = z.int().nonnegative();
export const player: z.ZodType<Player> = z.object({ id: z.string(), name: z.string() });
export const totals = z.object({ played: count, won: count });

const time = z.int();
const seat = z.literal([0, 1]);
const pair = <T>(item: z.ZodType<T>): z.ZodType<Pair<T>> => z.tuple([item, item]);

const waters = {
  fleet: z.array(z.object({ origin: count, direction: z.enum(["h", "v"]) })),
  shots: z.array(count),
};

function isSound(rules: Ruleset, { fleet, shots }: Waters): boolean {
  return (
    isComplete(rules, fleet) &&
    shots.every((cell) => isOnGrid(rules.size, cell)) &&
    new Set(shots).size === shots.length
  );
}

const battle: z.ZodType<Battle> = z
  .object({
    rules: z.enum(RULESET_IDS),
    extraShot: z.boolean(),
    first: seat,
    turn: seat,
    sides: pair(z.object({ ...waters, ready: z.boolean(), layout: count })),
  })
  .refine(({ rules, sides }) => sides.every((side) => isSound(RULESETS[rules], side)));

const hunt: z.ZodType<Hunt> = z
  .object({ ...waters, difficulty: z.enum(DIFFICULTIES) })
  .refine((hunted) => isSound(HUNT_RULES, hunted));

/** What a counted game did to one player's record, kept so that its ending always reads the same. */
const result = z.object({
  totals: totals.optional(),
  rating: z.object({ before: z.int(), after: z.int(), provisional: z.boolean() }).optional(),
  daily: z.object({ par: count, streak: count }).optional(),
});

const ending = z.object({
  reason: z.enum(END_REASONS),
  winner: seat.optional(),
  counted: z.boolean(),
  results: pair(result),
});

const venue = z.object({
  channelId: z.string(),
  guildId: z.string().optional(),
  /** Whether the bot is a member of the server, rather than brought along by a player. */
  hosted: z.boolean(),
});

const common = {
  id: z.string(),
  venue,
  /** Seat 0: the challenger, or the one player of a private game. */
  owner: player,
  touchedAt: time,
  /** The time under which `alarms` lists this game. */
  wakeAt: time.optional(),
  ending: ending.optional(),
  rematchId: z.string().optional(),
};

const duel = z.object({
  ...common,
  mode: z.literal("duel"),
  opponent: player.optional(),
  accepted: z.boolean(),
  pace: z.enum(PACES),
  battle,
  boardId: z.string().optional(),
  /** Whether a player has been told what the bot cannot do in this channel. */
  explained: z.boolean(),
  wait: z.object({
    since: time,
    claimOffered: z.boolean(),
    reminders: pair(z.object({ spent: z.boolean(), messageId: z.string().optional() })),
  }),
});

const solo = z.object({ ...common, mode: z.literal("solo"), level: z.enum(LEVELS), battle });

const huntGame = z.object({
  ...common,
  mode: z.literal("hunt"),
  hunt,
  /** `scope` is the server, or outside one the channel, whose fleet this is. */
  daily: z.object({ scope: z.string(), day: count }).optional(),
});

const game = z.discriminatedUnion("mode", [duel, solo, huntGame]);

export type Venue = z.infer<typeof venue>;

export type PlayerResult = z.infer<typeof result>;
export type Duel = z.infer<typeof duel>;
export type Solo = z.infer<typeof solo>;
export type HuntGame = z.infer<typeof huntGame>;
export type Game = z.infer<typeof game>;

const place = z.object({
  duel: z.string().optional(),
  private: z.string().optional(),
});
export type Place = z.infer<typeof place>;

/** An index row: its key says everything. */
const marker = z.literal(true);

export const games = table<[gameId: string]>("game")(game);

/** A player's latest games in a channel, finished or not. `duel` may still be a challenge of theirs. */
export const places = table<[playerId: string, channelId: string]>("place")(place);

/** The challenges that wait for a player's answer. */
export const invitations = table<[playerId: string, channelId: string, gameId: string]>("invitation")(marker);

/** Every stored game that names a player. */
export const appearances = table<[playerId: string, gameId: string]>("appearance")(marker);

/** Each game once, by when its clock must next be looked at. The server tells which shard does so. */
export const alarms = table<[time: string, gameId: string, guildId: string]>("alarm")(marker);

export const uptimes = table<[shard: string]>("uptime")(
  z.object({ beatAt: time, outages: z.array(z.object({ from: time, to: time })) }),
);
