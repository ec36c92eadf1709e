import type { LeaderboardView, Standing, StatsView } from "../game/standings.ts";
import { streakOn } from "../game/streaks.ts";
import { LEADERBOARD_TABS, type LeaderboardTab, type Player } from "../game/terms.ts";
import { type Days, daysIn } from "../sessions/calendar.ts";
import { editionAt, findAttempt, dailyScoreOf, scoreRef } from "../sessions/daily.ts";
import type { Actor, Sessions } from "../sessions/sessions.ts";
import { scopeOf } from "../sessions/venues.ts";
import { careers, ratings, rivalries } from "../store/player-records.ts";
import { upgradeLadder } from "./ladder.ts";
import { dailyRanking, duelRanking, pageOf, rowOf } from "./pages.ts";
import { skillTrend } from "./skill.ts";

function daysFor({ store, now, uptime }: Sessions, { venue }: Actor): Promise<Days> {
  return daysIn({ records: store, now: now(), uptime }, venue.guildId);
}

export async function leaderboard(
  sessions: Sessions,
  actor: Actor,
  tab: LeaderboardTab,
  number: number,
): Promise<LeaderboardView> {
  const { store } = sessions;
  const { player: viewer, venue } = actor;
  if (tab === "duels") {
    const scope = scopeOf(venue);
    await upgradeLadder(sessions, scope);
    const page = await pageOf(
      store,
      duelRanking(scope),
      number,
      await store.get(ratings.at(viewer.id, scope)),
    );
    return { viewer, tab, page, rated: venue.hosted };
  }
  const today = await daysFor(sessions, actor);
  const edition = editionAt(venue, tab === "daily" ? today.day : today.yesterday);
  const attempt = await findAttempt(store, viewer.id, edition);
  const finished = attempt?.match.ending && attempt;
  const own = finished && (await store.get(scoreRef(edition, dailyScoreOf(finished))));
  const page = await pageOf(store, dailyRanking(edition), number, own);
  const unranked = finished && !own ? (finished.results?.[0]?.daily?.unranked ?? "moderated") : undefined;
  return { viewer, tab, page, day: edition.day, nextAt: today.endsAt, unranked };
}

/** The first tab that has something in it. */
export async function openLeaderboard(sessions: Sessions, actor: Actor): Promise<LeaderboardView> {
  const empty: LeaderboardView[] = [];
  for (const tab of LEADERBOARD_TABS) {
    const view = await leaderboard(sessions, actor, tab, 0);
    if (view.page.rows.length > 0) return view;
    empty.push(view);
  }
  return empty[0]!;
}

export async function standingOf(
  sessions: Sessions,
  guildId: string | undefined,
  playerId: string,
): Promise<Standing | undefined> {
  if (guildId === undefined) return undefined;
  await upgradeLadder(sessions, guildId);
  const rating = await sessions.store.get(ratings.at(playerId, guildId));
  return rating && rowOf(sessions.store, duelRanking(guildId), rating);
}

export async function stats(sessions: Sessions, actor: Actor, player: Player): Promise<StatsView> {
  const { store } = sessions;
  const { player: viewer, venue } = actor;
  const [career, rivalry, standing, days] = await Promise.all([
    store.get(careers.at(player.id)),
    store.get(rivalries.at(viewer.id, player.id)),
    standingOf(sessions, venue.guildId, player.id),
    daysFor(sessions, actor),
  ]);
  const run = career?.dailyRun;
  return {
    player,
    viewer,
    tallies: career?.tallies ?? {},
    dailyStreak: { current: streakOn(run, days.day, days.isExcused), best: run?.best ?? 0 },
    standing,
    rivalry,
    skills: await skillTrend(sessions, player.id),
  };
}
