import type { GameRequest, Style } from "../../game/terms.ts";
import type { BoardView, PlayerView } from "../../game/views/match.ts";
import type { Refusal } from "../../game/views/refusals.ts";
import type { PrivateScreen, PublicScreen } from "../parts.ts";
import { battleScreens } from "./battle/screens.ts";
import type { Focus } from "./common/focus.ts";
import { replaceQuestion } from "./common/prompts.ts";
import type { BoardScreens, PanelScreens, ResultWords } from "./common/screens.ts";
import { huntScreens } from "./hunt/screens.ts";
import { partyScreens } from "./party/screens.ts";
import { puzzleScreens } from "./puzzle/screens.ts";

// The one place that chooses screens by a view's kind.

export type { Focus };

const SCREENS = { battle: battleScreens, hunt: huntScreens, party: partyScreens, puzzle: puzzleScreens };
const PANELS: Readonly<Record<PlayerView["kind"], PanelScreens>> = SCREENS;
const BOARDS: Readonly<Record<BoardView["kind"], BoardScreens>> = SCREENS;

/** The private screen where a player plays, in whichever phase their game is. */
export function panel(style: Style, view: PlayerView, focus: Focus = {}, refusal?: Refusal): PrivateScreen {
  return PANELS[view.kind].panel(style, view, focus, refusal);
}

export function isEditing(view: PlayerView, focus: Focus): boolean {
  return PANELS[view.kind].isEditing?.(view, focus) ?? false;
}

export function confirmResign(style: Style, view: PlayerView): PrivateScreen {
  return PANELS[view.kind].confirmResign(style, view);
}

export function confirmReplace(style: Style, unfinished: PlayerView, request: GameRequest): PrivateScreen {
  const stake = PANELS[unfinished.kind].stake?.(style, unfinished);
  return replaceQuestion(style, unfinished.gameId, request, stake);
}

export function sharedResult(style: Style, view: PlayerView): PublicScreen | undefined {
  return PANELS[view.kind].share?.(style, view);
}

export function lessonOf(style: Style, view: PlayerView): PrivateScreen | undefined {
  return PANELS[view.kind].lesson?.(style, view);
}

/** A game's one public message. It goes on mentioning whom it has `called`, so that they can find what pinged them. */
export function board(style: Style, view: BoardView, called: readonly string[] = []): PublicScreen {
  const screens = BOARDS[view.kind];
  return screens.withMentions?.(style, view, called) ?? screens.board(style, view);
}

export function resultOf(style: Style, view: BoardView): ResultWords | undefined {
  return BOARDS[view.kind].result(style, view);
}
