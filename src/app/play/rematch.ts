import {
  isOpen,
  isPublic,
  levelOf,
  type Match,
  opponentOf,
  playerAt,
  type Seat,
  heldOrInvitedSeat,
  heldSeat,
} from "../../game/match/match.ts";
import { newChallenge, newParty } from "../../game/match/setup.ts";
import { publicView } from "../../game/match/view.ts";
import { DEFAULT_LEVEL, type GameRequest } from "../../game/terms.ts";
import { DEFAULT_PACE } from "../../game/time.ts";
import type { BattleView } from "../../game/views/match.ts";
import type { Game, Venue } from "../../store/records/games.ts";
import { actOn } from "./act.ts";
import { findGame, gameIn, loadGame, saveGame } from "../games/games.ts";
import { challengesTo, type Opening, openLobby, takeSeat } from "./lobbies.ts";
import { refused } from "../games/outcome.ts";
import { begin, type Start } from "./private-games.ts";
import { type ActionContext, type Actor, type Saved, type App, timesOf, transact } from "../core/app.ts";

export type Rematch =
  | Start
  | ({ readonly kind: "lobby" } & Opening)
  /** The opponent has challenged them already, on terms that they have yet to see. */
  | { readonly kind: "invitation"; readonly view: BattleView };

/** Each game remembers its rematch, so a second press joins that one instead of starting another. */
export async function rematch(app: App, actor: Actor, gameId: string): Promise<Saved<Rematch>> {
  const { challenges } = app.limits;
  const answer = await transact(app, gameId, async (context): Promise<Rematch> => {
    const game = await loadGame(context, gameId);
    const seat = game && heldSeat(game.match, actor.player.id);
    if (!game || seat === undefined)
      return { kind: "lobby", ...refused(game ? "not-a-player" : "game-gone") };
    if (!game.match.ending) return { kind: "lobby", ...refused("not-finished") };

    const next = await waitingRematch(context, actor, game, seat);
    if (next && next.id !== game.rematchId && next.venue.channelId !== actor.venue.channelId)
      return { kind: "lobby", refusal: { why: "challenged-elsewhere", channelId: next.venue.channelId } };
    if (next && !hasSameTerms(next.match, game.match))
      return { kind: "invitation", view: publicView(next, timesOf(context, next)) };
    if (next) {
      const isSeated = heldSeat(next.match, actor.player.id) !== undefined;
      return { kind: "lobby", ...(await (isSeated ? actOn : takeSeat)(context, actor, next)) };
    }
    const limit = isPublic(game.match) && challenges.check(actor.player.id, context.now);
    if (limit) return { kind: "lobby", refusal: limit };

    const started: Exclude<Rematch, { kind: "invitation" }> = isPublic(game.match)
      ? { kind: "lobby", ...(await challengeAgain(context, actor, game, seat)) }
      : await begin(context, actor, requestOf(game), { first: opponentOf(game.match.first) });
    if (started.kind !== "replace-prompt" && started.view && !started.refusal)
      await saveGame(context, { ...game, rematchId: started.gameId });
    return started;
  });
  // Only now, since the transaction may have run more than once.
  if (answer.kind === "lobby" && answer.opened) challenges.spend(actor.player.id, app.now());
  return answer;
}

/** This game's rematch, or a challenge that the opponent has made from some other board, or by hand. */
async function waitingRematch(
  context: ActionContext,
  actor: Actor,
  game: Game,
  seat: Seat,
): Promise<Game | undefined> {
  const next = game.rematchId === undefined ? undefined : await findGame(context, game.rematchId);
  if (next && !next.match.ending) return next;
  if (game.match.terms.mode === "party") return undefined;
  const rival = playerAt(game.match, opponentOf(seat));
  if (!rival) return undefined;
  const isOffer = ({ match, venue }: Game): boolean =>
    match.terms.mode === "duel" &&
    isOpen(match) &&
    playerAt(match, 0)?.id === rival.id &&
    heldOrInvitedSeat(match, actor.player.id) !== undefined &&
    homeOf(venue) === homeOf(actor.venue);

  const here = await gameIn(context, rival.id, actor.venue.channelId, "duel");
  if (here && isOffer(here)) return here;
  const offers = await challengesTo(context, actor.player.id);
  return offers.find((offer) => isOffer(offer) && !offer.venue.isPrivateThread);
}

/** Old boards may lie in different threads of one channel. */
function homeOf({ channelId, parentId }: Venue): string {
  return parentId ?? channelId;
}

function hasSameTerms({ terms: a }: Match, { terms: b }: Match): boolean {
  return a.mode !== "duel" || (a.rules === b.rules && a.firing === b.firing && a.pace === b.pace);
}

async function challengeAgain(
  context: ActionContext,
  actor: Actor,
  { match }: Game,
  seat: Seat,
): Promise<Opening> {
  if (match.terms.mode === "party") {
    const computers = match.seats.filter(({ commander }) => commander.kind === "computer");
    return openLobby(context, actor, newParty(actor.player, context.now, computers.length));
  }
  const opponent = playerAt(match, opponentOf(seat));
  if (!opponent) return refused("opponent-forgotten");
  const { rules, firing, pace = DEFAULT_PACE } = match.terms;
  // Whoever asks takes seat 0, and fires first unless they did last time.
  const first = match.first === seat ? 1 : 0;
  return openLobby(
    context,
    actor,
    newChallenge(actor.player, { opponent, rules, firing, pace, first }, context),
  );
}

function requestOf({ match, daily }: Game): GameRequest {
  const { rules, firing, difficulty } = match.terms;
  if (daily) return { mode: "daily" };
  if (difficulty) return { mode: "hunt", difficulty };
  return { mode: "solo", level: levelOf(match) ?? DEFAULT_LEVEL, rules, firing };
}
