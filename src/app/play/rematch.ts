import { isDeepStrictEqual } from "node:util";
import {
  heldOrInvitedSeat,
  heldSeat,
  isOpen,
  isPublic,
  opponentOf,
  playerAt,
  type Seat,
} from "../../game/match/match.ts";
import { publicView } from "../../game/modes/battle.ts";
import { modeOf } from "../../game/modes/modes.ts";
import type { BattleView } from "../../game/views/match.ts";
import type { Refusal } from "../../game/views/refusals.ts";
import type { Game, Venue } from "../../store/records/games.ts";
import { findGame } from "../games/lookup.ts";
import { publicGamesIn } from "../games/places.ts";
import { actOn } from "./act.ts";
import { loadGame, saveGame } from "../games/games.ts";
import { type Opening, openLobby, takeSeat } from "./lobbies.ts";
import { refused } from "../games/outcome.ts";
import { begin, type Start } from "./private-games.ts";
import { type ActionContext, type Actor, type Saved, type App, timesOf, transact } from "../core/app.ts";
import { challengesTo } from "./invitations.ts";
import { scopeOf } from "../core/venues.ts";

export type Rematch =
  | Start
  | ({ readonly kind: "lobby" } & Opening)
  /** The opponent has challenged them already, on terms that they have yet to see. */
  | { readonly kind: "invitation"; readonly view: BattleView };

/** Each game remembers its rematch, so a second press joins that one instead of starting another. */
export function rematch(app: App, actor: Actor, gameId: string): Promise<Saved<Rematch>> {
  return app.limits.challenges.spendIf(
    actor.player.id,
    app.now(),
    (limit) => transact(app, gameId, (context) => joinOrStart(context, actor, gameId, limit)),
    (answer) => answer.kind === "lobby" && answer.opened !== undefined,
  );
}

async function joinOrStart(
  context: ActionContext,
  actor: Actor,
  gameId: string,
  limit: Refusal | undefined,
): Promise<Rematch> {
  const game = await loadGame(context, gameId);
  const seat = game && heldSeat(game.match, actor.player.id);
  if (!game || seat === undefined) return { kind: "lobby", ...refused(game ? "not-a-player" : "game-gone") };
  if (!game.match.ending) return { kind: "lobby", ...refused("not-finished") };
  // `games` opens a panel in any server or DM, and its opponent may be in none but the game's own.
  if (isPublic(game.match) && scopeOf(game.venue) !== scopeOf(actor.venue))
    return { kind: "lobby", refusal: { why: "played-elsewhere", channelId: game.venue.channelId } };

  const again = game.daily
    ? { request: { mode: "daily" } as const, first: 0 }
    : modeOf(game.match).rematch(game.match, seat, context);
  const next = await waitingRematch(context, actor, game, seat);
  if (next && next.id !== game.rematchId && next.venue.channelId !== actor.venue.channelId)
    return { kind: "lobby", refusal: { why: "challenged-elsewhere", channelId: next.venue.channelId } };
  const terms = again && "lobby" in again ? again.lobby.terms : undefined;
  if (next && next.id !== game.rematchId && !isDeepStrictEqual(next.match.terms, terms))
    return { kind: "invitation", view: publicView(next, timesOf(context, next)) };
  if (next) {
    const isSeated = heldSeat(next.match, actor.player.id) !== undefined;
    return { kind: "lobby", ...(await (isSeated ? actOn : takeSeat)(context, actor, next)) };
  }
  if (limit && isPublic(game.match)) return { kind: "lobby", refusal: limit };

  if (!again) return { kind: "lobby", ...refused("opponent-forgotten") };
  const isInThread = game.thread && actor.venue.channelId === game.venue.channelId;
  const started: Exclude<Rematch, { kind: "invitation" }> =
    "lobby" in again
      ? {
          kind: "lobby",
          ...(await openLobby(context, actor, again.lobby, isInThread ? "inherited" : undefined)),
        }
      : await begin(context, actor, again.request, again);
  if ("view" in started && started.view && !started.refusal)
    await saveGame(context, { ...game, rematchId: started.gameId });
  return started;
}

/** This game's rematch, or a challenge that the opponent has made from some other board, or by hand. */
async function waitingRematch(
  context: ActionContext,
  actor: Actor,
  game: Game,
  seat: Seat,
): Promise<Game | undefined> {
  const next = game.rematchId === undefined ? undefined : await findGame(context, game.rematchId);
  const isTheirs = next && heldSeat(next.match, actor.player.id) !== undefined;
  if (next && !next.match.ending && (isTheirs || isInSight(next.venue, actor.venue))) return next;
  const rival = modeOf(game.match).isHeadToHead && playerAt(game.match, opponentOf(seat));
  if (!rival) return undefined;
  const isOffer = ({ match, venue }: Game): boolean =>
    modeOf(match).isHeadToHead &&
    isOpen(match) &&
    playerAt(match, 0)?.id === rival.id &&
    heldOrInvitedSeat(match, actor.player.id) !== undefined &&
    isInSight(venue, actor.venue);

  const here = (await publicGamesIn(context, rival.id, actor.venue.channelId)).find(isOffer);
  if (here) return here;
  const offers = await challengesTo(context, actor.player.id);
  return offers.find(isOffer);
}

/** Whether someone who is `here` can surely see a game there. Old boards may lie in different threads of one channel. */
function isInSight(there: Venue, here: Venue): boolean {
  const [theirs, ours] = [there, here].map(({ channelId, parentId }) => parentId ?? channelId);
  return there.channelId === here.channelId || (theirs === ours && !there.isPrivateThread);
}
