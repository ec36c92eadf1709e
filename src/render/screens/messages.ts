import type { Style } from "../../game/terms.ts";
import type { PostView, PrivateView, PublicView } from "../../game/views/messages.ts";
import type { PrivateScreen, PublicScreen } from "../parts.ts";
import { threadStarter } from "./battle/threads.ts";
import { callLine, reminder, resultLine } from "./common/posts.ts";
import { notice } from "./common/notices.ts";
import { board, confirmResign, type Focus, isEditing, panel, resultOf } from "./game.ts";
import { homeCard } from "./home/home.ts";
import { roleFailure } from "./settings/role.ts";
import { recapCard } from "./standings/recap.ts";
import { championsCard } from "./standings/seasons.ts";
import { tournamentBoard } from "./tournament/board.ts";
import { entryCard } from "./tournament/cards.ts";
import { tournamentPodium } from "./tournament/podium.ts";
import { putOffLine, tournamentCall } from "./tournament/posts.ts";

// The screens for all that the bot shows without being asked.

/** `pingedIds` are those whom the message notified when it was posted. */
export function publicMessage(
  style: Style,
  view: PublicView,
  pingedIds: readonly string[] = [],
): PublicScreen {
  if (view.kind === "home") return homeCard(style, view);
  return view.kind === "tournament" ? tournamentBoard(style, view) : board(style, view, pingedIds);
}

export function privateMessage(style: Style, view: PrivateView, focus: Focus): PrivateScreen {
  if (view.kind === "left-party") return notice(style, "party-left");
  if (view.kind === "entry") return entryCard(style, view.tournament, view.playerId);
  return focus.isQuestion && !view.ending ? confirmResign(style, view) : panel(style, view, focus);
}

/** Whether drawing this unasked would take away the fleet editor. */
export function isInterrupting(view: PrivateView, focus: Focus): boolean {
  return "gameId" in view && isEditing(view, focus);
}

export function postScreen(style: Style, view: PostView, ping: readonly string[] = []): PublicScreen {
  switch (view.kind) {
    case "reminder":
      return reminder(style, view, ping);
    case "call":
      return callLine(style, view, ping);
    case "result":
      return resultLine(style, resultOf(style, view.game), view.boardUrl, ping);
    case "starter":
      return threadStarter(style, view.game, resultOf(style, view.game), view.threadUrl);
    case "tournament-call":
      return tournamentCall(style, view, ping);
    case "put-off":
      return putOffLine(style, view);
    case "podium":
      return tournamentPodium(style, view, ping);
    case "recap":
      return recapCard(style, view);
    case "champions":
      return championsCard(style, view, ping);
    case "home":
      return homeCard(style, view);
    case "role-failed":
      return roleFailure(style, view, ping);
  }
}
