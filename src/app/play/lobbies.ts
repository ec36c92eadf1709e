import { isDeepStrictEqual } from "node:util";
import { heldOrInvitedSeat, isOpen, isPlaying, type Match, playerAt } from "../../game/match/match.ts";
import { decide } from "../../game/match/decide.ts";
import { challengeAgain, type DuelTerms, newChallenge } from "../../game/modes/duel.ts";
import { modeOf } from "../../game/modes/modes.ts";
import { newParty } from "../../game/modes/party.ts";
import { MAX_WAITING_DUELS } from "../../game/terms.ts";
import type { BoardView } from "../../game/views/match.ts";
import type { Game } from "../../store/records/games.ts";
import type { BoardUpdate } from "../core/changes.ts";
import { firstBoard, owe } from "../core/outbox.ts";
import { busyWith, holdsPlace, publicGamesIn } from "../games/places.ts";
import { actOn, atBoard, type BoardOutcome, commitGame } from "./act.ts";
import { boardUpdate } from "../games/changes.ts";
import { loadGame, newGame, newGameId } from "../games/games.ts";
import { type Outcome, refused, type Seen, seenBy } from "../games/outcome.ts";
import { channelRefusal } from "../settings/server-settings.ts";
import { type ActionContext, type Actor, type Saved, type App, transact } from "../core/app.ts";
import { leaveParty, refuseIfBusy, refuseSlowDuel, withdrawChallengeTo } from "./seating.ts";
import { scopeOf } from "../core/venues.ts";

/** A lobby that has just been opened, whose board is still to be posted. */
interface Opened extends Seen {
  readonly opened: BoardUpdate<BoardView>;
}

export type Opening = Opened | (Outcome & { readonly opened?: undefined });

export function challenge(app: App, actor: Actor, terms: DuelTerms): Promise<Saved<Opening>> {
  return openWithinLimit(app, actor, (context) =>
    openLobby(context, actor, newChallenge(actor.player, terms, context)),
  );
}

export function openParty(app: App, actor: Actor): Promise<Saved<Opening>> {
  return openWithinLimit(app, actor, (context) =>
    openLobby(context, actor, newParty(actor.player, context.now)),
  );
}

function openWithinLimit(
  app: App,
  actor: Actor,
  open: (context: ActionContext) => Promise<Opening>,
): Promise<Saved<Opening>> {
  const { id } = actor.player;
  return app.limits.challenges.spendIf(
    id,
    app.now(),
    async (limit): Promise<Saved<Opening>> =>
      limit ? { refusal: limit, changes: [] } : transact(app, id, open),
    ({ opened }) => opened !== undefined,
  );
}

export async function openLobby(
  context: ActionContext,
  actor: Actor,
  match: Match,
  thread?: Game["thread"],
): Promise<Opening> {
  const refusal = await channelRefusal(context.records.unchecked, actor.venue);
  if (refusal) return { refusal };
  const full = await (holdsPlace({ match }) ? makeWayForParty : makeWayForChallenge)(context, actor, match);
  if (full) return full;
  const lobby = { ...newGame(await newGameId(context), actor, match), thread };
  const game = await commitGame(context, owe(lobby, context.now, firstBoard(context.now)));
  return { ...(await seenBy(context, actor, game)), opened: await boardUpdate(context, game) };
}

async function makeWayForParty(context: ActionContext, actor: Actor): Promise<Outcome | undefined> {
  const busy = await refuseIfBusy(context, actor);
  if (!busy) await leaveParty(context, actor);
  return busy;
}

/** A challenge that could not be played if it were accepted now is refused now. */
async function makeWayForChallenge(
  context: ActionContext,
  actor: Actor,
  match: Match,
): Promise<Outcome | undefined> {
  const { venue } = actor;
  const unplayable = await (match.terms.pace === "slow"
    ? refuseSlowDuel(context, actor, venue, match)
    : refuseIfBusy(context, actor));
  if (unplayable) return unplayable;
  const standing = await withdrawChallengeTo(context, actor, venue, playerAt(match, 1)?.id);
  return standing >= MAX_WAITING_DUELS ? refused("too-many-challenges") : undefined;
}

/** For a challenge that has expired: the same terms, to its challenger. From them, it goes to its invitee again. */
export function challengeBack(app: App, actor: Actor, gameId: string): Promise<Saved<Opening>> {
  return openWithinLimit(app, actor, async (context) => {
    const match = (await loadGame(context, gameId))?.match;
    if (match?.ending?.reason !== "expired") return refused(match ? "challenge-taken" : "game-gone");
    const again = challengeAgain(match, actor.player, context);
    if (!again) return refused("opponent-forgotten");
    // A double tap.
    const sent = (await publicGamesIn(context, actor.player.id, actor.venue.channelId)).find(
      (game) => isOpen(game.match) && isDeepStrictEqual(termsAndPlayers(game.match), termsAndPlayers(again)),
    );
    return sent ? actOn(context, actor, sent) : openLobby(context, actor, again);
  });
}

function termsAndPlayers(match: Match): unknown[] {
  return [match.terms, playerAt(match, 0)?.id, playerAt(match, 1)?.id];
}

export function joinLobby(app: App, actor: Actor, gameId: string): Promise<Saved<BoardOutcome>> {
  return atBoard(app, gameId, (context, game) => takeSeat(context, actor, game));
}

export async function takeSeat(context: ActionContext, actor: Actor, game: Game): Promise<Outcome> {
  const { match, venue } = game;
  const seat = heldOrInvitedSeat(match, actor.player.id);
  // `games` lets them accept from another server, whose nickname does not belong in this one.
  const isElsewhere = scopeOf(actor.venue) !== scopeOf(venue);
  const player = isElsewhere && seat !== undefined ? playerAt(match, seat)! : actor.player;
  const challenger = modeOf(match).isHeadToHead ? playerAt(match, 0) : undefined;
  const ownGame = await busyWith(context, player.id, venue.channelId);
  const isChallengerBusy = !!challenger && !!(await busyWith(context, challenger.id, venue.channelId));
  const action = { kind: "join", player, isBusy: !!ownGame || isChallengerBusy } as const;
  // Their other lobbies give way only to a seat that they will get.
  const trial = decide(match, seat, action, context);
  if (!trial.ok) return { refusal: trial.refusal };
  if (trial.value.events.length === 0) return actOn(context, actor, game, action);

  if (holdsPlace(trial.value)) {
    if (ownGame) return seenBy(context, actor, ownGame, { why: "already-dueling" });
    if (isChallengerBusy) return refused("challenger-busy");
    for (const each of challenger ? [player, challenger] : [player])
      await leaveParty(context, { ...actor, player: each, venue });
  } else {
    const full = await refuseSlowDuel(context, actor, venue, trial.value.match);
    if (full) return full;
  }
  if (challenger) await withdrawChallengeTo(context, actor, venue, challenger.id);
  return actOn(context, actor, game, action);
}

/** Makes a live duel slow, for a player who could claim it. */
export function playOn(app: App, actor: Actor, gameId: string): Promise<Saved<BoardOutcome>> {
  return atBoard(app, gameId, async (context, game) => {
    const mayTurnSlow = holdsPlace(game) && isPlaying(game.match, actor.player.id);
    const full = mayTurnSlow && (await refuseSlowDuel(context, actor, game.venue, game.match));
    if (!full) return actOn(context, actor, game, { kind: "play-on" });
    const refusal = full.view ? ({ why: "second-slow-duel" } as const) : full.refusal;
    return { ...(await actOn(context, actor, game)), refusal };
  });
}
