import { PUZZLE_SIZES, SPARE_MISSILES, type Style } from "../../../game/terms.ts";
import { DAY } from "../../../game/time.ts";
import type { PuzzleRulesView } from "../../../game/views/puzzle.ts";
import { paint } from "../../grids/paint.ts";
import { formatId } from "../../ids.ts";
import { button, type PrivateScreen, privateScreen, row, text } from "../../parts.ts";
import { say } from "../../text/say.ts";
import { heading, small } from "../common/phrases.ts";
import { hintLines, seaOfHint } from "./phrases.ts";

/** It comes before every puzzle, since the clock starts with the grid. */
export function puzzleRules(style: Style, { example, daily }: PuzzleRulesView): PrivateScreen {
  const start = formatId("start", { request: { mode: "daily", hasReadRules: true } });
  const sizes = PUZZLE_SIZES.map((size) =>
    button(`${size}×${size}`, formatId("start", { request: { mode: "puzzle", size } }), "go"),
  );
  return privateScreen("calm", [
    text(
      heading(style, "🧩", say(style, daily ? "puzzle.daily" : "puzzle.practice")),
      small(daily && say(style, "puzzle.edition", { day: daily.day * DAY, size: daily.size })),
      say(style, "puzzle.pitch"),
    ),
    text(paint(style, seaOfHint(example))),
    text(...hintLines(style, example)),
    text(small(say(style, "puzzle.ships"))),
    text(small(say(style, "puzzle.spares", { count: SPARE_MISSILES }))),
    text(small(say(style, daily ? "puzzle.ranking" : "puzzle.pick-size"))),
    daily ? row(button(say(style, "button.start-puzzle"), start, "go")) : row(...sizes),
  ]);
}
