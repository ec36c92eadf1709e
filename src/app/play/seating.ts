import { heldSeat, isOpen, isUnderWay, type Match, peopleIn, playerAt } from "../../game/match/match.ts";
import { modeOf } from "../../game/modes/modes.ts";
import { MAX_WAITING_DUELS } from "../../game/terms.ts";
import type { Game } from "../../store/records/games.ts";
import type { ActionContext, Actor } from "../core/app.ts";
import type { Venue } from "../core/venues.ts";
import { type Outcome, refused, type Seen, seenBy } from "../games/outcome.ts";
import { busyWith, holdsPlace, publicGamesAround, publicGamesIn } from "../games/places.ts";
import { apply } from "./act.ts";

// How many public games a player may have. In a channel: one that needs them there and then. In a server: ten slow
// duels and ten unanswered challenges, one of each with any opponent.

/** Shows the actor the game that keeps them from another in this channel, if one does. */
export async function refuseIfBusy(context: ActionContext, actor: Actor): Promise<Seen | undefined> {
  const game = await busyWith(context, actor.player.id, actor.venue.channelId);
  return game && seenBy(context, actor, game, { why: "already-dueling" });
}

/** A party's lobby gives way to a game that its guest is about to play. */
export async function leaveParty(context: ActionContext, actor: Actor): Promise<void> {
  for (const game of await publicGamesIn(context, actor.player.id, actor.venue.channelId))
    if (isOpen(game.match) && holdsPlace(game)) await apply(context, game, { kind: "withdraw" }, actor);
}

/** Why the people in a match cannot have it as a slow duel, if they cannot. */
export async function refuseSlowDuel(
  context: ActionContext,
  actor: Actor,
  venue: Venue,
  match: Match,
): Promise<Outcome | undefined> {
  const people = peopleIn(match).map(({ player }) => player.id);
  for (const playerId of people) {
    const slow = (await publicGamesAround(context, playerId, venue)).filter(
      (game) => isUnderWay(game.match) && !holdsPlace(game),
    );
    const shared =
      people.length > 1 && slow.find((game) => people.every((id) => heldSeat(game.match, id) !== undefined));
    if (shared) return seenBy(context, actor, shared, { why: "already-slow-dueling" });
    if (slow.length >= MAX_WAITING_DUELS)
      return refused(playerId === actor.player.id ? "too-many-duels" : "rival-has-too-many-duels");
  }
  return undefined;
}

/** The actor's unanswered challenges in a venue's server. */
async function challengesBy(context: ActionContext, { player }: Actor, venue: Venue): Promise<Game[]> {
  return (await publicGamesAround(context, player.id, venue)).filter(
    ({ match }) => isOpen(match) && modeOf(match).isHeadToHead,
  );
}

/** Withdraws the actor's challenge to this opponent, or their open one. Gives the number that still stand. */
export async function withdrawChallengeTo(
  context: ActionContext,
  actor: Actor,
  venue: Venue,
  opponentId: string | undefined,
): Promise<number> {
  const all = await challengesBy(context, actor, venue);
  const replaced = all.filter(({ match }) => playerAt(match, 1)?.id === opponentId);
  for (const game of replaced) await apply(context, game, { kind: "withdraw" }, actor);
  return all.length - replaced.length;
}
