import type { SeasonStanding } from "../../game/views/seasons.ts";
import type { Player } from "../../game/terms.ts";
import type { DailyScore, DailyStanding, Page, Standing } from "../../game/views/standings.ts";
import { type Edition, scoreOrder } from "../daily/daily.ts";
import { dailyScores, ladder, ladderOrder, type Rating } from "../../store/records/players.ts";
import type { SeasonScore } from "../../store/records/seasons.ts";
import type { Store } from "../../store/store.ts";
import type { Span } from "../../store/table.ts";
import { rankedScores, seasonOrder } from "../seasons/scores.ts";
import { shownRungs } from "./ladder.ts";
import { withCurrentNames } from "../core/names.ts";

const PAGE_SIZE = 10;

/** A table that is stored best first. */
interface Ranking<T, Row> {
  /** The server or channel whose names it shows. */
  readonly scope: string;
  readonly all: Span<T>;
  orderOf(record: T): string;
  ahead(record: T): Span<T>;
  row(record: T, rank: number): Row;
}

export function duelRanking(guildId: string): Ranking<Rating, Standing> {
  return {
    scope: guildId,
    all: shownRungs(guildId),
    orderOf: ladderOrder,
    ahead: (rating) => ladder.before(ladderOrder(rating), guildId),
    row: ({ player, played, won, points, listing }, rank) => ({
      rank: listing.tier === "ranked" ? rank : undefined,
      tier: listing.tier,
      player,
      played,
      won,
      rating: points,
    }),
  };
}

export function dailyRanking({ scope, day }: Edition): Ranking<DailyScore, DailyStanding> {
  return {
    scope,
    all: dailyScores.under(scope, String(day)),
    orderOf: scoreOrder,
    ahead: (score) => dailyScores.before(scoreOrder(score), scope, String(day)),
    row: (score, rank) => ({ ...score, rank }),
  };
}

export function seasonRanking(guildId: string, season: number): Ranking<SeasonScore, SeasonStanding> {
  return {
    scope: guildId,
    all: rankedScores(guildId, season),
    orderOf: seasonOrder,
    ahead: (score) => rankedScores(guildId, season, score),
    row: ({ player, points }, rank) => ({ rank, player, points }),
  };
}

/** The first page of a season's table. */
export async function seasonLeaders(
  store: Store,
  guildId: string,
  season: number,
): Promise<readonly SeasonStanding[]> {
  return (await pageOf(store, seasonRanking(guildId, season), 0, undefined)).rows;
}

export async function rankedRowOf<T, Row>(store: Store, ranking: Ranking<T, Row>, record: T): Promise<Row> {
  return ranking.row(record, 1 + (await store.count(ranking.ahead(record))));
}

export async function pageOf<T, Row extends { readonly player: Player }>(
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
  const ownRow = own ? [await rankedRowOf(store, ranking, own)] : [];
  const named = await withCurrentNames(store, ranking.scope, [...rows, ...ownRow]);
  return {
    number,
    rows: named.slice(0, rows.length),
    hasNext: records.length > PAGE_SIZE,
    own: named[rows.length],
  };
}
