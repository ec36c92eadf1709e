import { bold } from "@discordjs/builders";
import { cellName } from "../../../game/board/grid.ts";
import { SPARE_MISSILES, type Style } from "../../../game/terms.ts";
import type { PuzzleView } from "../../../game/views/puzzle.ts";
import { formatId } from "../../ids.ts";
import { button, type PrivateScreen } from "../../parts.ts";
import { seaOf } from "../../sea.ts";
import { say } from "../../text/say.ts";
import { type Aiming, aimingPrompt } from "../battle/aiming.ts";
import type { News } from "../battle/news.ts";
import { afloatLine, playingPanel, type TurnParts } from "../battle/playing.ts";
import type { Focus } from "../common/focus.ts";
import { dotted } from "../common/phrases.ts";
import { hintLines, puzzleTitle, seaOfHint } from "./phrases.ts";

function puzzleNews(style: Style, { chart, hint, moves }: PuzzleView): News {
  const shot = chart.shots.at(-1);
  if (hint) {
    const missed =
      shot && moves.at(-1) === "miss" && say(style, "puzzle.miss", { cell: cellName(shot.cell) });
    const [certain, reason] = hintLines(style, hint);
    return { accent: missed ? "miss" : "win", reports: [], opening: [dotted(missed, certain), reason] };
  }
  if (!shot) return { accent: "calm", reports: [], opening: [say(style, "puzzle.begin")] };
  const cell = cellName(shot.cell);
  const headline =
    shot.result === "sunk"
      ? say(style, "puzzle.sunk", { length: shot.ship.length, cell })
      : say(style, "puzzle.miss", { cell });
  return { accent: shot.result === "sunk" ? "ready" : "miss", reports: [{ result: shot.result, headline }] };
}

export function puzzlePanel(
  style: Style,
  view: PuzzleView,
  { column, isMoreOpen = false }: Focus,
  refusal: string | undefined,
): PrivateScreen {
  const { gameId: game, chart, hint } = view;
  const [turn, spares] = [chart.shots.length, SPARE_MISSILES - view.sparesUsed];
  const aiming: Aiming = { game, turn, chart, column };
  const sea = seaOf(chart, { column });
  const parts: TurnParts = {
    target: { title: bold(puzzleTitle(style, view)), sea: { ...sea, hint: hint && seaOfHint(hint).hint } },
    news: puzzleNews(style, view),
    status: [say(style, "puzzle.spares-left", { count: spares }), aimingPrompt(style, aiming)],
    footnotes: [style.theme !== "words" && !hint && say(style, "puzzle.key"), afloatLine(style, chart)],
    aiming,
    hint:
      spares > 0 &&
      !hint &&
      column === undefined &&
      button(say(style, "button.hint"), formatId("hint", { game, turn })),
  };
  return playingPanel(style, parts, isMoreOpen, refusal);
}
