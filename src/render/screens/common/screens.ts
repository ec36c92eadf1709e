import { quote } from "@discordjs/builders";
import type { Ruleset } from "../../../game/board/rules.ts";
import type { Style } from "../../../game/terms.ts";
import type { BoardView, PlayerView } from "../../../game/views/match.ts";
import type { Refusal } from "../../../game/views/refusals.ts";
import type { Accent, PrivateScreen, PublicScreen } from "../../parts.ts";
import type { Focus } from "./focus.ts";
import { withIcon } from "./phrases.ts";
import { refusalWords } from "./refusals.ts";

/** How one kind of view is drawn for its player. */
export interface PanelScreens<View extends PlayerView = PlayerView> {
  panel(style: Style, view: View, focus: Focus, refusal?: Refusal): PrivateScreen;
  confirmResign(style: Style, view: View): PrivateScreen;
  /** For a private game: how far it has come, and what giving it up would cost. */
  stake?(style: Style, view: View): { summary: string; price: string };
  /** A result that its player may post. */
  share?(style: Style, view: View): PublicScreen | undefined;
  /** What could have been known before a miss, on the grid of that moment. */
  lesson?(style: Style, view: View): PrivateScreen | undefined;
  /** Whether the panel holds work that a refresh would disturb. */
  isEditing?(view: View, focus: Focus): boolean;
}

/** How one kind of view is drawn for the channel. */
export interface BoardScreens<View extends BoardView = BoardView> {
  board(style: Style, view: View): PublicScreen;
  /** Undefined until the game is over. */
  result(style: Style, view: View): ResultWords | undefined;
  withMentions?(style: Style, view: View, called: readonly string[]): PublicScreen;
}

/** How a game ended, for a reader who has not seen its board. */
export interface ResultWords {
  readonly sentence: string;
  readonly accent: Accent;
}

export function refusalLine(style: Style, refusal: Refusal | undefined, rules: Ruleset): string | undefined {
  return refusal && quote(withIcon(style, "⛔", refusalWords(style, refusal, rules)));
}
