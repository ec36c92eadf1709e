import { z } from "zod";
import { SOURCES } from "../../game/views/seasons.ts";
import { table } from "../table.ts";
import { count, marker, player } from "./fields.ts";

const score = z.object({ player, points: count, isUnranked: z.boolean() });
export type SeasonScore = z.infer<typeof score>;

export const seasonScores = table<[playerId: string, guildId: string, season: string]>("season-score")(score);

/** A season's scores again, best first, and the unranked last. */
export const seasonTables =
  table<[guildId: string, season: string, order: string, playerId: string]>("season-table")(score);

export const trophies = table<[playerId: string, guildId: string, season: string]>("trophy")(marker);

/** A mark of one player's week in a server: the games that they opened, and what has scored on their latest day. */
export const visits = table<[guildId: string, week: string, hash: string]>("visit")(
  z.object({
    games: count,
    day: count,
    claims: z.array(z.object({ source: z.enum(SOURCES), rival: z.string().optional() })),
  }),
);

const turnout = z.object({ players: count, games: count });

/** A server's latest finished week. `quiet` counts the weeks in a row, up to this one, in which nobody played. */
export const lastWeeks = table<[guildId: string]>("last-week")(
  z.object({ week: count, turnout, before: turnout.optional(), quiet: count }),
);

/** The champions of a server's latest season that had any. */
export const reigns = table<[guildId: string]>("reign")(
  z.object({ season: count, championIds: z.array(z.string()) }),
);

const championRole = z.object({
  /** Who chose the role, and where, so that they can be told of a failure. */
  organiserId: z.string().optional(),
  channelId: z.string().optional(),
  /** Those whom the bot has given a role, and has yet to take it from. */
  holders: z.array(z.object({ roleId: z.string(), playerId: z.string() })),
});
export type ChampionRole = z.infer<typeof championRole>;

export const championRoles = table<[guildId: string]>("champion-role")(championRole);

/** The servers whose role a player has chosen. */
export const roleOrganisers = table<[playerId: string, guildId: string]>("role-organiser")(marker);
