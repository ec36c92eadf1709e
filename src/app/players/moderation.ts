import { hitCount } from "../../game/board/chart.ts";
import { commanderAt, opponentOf, heldSeat } from "../../game/match/match.ts";
import { chartFor } from "../../game/match/seas.ts";
import type { ModerationView, RatedDuel } from "../../game/views/standings.ts";
import type { Player } from "../../game/terms.ts";
import { findGames } from "../games/lookup.ts";
import { daysIn } from "../settings/calendar.ts";
import { findAttempt, dailyScoreOf, scoreRef } from "../daily/daily.ts";
import { isUnranked, unrankingOf } from "../core/marks.ts";
import { type ActionContext, type App, lookUp, reading, type Saved, transact } from "../core/app.ts";
import { appearances, type Game } from "../../store/records/games.ts";
import { reigns } from "../../store/records/seasons.ts";
import { handOverRole } from "../seasons/role.ts";
import { relistSeasons } from "../seasons/scores.ts";
import { touchHome } from "../settings/noticeboard.ts";
import { deleteRating, relist } from "./ladder.ts";
import { standingOf } from "./standings.ts";

const DUELS_SHOWN = 5;

export async function moderationOf(app: App, guildId: string, player: Player): Promise<ModerationView> {
  const duels: RatedDuel[] = [];
  for await (const keys of app.store.keys(appearances.under(player.id))) {
    const games = await findGames(
      reading(app),
      keys.map((key) => appearances.partsOf(key)[1]),
    );
    for (const game of games) if (game.venue.guildId === guildId) duels.push(...ratedDuel(game, player.id));
  }
  return {
    player,
    standing: await standingOf(app, guildId, player.id),
    isUnranked: await lookUp(app, player.id, (context) => isUnranked(context, guildId, player.id)),
    duels: duels.toSorted((a, b) => b.endedAt - a.endedAt).slice(0, DUELS_SHOWN),
  };
}

function ratedDuel({ match, results, touchedAt }: Game, playerId: string): RatedDuel[] {
  const seat = heldSeat(match, playerId);
  const rating = seat === undefined ? undefined : results?.[seat]?.rating;
  if (seat === undefined || !rating || !match.ending) return [];
  const chart = chartFor(match, seat);
  return [
    {
      endedAt: touchedAt,
      opponent: commanderAt(match, opponentOf(seat)),
      won: match.ending.winners.includes(seat),
      reason: match.ending.reason,
      shots: chart.shots.length,
      hits: hitCount(chart),
      change: rating.after - rating.before,
    },
  ];
}

export async function resetRating(app: App, guildId: string, playerId: string): Promise<void> {
  await transact(app, playerId, (context) => deleteRating(context, guildId, playerId));
}

/** An unranked player plays on, and is rated as before, but stands in none of the server's tables. */
export function setUnranked(app: App, guildId: string, playerId: string, isOff: boolean): Promise<Saved> {
  return transact(app, playerId, async (context) => {
    const mark = await unrankingOf(context, guildId, playerId);
    if (isOff) context.records.put(mark, true);
    else context.records.delete(mark);
    await relist(context, guildId, playerId);
    await relistDailies(context, guildId, playerId, isOff);
    await relistSeasons(context, guildId, playerId, isOff);
    await touchHome(context, guildId);
    const reign = await context.records.get(reigns.at(guildId));
    if (reign?.championIds.includes(playerId)) await handOverRole(context, guildId);
  });
}

/** In the two daily tables that are still shown. */
async function relistDailies(
  context: ActionContext,
  guildId: string,
  playerId: string,
  isOff: boolean,
): Promise<void> {
  const { records } = context;
  const today = await daysIn(context, guildId);
  for (const day of [today.yesterday, today.day]) {
    const edition = { scope: guildId, day };
    const game = await findAttempt(records, playerId, edition);
    if (!game?.match.ending) continue;
    const score = dailyScoreOf(game);
    const why = game.results?.[0]?.daily?.unranked ?? "moderated";
    if (isOff) records.delete(scoreRef(edition, score));
    else if (why === "moderated") records.put(scoreRef(edition, score), score);
  }
}
