import type { LeaderboardView, Standing, StatsView } from "../../game/views/standings.ts";
import { withLookalikes } from "../../game/views/names.ts";
import { lastDayOfSeason, seasonBefore, seasonOf } from "../../game/seasons/periods.ts";
import { streakOn } from "../../game/streaks.ts";
import type { LeaderboardTab, Player } from "../../game/terms.ts";
import { daysIn } from "../settings/calendar.ts";
import { editionAt, findAttempt, dailyScoreOf, scoreRef } from "../daily/daily.ts";
import { type Actor, type App, reading } from "../core/app.ts";
import { scopeOf } from "../core/venues.ts";
import { names } from "../../store/records/names.ts";
import { careers, ratings, rivalries } from "../../store/records/players.ts";
import { dailyRanking, duelRanking, pageOf, rankedRowOf, seasonRanking } from "./pages.ts";
import { trophiesOf } from "../seasons/champions.ts";
import { seasonScoreAt } from "../seasons/scores.ts";
import { skillTrends } from "../review/skill.ts";

export async function leaderboard(
  app: App,
  actor: Actor,
  tab: LeaderboardTab,
  number: number,
): Promise<LeaderboardView> {
  const { store } = app;
  const { player: viewer, venue } = actor;
  const scope = scopeOf(venue);
  const reader = { viewer, isInServer: venue.isBotInServer };
  if (tab === "duels") {
    const page = await pageOf(
      store,
      duelRanking(scope),
      number,
      await store.get(ratings.at(viewer.id, scope)),
    );
    return { ...reader, tab, page };
  }
  const today = await daysIn(reading(app), venue.guildId);
  if (tab === "season" || tab === "last-season") {
    const season = tab === "season" ? seasonOf(today.day) : seasonBefore(today.day);
    const score = await store.get(seasonScoreAt(viewer.id, scope, season));
    const isUnranked = score?.isUnranked ?? false;
    const page = await pageOf(store, seasonRanking(scope, season), number, isUnranked ? undefined : score);
    return { ...reader, tab, page, season, endsAt: today.endOf(lastDayOfSeason(season)), isUnranked };
  }
  const edition = editionAt(venue, tab === "daily" ? today.day : today.yesterday);
  const attempt = await findAttempt(store, viewer.id, edition);
  const finished = attempt?.match.ending && attempt;
  const own = finished && (await store.get(scoreRef(edition, dailyScoreOf(finished))));
  const page = await pageOf(store, dailyRanking(edition), number, own);
  const unranked = finished && !own ? (finished.results?.[0]?.daily?.unranked ?? "moderated") : undefined;
  return { ...reader, tab, page, day: edition.day, nextAt: today.endsAt, unranked };
}

/** Where there are no seasons, it opens on the latest daily that anyone has finished. */
export async function openLeaderboard(app: App, actor: Actor): Promise<LeaderboardView> {
  if (actor.venue.isBotInServer) return leaderboard(app, actor, "season", 0);
  const days = await Promise.all([
    leaderboard(app, actor, "daily", 0),
    leaderboard(app, actor, "yesterday", 0),
  ]);
  return days.find(({ page }) => page.rows.length > 0) ?? days[0];
}

export async function standingOf(
  app: App,
  guildId: string | undefined,
  playerId: string,
): Promise<Standing | undefined> {
  if (guildId === undefined) return undefined;
  const rating = await app.store.get(ratings.at(playerId, guildId));
  return rating && rankedRowOf(app.store, duelRanking(guildId), rating);
}

export async function stats(app: App, actor: Actor, subject: Player): Promise<StatsView> {
  const { store } = app;
  const { venue } = actor;
  // A button's id has no room for a username.
  const username = subject.username ?? (await store.get(names.at(subject.id, scopeOf(venue))))?.username;
  const [player, viewer] = withLookalikes([{ ...subject, username }, actor.player]) as [Player, Player];
  const [career, rivalry, standing, days] = await Promise.all([
    store.get(careers.at(player.id)),
    store.get(rivalries.at(viewer.id, player.id)),
    standingOf(app, venue.guildId, player.id),
    daysIn(reading(app), venue.guildId),
  ]);
  const run = career?.dailyRun;
  return {
    player,
    viewer,
    tallies: career?.tallies ?? {},
    dailyStreak: { current: streakOn(run, days.day, days.isExcused), best: run?.best ?? 0 },
    standing,
    trophies: await trophiesOf(app, venue.guildId, player.id),
    rivalry,
    skills: await skillTrends(app, player.id),
  };
}
