import { z } from "zod";
import { RECALLS, UNRANKED } from "../../game/views/standings.ts";
import { count, marker, time, totals } from "./fields.ts";
import { gameOfFormat1 } from "../migrations/format-1.ts";
import { gameOfFormat2, placeOfFormat2 } from "../migrations/format-2.ts";
import { match } from "./match.ts";
import { table } from "../table.ts";
import { messages } from "./messages.ts";

const result = z.object({
  totals: totals.optional(),
  rating: z.object({ before: z.int(), after: z.int(), provisional: z.boolean() }).optional(),
  daily: z.object({ par: count.optional(), streak: count, unranked: z.enum(UNRANKED).optional() }).optional(),
  recall: z.enum(RECALLS).optional(),
  seasonPoints: count.optional(),
});

export const venue = z.object({
  channelId: z.string(),
  /** For a thread, the channel that it is in. */
  parentId: z.string().optional(),
  guildId: z.string().optional(),
  /** Whether the bot is a member of the server, rather than brought along by a player. */
  isBotInServer: z.boolean(),
  isPrivateThread: z.boolean().optional(),
  isVoiceChat: z.boolean().optional(),
});
export type Venue = z.infer<typeof venue>;

/** A match, and what lies round it. */
const game = z.object({
  id: z.string(),
  venue,
  match,
  touchedAt: time,
  /** The time under which `alarms` lists this game. */
  wakeAt: time.optional(),
  /** By seat, once it has been counted. */
  results: z.array(result).optional(),
  /** Whether it is played in a thread that was made for it, or for the duel whose rematch it is. */
  thread: z.enum(["made", "inherited"]).optional(),
  /** The other channels in which a player has opened its panel. */
  openedIn: z.array(z.string()).optional(),
  rematchId: z.string().optional(),
  /** For a tournament's game, which has no board. */
  tournament: z
    .object({
      id: z.string(),
      isOver: z.boolean().optional(),
      scores: z
        .array(z.object({ gained: count, points: count, rank: count.optional() }).nullable())
        .readonly()
        .optional(),
    })
    .optional(),
  /** For a daily. `scope` is the server, or outside one the channel, whose fleet this is. */
  daily: z
    .object({
      scope: z.string(),
      day: count,
      /** When the day was to end as the game began. Without it, that is midnight UTC. */
      endsAt: time.optional(),
      /** Whether its player had erased an attempt at the same fleet. */
      isReplay: z.boolean().optional(),
    })
    .optional(),
  /** By player id, the Discord locale of their last move. */
  locales: z.record(z.string(), z.string()),
  messages,
});
export type Game = z.infer<typeof game>;
export type Daily = NonNullable<Game["daily"]>;

const place = z.object({
  /** Their duels, challenges and parties, oldest first: the latest, and all that were unfinished as it began. */
  public: z.array(z.string()).readonly(),
  private: z.string().optional(),
  /** The game whose panel they used last here, to which typed commands go. It may be played in another channel. */
  last: z.string().optional(),
});
export type Place = z.infer<typeof place>;

export const games = table<[gameId: string]>("game")(game, { 1: gameOfFormat1, 2: gameOfFormat2 });

/** A player's games in a channel. */
export const places = table<[playerId: string, channelId: string]>("place")(place, { 2: placeOfFormat2 });

/** The challenges that wait for a player's answer. */
export const invitations = table<[playerId: string, channelId: string, gameId: string]>("invitation")(marker);

/** Every stored game that names a player, with the time of its end once it has one. Format 2 noted no times. */
export const appearances = table<[playerId: string, gameId: string]>("appearance")(
  z.union([marker, z.object({ gameId: z.string(), endedAt: time })]),
);

/** A server's public games that are under way. */
export const liveGames = table<[guildId: string, gameId: string]>("live")(marker);

/** A server's challenges that anyone may accept. */
export const openChallenges = table<[guildId: string, gameId: string]>("open-challenge")(marker);

/** Each subject once, by when its clock or outbox must next be looked at. The server tells which shard does so. */
export const alarms = table<[time: string, subjectId: string, guildId: string]>("alarm")(
  z.enum(["game", "tournament", "server"]),
  { 2: marker.transform(() => "game") },
);

export const uptimes = table<[shard: string]>("uptime")(
  z.object({ beatAt: time, outages: z.array(z.object({ from: time, to: time })) }),
);
