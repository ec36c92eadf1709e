import { BOTH_SIDES, otherSide, type Pair, pairOf, type Side } from "../../game/sides.ts";
import type { RatingChange } from "../../game/views/standings.ts";
import type { Player } from "../../game/terms.ts";
import { DAY, dayOf } from "../../game/time.ts";
import { keyedHash, secretOf } from "../core/marks.ts";
import type { ActionContext } from "../core/app.ts";
import { setTimer } from "../core/timers.ts";
import { serverOf } from "../core/venues.ts";
import type { Venue } from "../../store/records/games.ts";
import { series } from "../../store/records/marks.ts";
import { type Rating, ratings, rivalries } from "../../store/records/players.ts";
import { saveRating, withOpponents } from "./ladder.ts";
import { NEWCOMER, newSeries, pointsOf, withDuel } from "./series.ts";

/** Counts a duel in its players' rivalry, and rates it if it was played in one of the bot's own servers. */
export async function countDuel(
  context: ActionContext,
  players: Pair<Player>,
  venue: Venue,
  winner: Side,
): Promise<Pair<RatingChange> | undefined> {
  const guildId = serverOf(venue);
  const [changes] = await Promise.all([
    guildId ? rateDuel(context, guildId, players, winner) : undefined,
    ...BOTH_SIDES.map((side) =>
      countRivalry(context, players[side], players[otherSide(side)], side === winner),
    ),
  ]);
  return changes;
}

async function countRivalry(
  context: ActionContext,
  player: Player,
  rival: Player,
  won: boolean,
): Promise<void> {
  const ref = rivalries.at(player.id, rival.id);
  const old = (await context.records.get(ref)) ?? { played: 0, won: 0 };
  context.records.put(ref, { played: old.played + 1, won: old.won + Number(won), day: dayOf(context.now) });
}

async function rateDuel(
  context: ActionContext,
  guildId: string,
  players: Pair<Player>,
  winner: Side,
): Promise<Pair<RatingChange>> {
  const day = dayOf(context.now);
  setTimer(context, { at: (day + 1) * DAY, kind: "series", subject: String(day), guildId });
  const [stored] = await Promise.all([
    Promise.all(players.map(({ id }) => context.records.get(ratings.at(id, guildId)))),
    // Before both sides ask for it at once.
    secretOf(context),
  ]);
  const before = pairOf((side) => ({ ...(stored[side] ?? firstRating(context.now)), player: players[side] }));
  const rate = (side: Side): Promise<RatingChange> =>
    rateSide(context, guildId, before[side], before[otherSide(side)], side === winner);
  return Promise.all([rate(0), rate(1)]);
}

/** A series belongs to one rating: it outlasts the rival's `forget`, and ends with the points that it earned. */
async function rateSide(
  context: ActionContext,
  guildId: string,
  old: Rating,
  rival: Rating,
  won: boolean,
): Promise<RatingChange> {
  const { records, now } = context;
  const { player, listing } = old;
  const day = String(dayOf(now));
  const hash = await keyedHash(context, "series", guildId, day, player.id, listing.since, rival.player.id);
  const ref = series.at(guildId, day, hash);
  const rivalHash = await keyedHash(context, "rival", guildId, player.id, rival.player.id);
  const daysBefore = listing.last?.hash === rivalHash ? listing.last.days : 0;
  const earlier = old.played > 0 ? await records.get(ref) : undefined;
  const next = withDuel(old, earlier ?? newSeries(old, rival, daysBefore + 1), won);
  records.put(ref, next.series);

  const saved = await saveRating(context, guildId, {
    player,
    played: old.played + 1,
    won: old.won + Number(won),
    ...next.skill,
    points: pointsOf(next.skill),
    listing: {
      ...listing,
      met: withOpponents(listing.met, rival.player.id),
      playedAt: now,
      last: { hash: rivalHash, days: earlier ? Math.max(1, daysBefore) : daysBefore + 1 },
    },
  });
  return { before: old.points, after: saved.points, provisional: saved.listing.met !== undefined };
}

function firstRating(now: number): Omit<Rating, "player"> {
  const listing = { tier: "provisional", met: [], since: now, playedAt: now } satisfies Rating["listing"];
  return { played: 0, won: 0, ...NEWCOMER, points: pointsOf(NEWCOMER), listing };
}
