import {
  isOpen,
  isPlaying,
  isUnderWay,
  type Match,
  heldOrInvitedSeat,
  heldSeat,
} from "../../game/match/match.ts";
import { decide } from "../../game/match/decide.ts";
import { publicView } from "../../game/modes/battle.ts";
import { type DuelTerms, newChallenge } from "../../game/modes/duel.ts";
import { modeOf } from "../../game/modes/modes.ts";
import { newParty } from "../../game/modes/party.ts";
import type { BattleView, BoardView } from "../../game/views/match.ts";
import { type Game, invitations } from "../../store/records/games.ts";
import type { BoardUpdate } from "../core/changes.ts";
import { actOn, apply, atBoard, type BoardOutcome, commitGame } from "./act.ts";
import { boardUpdate } from "../games/changes.ts";
import { findGame, gameIn, newGame, newGameId } from "../games/games.ts";
import { type Outcome, refused, type Seen, seenBy } from "../games/outcome.ts";
import { channelRefusal } from "../settings/server-settings.ts";
import {
  type ActionContext,
  type Actor,
  lookUp,
  type Saved,
  type App,
  timesOf,
  transact,
} from "../core/app.ts";

/** A lobby that has just been opened, whose board is still to be posted. */
interface Opened extends Seen {
  readonly opened: BoardUpdate<BoardView>;
}

export type Opening = Opened | (Outcome & { readonly opened?: undefined });

export function challenge(app: App, actor: Actor, terms: DuelTerms): Promise<Saved<Opening>> {
  return openWithinLimit(app, actor, (context) => newChallenge(actor.player, terms, context));
}

export function openParty(app: App, actor: Actor): Promise<Saved<Opening>> {
  return openWithinLimit(app, actor, ({ now }) => newParty(actor.player, now));
}

async function openWithinLimit(
  app: App,
  actor: Actor,
  create: (context: ActionContext) => Match,
): Promise<Saved<Opening>> {
  const limit = app.limits.challenges.spend(actor.player.id, app.now());
  if (limit) return { refusal: limit, changes: [] };
  const opening = await transact(app, actor.player.id, (context) =>
    openLobby(context, actor, create(context)),
  );
  if (!opening.opened) app.limits.challenges.refund(actor.player.id);
  return opening;
}

export async function openLobby(
  context: ActionContext,
  actor: Actor,
  match: Match,
  thread?: Game["thread"],
): Promise<Opening> {
  const refusal = await channelRefusal(context.records.unchecked, actor.venue);
  if (refusal) return { refusal };
  const busy = await leaveLobbyOrRefuse(context, actor);
  if (busy) return busy;
  const game = await commitGame(context, { ...newGame(await newGameId(context), actor, match), thread });
  return { ...seenBy(context, game, 0), opened: await boardUpdate(context, game) };
}

/** A player has one public game in a channel: a lobby of theirs gives way, a game under way does not. */
export async function leaveLobbyOrRefuse(context: ActionContext, actor: Actor): Promise<Seen | undefined> {
  const game = await gameIn(context, actor.player.id, actor.venue.channelId, "duel");
  const seat = game && heldSeat(game.match, actor.player.id);
  if (!game || seat === undefined) return undefined;
  if (isOpen(game.match)) await apply(context, game, { kind: "withdraw" }, actor);
  if (!isPlaying(game.match, actor.player.id)) return undefined;
  return seenBy(context, game, seat, { why: "already-dueling" });
}

export function joinLobby(app: App, actor: Actor, gameId: string): Promise<Saved<BoardOutcome>> {
  return atBoard(app, gameId, (context, game) => takeSeat(context, actor, game));
}

export async function takeSeat(context: ActionContext, actor: Actor, game: Game): Promise<Outcome> {
  const { player } = actor;
  const action = { kind: "join", player } as const;
  // Their own lobby gives way only to a seat that they will get.
  const trial = decide(game.match, heldOrInvitedSeat(game.match, player.id), action, context);
  if (!trial.ok) return { refusal: trial.refusal };
  const busy =
    trial.value.events.length > 0
      ? await leaveLobbyOrRefuse(context, { ...actor, venue: game.venue })
      : undefined;
  return busy ?? actOn(context, actor, game, action);
}

/** Those that name this player, in one channel or in all. */
export async function challengesTo(
  context: ActionContext,
  ...where: [playerId: string] | [playerId: string, channelId: string]
): Promise<Game[]> {
  const found: Game[] = [];
  for await (const [, , gameId] of context.store.keysIn(invitations, ...where)) {
    const game = await findGame(context, gameId);
    if (game) found.push(game);
  }
  return found;
}

/** The challenges that wait for this player's answer in this channel, oldest first. */
export function invitationsFor(app: App, { player, venue }: Actor): Promise<BattleView[]> {
  return lookUp(app, player.id, async (context) => {
    return (await challengesTo(context, player.id, venue.channelId))
      .toSorted((a, b) => a.match.since - b.match.since)
      .map((game) => publicView(game, timesOf(context, game)));
  });
}

/** For a moderator, who must have no seat in it: they could undo their own loss, even after resigning a party. */
export function endGameOf(
  app: App,
  moderator: Actor,
  playerId: string,
): Promise<Saved<Outcome & { readonly isDuel?: boolean }>> {
  return transact<Outcome & { isDuel?: boolean }>(app, playerId, async (context) => {
    const game = await gameIn(context, playerId, moderator.venue.channelId, "duel");
    if (!game || !(isOpen(game.match) || isPlaying(game.match, playerId))) return refused("no-duel-to-end");
    if (isUnderWay(game.match) && heldSeat(game.match, moderator.player.id) !== undefined)
      return refused("own-duel");
    await apply(context, game, { kind: "call-off", reason: "moderated", by: moderator.player });
    return { isDuel: modeOf(game.match).isHeadToHead };
  });
}
