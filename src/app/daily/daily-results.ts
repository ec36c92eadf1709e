import { fleetOf } from "../../game/match/seas.ts";
import { QUARRY, SEEKER } from "../../game/match/setup.ts";
import type { DailyResult } from "../../game/views/standings.ts";
import { afterLoss, afterWin, streakOn } from "../../game/streaks.ts";
import { atDayEnd, type Days, daysIn } from "../settings/calendar.ts";
import { dailyScoreOf, scoreRef } from "./daily.ts";
import { isUnranked } from "../core/marks.ts";
import { parOf } from "./par.ts";
import type { ActionContext } from "../core/app.ts";
import { setTimer } from "../core/timers.ts";
import { serverOf } from "../core/venues.ts";
import { serverRuns } from "../../store/records/calendar.ts";
import type { Daily, Game } from "../../store/records/games.ts";
import { careers } from "../../store/records/players.ts";
import { touchHome } from "../settings/noticeboard.ts";

/** Puts a finished daily on its day's table, and into its player's streak. */
export async function countDaily(context: ActionContext, game: Game): Promise<Game> {
  const { daily, results, match } = game;
  if (!daily || !results) return game;
  const { records } = context;
  const { player, won } = dailyScoreOf(game);
  const days = await daysIn(context, game.venue.guildId);
  const unranked = await whyUnranked(context, game, daily, days);
  if (!unranked) await listScore(context, game, daily, days);

  const career = (await records.get(careers.at(player.id))) ?? { tallies: {} };
  const run = career.dailyRun;
  const dailyRun = daily.isReplay
    ? run
    : won
      ? afterWin(run, daily.day, days.isExcused)
      : afterLoss(run, daily.day);
  records.put(careers.at(player.id), { ...career, dailyRun });
  const result: DailyResult = {
    par: match.terms.mode === "hunt" ? await parOf(fleetOf(match, QUARRY)!) : undefined,
    streak: streakOn(dailyRun, days.day, days.isExcused),
    unranked,
  };
  return { ...game, results: results.with(SEEKER, { ...results[SEEKER], daily: result }) };
}

/** Once its day is over the fleet is no secret, so the table is closed. */
async function whyUnranked(
  context: ActionContext,
  game: Game,
  daily: Daily,
  today: Days,
): Promise<DailyResult["unranked"]> {
  if (daily.isReplay) return "replayed";
  if (today.day > daily.day) return "late";
  return (await isUnranked(context, game.venue.guildId, dailyScoreOf(game).player.id))
    ? "moderated"
    : undefined;
}

async function listScore(context: ActionContext, game: Game, daily: Daily, today: Days): Promise<void> {
  const { records } = context;
  const guildId = serverOf(game.venue);
  const score = dailyScoreOf(game);
  records.put(scoreRef(daily, score), score);
  if (guildId === undefined) return;
  await touchHome(context, guildId);

  setTimer(context, atDayEnd("recap", guildId, today));
  const ref = serverRuns.at(guildId);
  if (score.won) records.put(ref, afterWin(await records.get(ref), daily.day, today.isExcused));
}
