import type { DailyStanding, LeaderboardView, Page, Standing, StatsView } from "../game/standings.ts";
import type { LeaderboardTab, Player } from "../game/terms.ts";
import { DAY, dayOf } from "../game/time.ts";
import {
  careers,
  type DailyScore,
  dailyScores,
  ladder,
  type Rating,
  ratings,
  rivalries,
} from "../store/player-records.ts";
import type { Store } from "../store/store.ts";
import type { Span } from "../store/table.ts";
import { currentStreak, editionAt, findAttempt, scoreOf, scoreOrder } from "../sessions/daily.ts";
import { isProvisional, ladderOrder } from "./ratings.ts";
import type { Actor, Sessions } from "../sessions/sessions.ts";

const PAGE_SIZE = 10;

/** A table that is stored best first. */
interface Ranking<T, Row> {
  readonly all: Span<T>;
  orderOf(record: T): string;
  ahead(record: T): Span<T>;
  row(record: T, rank: number): Row;
}

function duelRanking(guildId: string): Ranking<Rating, Standing> {
  return {
    all: ladder.under(guildId),
    orderOf: ladderOrder,
    ahead: (rating) => ladder.before(ladderOrder(rating), guildId),
    row: (rating, rank) => {
      const { player, played, won, points } = rating;
      return { rank, player, played, won, rating: points, provisional: isProvisional(rating) };
    },
  };
}

function dailyRanking(scope: string, day: string): Ranking<DailyScore, DailyStanding> {
  return {
    all: dailyScores.under(scope, day),
    orderOf: scoreOrder,
    ahead: (score) => dailyScores.before(scoreOrder(score), scope, day),
    row: (score, rank) => ({ ...score, rank }),
  };
}

async function rowOf<T, Row>(store: Store, ranking: Ranking<T, Row>, record: T): Promise<Row> {
  return ranking.row(record, 1 + (await store.count(ranking.ahead(record))));
}

async function pageOf<T, Row>(
  store: Store,
  ranking: Ranking<T, Row>,
  number: number,
  own: T | undefined,
): Promise<Page<Row>> {
  const offset = number * PAGE_SIZE;
  // One row more than fits tells whether a next page exists, without counting them all.
  const records = await store.list(ranking.all, PAGE_SIZE + 1, offset);
  const [first] = records;
  if (!first && number > 0) return pageOf(store, ranking, 0, own);

  // A tie may have begun on an earlier page.
  const firstRank = first && number > 0 ? 1 + (await store.count(ranking.ahead(first))) : 1;
  const orders = records.map((record) => ranking.orderOf(record));
  const rows = records.slice(0, PAGE_SIZE).map((record) => {
    const ahead = orders.indexOf(ranking.orderOf(record));
    return ranking.row(record, ahead === 0 ? firstRank : offset + ahead + 1);
  });
  return {
    number,
    rows,
    hasNext: records.length > PAGE_SIZE,
    own: own && (await rowOf(store, ranking, own)),
  };
}

export async function leaderboard(
  sessions: Sessions,
  actor: Actor,
  tab: LeaderboardTab,
  number: number,
): Promise<LeaderboardView> {
  const { store } = sessions;
  const { player: viewer, venue } = actor;
  const edition = editionAt(venue, dayOf(sessions.now()));
  const { scope, day } = edition;
  if (tab === "duels") {
    const page = await pageOf(
      store,
      duelRanking(scope),
      number,
      await store.get(ratings.at(viewer.id, scope)),
    );
    return { viewer, tab, page, rated: venue.hosted };
  }
  const attempt = await findAttempt(store, viewer.id, edition);
  const own = attempt?.match.ending && scoreOf(attempt);
  const page = await pageOf(store, dailyRanking(scope, String(day)), number, own);
  return { viewer, tab, page, nextAt: (day + 1) * DAY };
}

export async function stats(
  sessions: Sessions,
  { player: viewer, venue }: Actor,
  player: Player,
): Promise<StatsView> {
  const { store } = sessions;
  const { guildId } = venue;
  const [career, rivalry, rating] = await Promise.all([
    store.get(careers.at(player.id)),
    store.get(rivalries.at(viewer.id, player.id)),
    guildId === undefined ? undefined : store.get(ratings.at(player.id, guildId)),
  ]);
  return {
    player,
    viewer,
    tallies: career?.tallies ?? {},
    dailyStreak: {
      current: currentStreak(career?.dailyRun, dayOf(sessions.now())),
      best: career?.dailyRun?.best ?? 0,
    },
    standing: guildId !== undefined && rating ? await rowOf(store, duelRanking(guildId), rating) : undefined,
    rivalry,
  };
}
