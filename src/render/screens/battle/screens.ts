import { otherSide } from "../../../game/sides.ts";
import type { Style } from "../../../game/terms.ts";
import type { BattleView, PanelView } from "../../../game/views/match.ts";
import { formatId } from "../../ids.ts";
import { button, type PrivateScreen } from "../../parts.ts";
import { say } from "../../text/say.ts";
import { commanderAs } from "../../text/subjects.ts";
import { clockLine, runningClock } from "../common/clocks.ts";
import { firingPanel } from "../common/firing.ts";
import type { Focus } from "../common/focus.ts";
import { battleBoardWithMentions } from "../common/mentions.ts";
import { dotted, heading, sentences, small } from "../common/phrases.ts";
import { question, resignQuestion } from "../common/prompts.ts";
import { type BoardScreens, type PanelScreens, refusalLine } from "../common/screens.ts";
import { battleBoard } from "./board.ts";
import { editorPanel } from "./editor.ts";
import { endingPanel } from "./endings.ts";
import { placingPanel } from "./placing.ts";
import { battleResult } from "./results.ts";
import { scoreLine, termsLine } from "./terms.ts";

export const battleScreens: PanelScreens<PanelView> & BoardScreens<BattleView> = {
  panel(style, view, focus, refusal) {
    const { ending, phase, rules } = view.battle;
    const notice = refusalLine(style, refusal, rules);
    if (ending) return endingPanel(style, view, ending, notice);
    if (phase === "firing") return firingPanel(style, view, focus, notice);
    return isEditing(view, focus)
      ? editorPanel(style, view, focus.ship ?? 0, notice)
      : placingPanel(style, view, notice);
  },
  confirmResign(style, view) {
    const { battle } = view;
    if (battle.phase === "lobby") return confirmCancel(style, battle.gameId);
    return resignQuestion(style, battle.gameId, [
      small(summary(style, view)),
      scoreLine(style, battle),
      price(style, view),
      battle.tournament && say(style, "tournament.resigning"),
      runningClock(style, clockLine(style, battle, view.side)),
    ]);
  },
  stake: (style, view) => ({ summary: summary(style, view), price: price(style, view) }),
  isEditing,
  board: battleBoard,
  result: battleResult,
  withMentions: battleBoardWithMentions,
};

function isEditing({ battle, side }: PanelView, { ship }: Focus): boolean {
  return ship !== undefined && !battle.ending && !battle.ready[side];
}

function confirmCancel(style: Style, game: string): PrivateScreen {
  return question(
    "warning",
    [heading(style, "🚩", say(style, "prompt.cancel-title")), say(style, "prompt.cancel")],
    button(say(style, "button.cancel"), formatId("cancel", { game }), "danger"),
    button(say(style, "button.keep-challenge"), formatId("look", { game }), "main"),
  );
}

function summary(style: Style, { battle, side }: PanelView): string {
  return dotted(
    say(style, "prompt.against", commanderAs("opponent", battle.commanders[otherSide(side)])),
    termsLine(style, battle),
    say(style, "prompt.shots-fired", { count: battle.charts[side].shots.length }),
  );
}

function price(style: Style, { battle, attack }: PanelView): string {
  if (battle.isAtStake) return say(style, "prompt.loss");
  // Whether the opponent has fired ahead is their secret.
  if (attack && battle.phase === "firing") return say(style, "prompt.loss-if-attacked");
  // A person may fire while this question is on the screen.
  return sentences(say(style, "prompt.too-early"), battle.clock && say(style, "prompt.counts-soon"));
}
