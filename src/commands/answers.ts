import { DEFAULT_STYLE } from "../game/terms.ts";
import type { Handle } from "../discord/api.ts";
import { board } from "../render/screens/board.ts";
import { refusalNotice } from "../render/screens/notices.ts";
import { type Focus, panel } from "../render/screens/panel.ts";
import { confirmReplace } from "../render/screens/prompts.ts";
import type { Seated } from "../sessions/challenges.ts";
import { currentGameId, type Intent } from "../sessions/current.ts";
import { type Move, play } from "../sessions/moves.ts";
import { type Outcome, refused } from "../sessions/outcome.ts";
import type { InTheWay } from "../sessions/private-games.ts";
import type { Context } from "./family.ts";

// How the families answer, whatever was asked.

/** Shows the panel, which from then on is the one that the duel refreshes. A bare refusal leaves the screen alone. */
export async function showOutcome(
  context: Context,
  { view, refusal }: Outcome,
  focus: Focus = {},
): Promise<void> {
  if (!view) await context.exchange.tell(refusalNotice(DEFAULT_STYLE, refusal));
  else track(context, view, await context.exchange.show(panel(view.style, view, focus, refusal)), focus);
}

export function track(
  { actor, exchange, delivery }: Context,
  view: NonNullable<Outcome["view"]>,
  handle: Handle,
  focus: Focus = {},
): void {
  if (view.kind !== "battle" || !view.battle.clock) return;
  const broadcast = delivery.broadcastOf(view.battle.gameId, actor.venue);
  broadcast.panelShown(actor.player.id, handle, view, focus);
  broadcast.acted(exchange.publicVoice);
}

export async function playAndShow(
  context: Context,
  gameId: string,
  move?: Move,
  focus?: Focus,
): Promise<void> {
  await showOutcome(context, await play(context.sessions, context.actor, gameId, move), focus);
}

/** For a typed command, which names no game. */
export async function playCurrent(
  { sessions, actor }: Context,
  intent: Intent,
  move?: Move,
): Promise<Outcome> {
  const gameId = await currentGameId(sessions, actor, intent);
  return gameId === undefined ? refused("no-game") : play(sessions, actor, gameId, move);
}

export async function showStart(context: Context, start: InTheWay | Outcome): Promise<void> {
  if ("order" in start)
    await context.exchange.show(confirmReplace(start.unfinished.style, start.unfinished, start.order));
  else await showOutcome(context, start);
}

/**
 * A press on the board brings a fresh token for it. With a view, the answer also redraws it.
 * False if the press was elsewhere or the board cannot be had, so that it is still to be answered.
 */
export async function reclaimBoard(
  { actor, exchange, delivery }: Context,
  gameId: string,
  view?: Seated["board"],
): Promise<boolean> {
  const { clicked } = exchange.origin;
  if (!clicked || clicked.isPrivate) return false;
  const handle = await exchange.reclaim(view && board(view.style, view.battle));
  if (handle) delivery.broadcastOf(gameId, actor.venue).boardShown(clicked.id, handle, view?.battle.revision);
  return handle !== undefined;
}
