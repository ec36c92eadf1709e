import type { Refusal } from "../game/refusals.ts";
import type { PlayerView } from "../game/views.ts";
import { endingPanel } from "./endings.ts";
import { firingPanel } from "./firing.ts";
import { huntEnding, huntPanel } from "./hunt.ts";
import { type PrivateScreen, text } from "./parts.ts";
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
  return ship !== undefined && view.kind === "battle" && !view.battle.ending && !view.battle.ready[view.seat];
}

/** The private screen where a player plays, in whichever phase their game is. */
export function panel(view: PlayerView, focus: Focus = {}, refusal?: Refusal): PrivateScreen {
  const rules = view.kind === "hunt" ? view.chart.rules : view.battle.rules;
  const notice = refusal && text(`> ${withIcon(view.theme, "⛔", refusalWords(refusal, rules))}`);
  if (view.kind === "hunt")
    return view.ending ? huntEnding(view, view.ending, notice) : huntPanel(view, focus.column, notice);

  const { ending, phase } = view.battle;
  if (ending) return endingPanel(view, ending, notice);
  if (phase === "firing") return firingPanel(view, focus.column, notice);
  return isEditing(view, focus) ? editorPanel(view, focus.ship ?? 0, notice) : placingPanel(view, notice);
}
