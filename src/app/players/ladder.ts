import type { Tier } from "../../game/views/standings.ts";
import { IDLE_AFTER, RANKED_AFTER } from "../../game/terms.ts";
import { after, DAY } from "../../game/time.ts";
import { isUnranked } from "../core/marks.ts";
import { type ActionContext, type App, transact } from "../core/app.ts";
import { setTimer, type Timer, timerRef } from "../core/timers.ts";
import { ladder, type Listing, type Rating, ratings, rivalries } from "../../store/records/players.ts";
import { type Ref, sortable, type Span } from "../../store/table.ts";
import { MAX_POINTS } from "./series.ts";

// Who stands where on a server's ladder. Its keys sort by tier, and then by points.

/** Format 1 had no tiers. Its keys start with a digit, and so sort before all of these. */
const TIER_KEYS: Readonly<Record<Tier, string>> = { ranked: "a", provisional: "b", idle: "c", unranked: "d" };

export type Listed = Rating & { readonly listing: Listing };

export function ladderOrder({ points, listing }: Rating): string {
  return (listing ? TIER_KEYS[listing.tier] : "") + sortable(MAX_POINTS - points, 4);
}

/** The ranked players, and then the provisional ones. */
export function shownRungs(guildId: string): Span<Rating> {
  return ladder.before(TIER_KEYS.idle, guildId);
}

function rungOf(guildId: string, rating: Rating): Ref<Rating> {
  return ladder.at(guildId, ladderOrder(rating), rating.player.id);
}

function idleTimer(guildId: string, { player }: Rating, at: number): Timer {
  return { at, kind: "idle", subject: player.id, guildId };
}

/** The opponents met, until there are enough of them for a rank. */
export function withOpponents(met: Listing["met"], ...opponentIds: string[]): Listing["met"] {
  const all = met && [...new Set([...met, ...opponentIds])];
  return all && all.length < RANKED_AFTER ? all : undefined;
}

export async function ratingOf(
  context: ActionContext,
  guildId: string,
  playerId: string,
): Promise<Listed | undefined> {
  const rating = await context.records.get(ratings.at(playerId, guildId));
  return rating && { ...rating, listing: rating.listing ?? (await firstListing(context, guildId, playerId)) };
}

/** Format 1 kept no opponents or dates with a rating. Its head-to-head records with the server's players tell both. */
async function firstListing(context: ActionContext, guildId: string, playerId: string): Promise<Listing> {
  const { store, now } = context;
  const opponents: string[] = [];
  const times: number[] = [];
  for await (const [, rivalId] of store.keysIn(rivalries, playerId)) {
    if (!(await store.get(ratings.at(rivalId, guildId)))) continue;
    const rivalry = await store.get(rivalries.at(playerId, rivalId));
    opponents.push(rivalId);
    if (rivalry) times.push(Math.min(now, (rivalry.day + 1) * DAY));
  }
  const playedAt = times.length > 0 ? Math.max(...times) : now;
  return { tier: "provisional", met: withOpponents([], ...opponents), since: 0, playedAt };
}

/** Stores a rating in the tier that it now belongs to. Its timer may ring early, and is then set again. */
export async function saveRating(context: ActionContext, guildId: string, rating: Listed): Promise<Listed> {
  const { records, now, uptime } = context;
  const { player, listing } = rating;
  const idleAt = after(listing.playedAt, IDLE_AFTER, uptime.outages(guildId, now));
  const isIdle = now >= idleAt;
  const active = listing.met ? "provisional" : "ranked";
  const tier = (await isUnranked(context, guildId, player.id)) ? "unranked" : isIdle ? "idle" : active;
  const checkAt = listing.checkAt ?? (isIdle ? undefined : idleAt);
  if (checkAt !== undefined && listing.checkAt === undefined)
    setTimer(context, idleTimer(guildId, rating, checkAt));

  const saved: Listed = {
    ...rating,
    listing: { ...listing, tier, checkAt, last: isIdle ? undefined : listing.last },
  };
  const old = await records.get(ratings.at(player.id, guildId));
  if (old) records.delete(rungOf(guildId, old));
  records.put(rungOf(guildId, saved), saved);
  records.put(ratings.at(player.id, guildId), saved);
  return saved;
}

export async function deleteRating(
  { records }: ActionContext,
  guildId: string,
  playerId: string,
): Promise<void> {
  const rating = await records.get(ratings.at(playerId, guildId));
  if (!rating) return;
  const checkAt = rating.listing?.checkAt;
  if (checkAt !== undefined) records.delete(timerRef(idleTimer(guildId, rating, checkAt)));
  records.delete(rungOf(guildId, rating));
  records.delete(ratings.at(playerId, guildId));
}

/** Moves a rating to the tier that it now belongs to. */
export async function relist(context: ActionContext, guildId: string, playerId: string): Promise<void> {
  const rating = await ratingOf(context, guildId, playerId);
  if (rating) await saveRating(context, guildId, rating);
}

export async function checkIdle(context: ActionContext, { guildId, subject }: Timer): Promise<void> {
  const rating = await ratingOf(context, guildId, subject);
  if (rating)
    await saveRating(context, guildId, { ...rating, listing: { ...rating.listing, checkAt: undefined } });
}

/** Takes a forgotten player out of a rival's opponents, so that coming back cannot count as meeting another. */
export async function dropOpponent(context: ActionContext, rivalId: string, playerId: string): Promise<void> {
  for await (const [, guildId] of context.store.keysIn(ratings, rivalId)) {
    const rating = await context.records.get(ratings.at(rivalId, guildId));
    if (!rating?.listing?.met?.includes(playerId)) continue;
    const met = rating.listing.met.filter((id) => id !== playerId);
    await saveRating(context, guildId, { ...rating, listing: { ...rating.listing, met } });
  }
}

/** Gives a tier to each rating that format 1 left in this server. After the first time it finds none. */
export async function upgradeLadder(app: App, guildId: string): Promise<void> {
  for await (const keys of app.store.keys(ladder.before(TIER_KEYS.ranked, guildId))) {
    await transact(app, guildId, async (context) => {
      await Promise.all(keys.map((key) => relist(context, guildId, ladder.partsOf(key)[2])));
    });
  }
}
