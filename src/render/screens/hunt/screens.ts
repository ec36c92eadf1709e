import type { Style } from "../../../game/terms.ts";
import type { HuntView } from "../../../game/views/match.ts";
import { say } from "../../text/say.ts";
import { dotted, small } from "../common/phrases.ts";
import { resignQuestion } from "../common/prompts.ts";
import { type PanelScreens, refusalLine } from "../common/screens.ts";
import { dailyShare, huntEnding, huntPanel, huntTitle } from "./hunt.ts";

export const huntScreens: PanelScreens<HuntView> = {
  panel(style, view, focus, refusal) {
    const notice = refusalLine(style, refusal, view.chart.rules);
    return view.ending ? huntEnding(style, view, view.ending, notice) : huntPanel(style, view, focus, notice);
  },
  confirmResign(style, view) {
    const { summary, price } = stake(style, view);
    return resignQuestion(style, view.gameId, [small(summary), price]);
  },
  stake,
  share: (style, view) => view.ending?.daily && dailyShare(style, view, view.ending.daily),
};

function stake(style: Style, view: HuntView): { summary: string; price: string } {
  const loss = view.daily ? "prompt.daily-loss" : "prompt.loss";
  return {
    summary: dotted(huntTitle(style, view), say(style, "prompt.missiles-left", { count: view.missiles })),
    price: say(style, view.chart.shots.length === 0 ? "prompt.too-early" : loss),
  };
}
