import { quote } from "@discordjs/builders";
import type { Refusal } from "../../../game/views/refusals.ts";
import type { Style } from "../../../game/terms.ts";
import type { PlayerView } from "../../../game/views/match.ts";
import type { PrivateScreen } from "../../parts.ts";
import { editorPanel } from "../battle/editor.ts";
import { endingPanel } from "../battle/endings.ts";
import { firingPanel } from "./firing.ts";
import type { Focus } from "./focus.ts";
import { huntEnding, huntPanel } from "../hunt/hunt.ts";
import { partyPanel } from "../party/panel.ts";
import { withIcon } from "./phrases.ts";
import { placingPanel } from "../battle/placing.ts";
import { refusalWords } from "./refusals.ts";

export type { Focus };

export function isEditing(view: PlayerView, { ship }: Focus): boolean {
  return ship !== undefined && view.kind === "battle" && !view.battle.ending && !view.battle.ready[view.side];
}

/** The private screen where a player plays, in whichever phase their game is. */
export function panel(style: Style, view: PlayerView, focus: Focus = {}, refusal?: Refusal): PrivateScreen {
  if (view.kind === "party") return partyPanel(style, view, focus, refusal);
  const rules = view.kind === "hunt" ? view.chart.rules : view.battle.rules;
  const notice = refusal && quote(withIcon(style, "⛔", refusalWords(style, refusal, rules)));
  if (view.kind === "hunt")
    return view.ending ? huntEnding(style, view, view.ending, notice) : huntPanel(style, view, focus, notice);

  const { ending, phase } = view.battle;
  if (ending) return endingPanel(style, view, ending, notice);
  if (phase === "firing") return firingPanel(style, view, focus, notice);
  return isEditing(view, focus)
    ? editorPanel(style, view, focus.ship ?? 0, notice)
    : placingPanel(style, view, notice);
}
