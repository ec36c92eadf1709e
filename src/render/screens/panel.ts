import { quote } from "@discordjs/builders";
import type { Refusal } from "../../game/refusals.ts";
import type { Style } from "../../game/terms.ts";
import type { PlayerView } from "../../game/views.ts";
import { type PrivateScreen, text } from "../parts.ts";
import { endingPanel } from "./endings.ts";
import { firingPanel } from "./firing.ts";
import { huntEnding, huntPanel } from "./hunt.ts";
import { withIcon } from "./phrases.ts";
import { editorPanel, placingPanel } from "./placing.ts";
import { refusalWords } from "./refusals.ts";

/** What the player is in the middle of. Whatever the game has since outgrown is ignored. */
export interface Focus {
  readonly column?: number | undefined;
  /** The ship picked in the editor. */
  readonly ship?: number | undefined;
}

export function isEditing(view: PlayerView, { ship }: Focus): boolean {
  return ship !== undefined && view.kind === "battle" && !view.battle.ending && !view.battle.ready[view.side];
}

/** The private screen where a player plays, in whichever phase their game is. */
export function panel(style: Style, view: PlayerView, focus: Focus = {}, refusal?: Refusal): PrivateScreen {
  const rules = view.kind === "hunt" ? view.chart.rules : view.battle.rules;
  const notice = refusal && text(quote(withIcon(style, "⛔", refusalWords(style, refusal, rules))));
  if (view.kind === "hunt")
    return view.ending
      ? huntEnding(style, view, view.ending, notice)
      : huntPanel(style, view, focus.column, notice);

  const { ending, phase } = view.battle;
  if (ending) return endingPanel(style, view, ending, notice);
  if (phase === "firing") return firingPanel(style, view, focus.column, notice);
  return isEditing(view, focus)
    ? editorPanel(style, view, focus.ship ?? 0, notice)
    : placingPanel(style, view, notice);
}
