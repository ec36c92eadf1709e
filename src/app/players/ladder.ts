import { IDLE_AFTER, RANKED_AFTER } from "../../game/terms.ts";
import { after } from "../../game/time.ts";
import { isUnranked } from "../core/marks.ts";
import type { ActionContext } from "../core/app.ts";
import { setTimer, type Timer, timerRef } from "../core/timers.ts";
import {
  ladder,
  type Listing,
  type Rating,
  ratings,
  rungOf,
  TIER_KEYS,
} from "../../store/records/players.ts";
import type { Span } from "../../store/table.ts";

// Who stands where on a server's ladder. Its keys sort by tier, and then by points.

/** The ranked players, and then the provisional ones. */
export function shownRungs(guildId: string): Span<Rating> {
  return ladder.before(TIER_KEYS.idle, guildId);
}

function idleTimer(guildId: string, { player }: Rating, at: number): Timer {
  return { at, kind: "idle", subject: player.id, guildId };
}

/** The opponents met, until there are enough of them for a rank. */
export function withOpponents(met: Listing["met"], ...opponentIds: string[]): Listing["met"] {
  const all = met && [...new Set([...met, ...opponentIds])];
  return all && all.length < RANKED_AFTER ? all : undefined;
}

/** Stores a rating in the tier that it now belongs to. Its timer may ring early, and is then set again. */
export async function saveRating(context: ActionContext, guildId: string, rating: Rating): Promise<Rating> {
  const { records, now, uptime } = context;
  const { player, listing } = rating;
  const idleAt = after(listing.playedAt, IDLE_AFTER, uptime.outages(guildId, now));
  const isIdle = now >= idleAt;
  const active = listing.met ? "provisional" : "ranked";
  const tier = (await isUnranked(context, guildId, player.id)) ? "unranked" : isIdle ? "idle" : active;
  const checkAt = listing.checkAt ?? (isIdle ? undefined : idleAt);
  if (checkAt !== undefined && listing.checkAt === undefined)
    setTimer(context, idleTimer(guildId, rating, checkAt));

  const saved: Rating = {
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
  const checkAt = rating.listing.checkAt;
  if (checkAt !== undefined) records.delete(timerRef(idleTimer(guildId, rating, checkAt)));
  records.delete(rungOf(guildId, rating));
  records.delete(ratings.at(playerId, guildId));
}

/** Moves a rating to the tier that it now belongs to. */
export async function relist(context: ActionContext, guildId: string, playerId: string): Promise<void> {
  const rating = await context.records.get(ratings.at(playerId, guildId));
  if (rating) await saveRating(context, guildId, rating);
}

export async function checkIdle(context: ActionContext, { guildId, subject }: Timer): Promise<void> {
  const rating = await context.records.get(ratings.at(subject, guildId));
  if (rating)
    await saveRating(context, guildId, { ...rating, listing: { ...rating.listing, checkAt: undefined } });
}

/** Takes a forgotten player out of a rival's opponents, so that coming back cannot count as meeting another. */
export async function dropOpponent(context: ActionContext, rivalId: string, playerId: string): Promise<void> {
  for await (const [, guildId] of context.store.keysIn(ratings, rivalId)) {
    const rating = await context.records.get(ratings.at(rivalId, guildId));
    if (!rating?.listing.met?.includes(playerId)) continue;
    const met = rating.listing.met.filter((id) => id !== playerId);
    await saveRating(context, guildId, { ...rating, listing: { ...rating.listing, met } });
  }
}
