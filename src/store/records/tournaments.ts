import { z } from "zod";
import { RULESET_IDS } from "../../game/board/rules.ts";
import { FIRINGS } from "../../game/terms.ts";
import { ENTRANT_STATUSES, TOURNAMENT_ENDINGS } from "../../game/views/tournament.ts";
import type { Tournament } from "../../game/tournament/tournament.ts";
import { count, marker, player, time } from "./fields.ts";
import { venue } from "./games.ts";
import { tournamentOfFormat2 } from "../migrations/format-2.ts";
import { table } from "../table.ts";
import { messages } from "./messages.ts";

const entrant = z.object({
  player,
  status: z.enum(ENTRANT_STATUSES),
  askedAt: time,
  gameId: z.string().optional(),
  lastOpponentId: z.string().optional(),
  points: count,
  played: count,
  won: count,
  streak: count,
  shortWinsOver: z.array(z.string()).readonly(),
  hasShortWinOverAnyone: z.boolean().optional(),
  forfeits: count.optional(),
  isUnranked: z.boolean().optional(),
  call: count.optional(),
});

const schedule = z.object({
  startsAt: time,
  wallTime: time,
  timezone: z.string().optional(),
  isWeekly: z.boolean(),
  quietWeeks: count,
  isPutOff: z.boolean().optional(),
});

const tournament: z.ZodType<Tournament> = z.object({
  terms: z.object({ rules: z.enum(RULESET_IDS), firing: z.enum(FIRINGS), minutes: count }),
  organiser: player.optional(),
  schedule: schedule.optional(),
  phase: z.enum(["lobby", "running"]),
  since: time,
  closesAt: time,
  resumedAt: time.optional(),
  isPairingOver: z.boolean().optional(),
  entrants: z.array(entrant),
  turnout: count.optional(),
  revision: count,
  ending: z.object({ reason: z.enum(TOURNAMENT_ENDINGS), by: player.optional() }).optional(),
});

/** A tournament, and what lies round it. */
const record = z.object({
  id: z.string(),
  venue: venue.extend({ guildId: z.string() }),
  tournament,
  /** By player id, the Discord locale of their last press. */
  locales: z.record(z.string(), z.string()),
  messages,
  wakeAt: time.optional(),
});
export type TournamentRecord = z.infer<typeof record>;

export const tournaments = table<[tournamentId: string]>("tournament")(record, { 2: tournamentOfFormat2 });

/** A channel's latest tournament, finished or not. A game night becomes that when it starts. */
export const channelTournaments = table<[channelId: string]>("channel-tournament")(z.string());

/** Every stored tournament that names a player. */
export const entries = table<[playerId: string, tournamentId: string]>("entry")(marker);

/** Those that are unfinished. */
export const liveTournaments = table<[guildId: string, tournamentId: string]>("watched-tournament")(marker);
