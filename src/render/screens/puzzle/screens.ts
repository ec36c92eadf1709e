import type { Style } from "../../../game/terms.ts";
import type { PuzzleView } from "../../../game/views/puzzle.ts";
import { say } from "../../text/say.ts";
import { small } from "../common/phrases.ts";
import { resignQuestion } from "../common/prompts.ts";
import { type PanelScreens, refusalLine } from "../common/screens.ts";
import { lessonScreen, puzzleEnding, puzzleShare } from "./ending.ts";
import { puzzlePanel } from "./panel.ts";
import { puzzleTitle } from "./phrases.ts";

export const puzzleScreens: PanelScreens<PuzzleView> = {
  panel(style, view, focus, refusal) {
    const notice = refusalLine(style, refusal, view.chart.rules);
    return view.ending
      ? puzzleEnding(style, view, view.ending, notice)
      : puzzlePanel(style, view, focus, notice);
  },
  confirmResign(style, view) {
    const { summary, price } = stake(style, view);
    return resignQuestion(style, view.gameId, [small(summary), price]);
  },
  stake,
  share: (style, view) => view.ending?.daily && puzzleShare(style, view, view.ending),
  lesson: (style, { ending }) => ending?.lesson && lessonScreen(style, ending.lesson),
};

function stake(style: Style, view: PuzzleView): { summary: string; price: string } {
  return {
    summary: puzzleTitle(style, view),
    price: say(style, view.daily ? "prompt.daily-loss" : "prompt.loss"),
  };
}
