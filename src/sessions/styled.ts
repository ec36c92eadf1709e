import type { Style } from "../game/terms.ts";
import type * as views from "../game/views.ts";

/** A view, with the style of its reader. */
type Styled<View> = View & { readonly style: Style };

export type BoardView = Styled<{ readonly battle: views.BattleView }>;
export type PanelView = Styled<views.PanelView>;
export type HuntView = Styled<views.HuntView>;
export type PlayerView = PanelView | HuntView;
export type ReminderView = Styled<views.ReminderView>;
export type ReviewView = Styled<views.ReviewView>;
