import { withLastFleetButton } from "../app/settings/last-fleet.ts";
import type { BoardUpdate, Subject } from "../app/core/changes.ts";
import { gameSubject } from "../app/games/changes.ts";
import type { Action } from "../game/match/actions.ts";
import type { PublicScreen } from "../render/parts.ts";
import { type Notice, notice, refusalNotice } from "../render/screens/common/notices.ts";
import { act } from "../app/play/act.ts";
import type { Outcome, Seen } from "../app/games/outcome.ts";
import type { Start } from "../app/play/private-games.ts";
import type { Saved } from "../app/core/app.ts";
import { confirmReplace, type Focus, panel } from "../render/screens/game.ts";
import { publicMessage } from "../render/screens/messages.ts";
import { puzzleRules } from "../render/screens/puzzle/rules.ts";
import {
  type BoardRole,
  replyWith,
  type PanelRole,
  replyPrivately,
  type ReplyStep,
  respond,
  type Response,
  update,
} from "./reply.ts";
import type { Context } from "./subcommand.ts";

// From what `app` returns to a reply, whatever was asked.

export function panelRole({ gameId, revision, view }: Seen, focus: Focus = {}): PanelRole {
  return { kind: "panel", subject: gameSubject(gameId), revision, isOver: view.ending !== undefined, focus };
}

/** A board bears its name in every version, since it may be edited before its id is saved. */
export function boardScreen({ subject, style, view, pingedIds }: BoardUpdate): PublicScreen {
  return { ...publicMessage(style, view, pingedIds), name: boardName(subject) };
}

export function boardName({ id }: Subject): string {
  return `${id}:board`;
}

export function boardRole(update: BoardUpdate): BoardRole {
  return { kind: "board", subject: update.subject, update };
}

/** The panel, which from then on is the one that the game refreshes. A bare refusal leaves the screen alone. */
export function outcomeStep(
  { style, preferences }: Context,
  outcome: Outcome,
  focus: Focus = {},
  send = update,
): ReplyStep {
  if (!outcome.view) return replyPrivately(refusalNotice(style, outcome.refusal ?? { why: "not-a-player" }));
  return send(
    panel(style, withLastFleetButton(outcome.view, preferences), focus, outcome.refusal),
    panelRole(outcome, focus),
  );
}

export function showOutcome(context: Context, outcome: Saved<Outcome>, focus?: Focus): Response {
  return respond(outcome, outcomeStep(context, outcome, focus));
}

export async function actAndShow(
  context: Context,
  gameId: string,
  action?: Action,
  focus?: Focus,
): Promise<Response> {
  return showOutcome(context, await act(context.app, context.actor, gameId, action), focus);
}

export function startStep(context: Context, start: Start, send = update): ReplyStep {
  if (start.kind === "rules") return send(puzzleRules(context.style, start.rules));
  return start.kind === "game"
    ? outcomeStep(context, start, {}, send)
    : send(confirmReplace(context.style, start.unfinished, start.request));
}

/** A press on the board redraws it, and brings a fresh token for it. */
export function redrawBoard(update: BoardUpdate, orElse?: ReplyStep): ReplyStep {
  return { kind: "updateClicked", screen: boardScreen(update), role: boardRole(update), orElse };
}

export function tell({ style }: Context, name: Notice): Response {
  return replyWith(replyPrivately(notice(style, name)));
}
