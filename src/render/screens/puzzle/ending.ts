import { bold, inlineCode } from "@discordjs/builders";
import { cellName } from "../../../game/board/grid.ts";
import type { Style } from "../../../game/terms.ts";
import type { PuzzleEnding, PuzzleView } from "../../../game/views/puzzle.ts";
import { hasEmoji } from "../../grids/symbols.ts";
import { formatId } from "../../ids.ts";
import { playerName, unmarked } from "../../names.ts";
import {
  button,
  type PrivateScreen,
  privateScreen,
  type PublicScreen,
  publicScreen,
  row,
  section,
  text,
} from "../../parts.ts";
import { panelPicture } from "../../pictures/boards.ts";
import { endingPicture, type Figure } from "../../pictures/cards.ts";
import type { Picture } from "../../pictures/screen.ts";
import { seaOf } from "../../sea.ts";
import { list, say } from "../../text/say.ts";
import { afloatLine } from "../battle/playing.ts";
import { refreshButton } from "../common/more.ts";
import {
  dotted,
  duration,
  heading,
  large,
  moment,
  seasonPointsLine,
  small,
  withIcon,
} from "../common/phrases.ts";
import { altText, watersPart, withPicture } from "../common/waters.ts";
import { playDailyButton } from "../standings/standing-lines.ts";
import { hintLines, puzzleTitle, seaOfHint } from "./phrases.ts";

const MOVES = {
  emoji: { sunk: "💥", miss: "💦", hint: "⭐" },
  text: { sunk: "#", miss: "o", hint: "*" },
} as const;

function score(style: Style, { chart, sparesUsed }: PuzzleView, { reason, seconds }: PuzzleEnding): string {
  const time = duration(style, seconds);
  return reason === "sunk"
    ? say(style, "puzzle.solved-in", { time, spares: sparesUsed })
    : say(style, "puzzle.sank", { time, sunk: chart.sunk.length, ships: chart.rules.ships.length });
}

function standing(
  style: Style,
  { daily }: PuzzleView,
  { daily: result }: PuzzleEnding,
): (string | undefined)[] {
  if (!daily || !result) return [];
  const { place, nextAt } = daily;
  const where = place && say(style, nextAt === undefined ? "puzzle.final-place" : "puzzle.place", place);
  return [
    where && withIcon(style, "🏅", where),
    withIcon(style, "📅", say(style, "daily.streak", { days: result.streak })),
    small(result.unranked && !place && say(style, "daily.unranked", { why: result.unranked })),
  ];
}

function figures(style: Style, { sparesUsed, chart }: PuzzleView, { seconds }: PuzzleEnding): Figure[] {
  return [
    { value: duration(style, seconds), label: say(style, "puzzle.figure-time") },
    { value: `${chart.sunk.length}/${chart.rules.ships.length}`, label: say(style, "puzzle.figure-sunk") },
    { value: String(sparesUsed), label: say(style, "puzzle.figure-spares", { count: sparesUsed }) },
  ];
}

export function puzzleEnding(
  style: Style,
  view: PuzzleView,
  ending: PuzzleEnding,
  refusal: string | undefined,
): PrivateScreen {
  const { gameId: game, chart, daily } = view;
  const { reason, fleet, lesson } = ending;
  const won = reason === "sunk";
  const isWithheld = !fleet && !won;
  const outcome = say(style, "puzzle.outcome", { reason: won || reason === "resigned" ? reason : "lost" });
  const headline = heading(style, won ? "🏆" : "🌊", outcome);
  const sea = seaOf(chart, { ships: fleet });
  const waters = {
    title: bold(puzzleTitle(style, view)),
    sea: isWithheld ? sea : { ...sea, numbers: undefined },
    isOwn: true,
  };
  const picture =
    hasEmoji(style) &&
    ((): Picture => ({
      svg: endingPicture({
        mood: won ? "victory" : "defeat",
        title: outcome,
        subtitle: puzzleTitle(style, view),
        boards: [{ sea: waters.sea, title: "" }],
        figures: figures(style, view, ending),
      }),
      alt: altText(style, [headline, score(style, view, ending)], [waters]),
    }));
  const share = button(say(style, "button.share"), formatId("shareDaily", { game }), "go");

  // `Share` keeps out of the last two rows, where a double tap on the last shot would fall.
  return withPicture(picture, (gallery) =>
    privateScreen(won ? "win" : "quiet", [
      gallery ?? watersPart(style, waters),
      ending.daily ? section([headline], share) : text(headline),
      text(
        score(style, view, ending),
        ...standing(style, view, ending),
        small(seasonPointsLine(style, ending.seasonPoints)),
      ),
      text(
        lesson &&
          say(style, "puzzle.lesson", { missed: cellName(lesson.missed), cell: cellName(lesson.hint.cell) }),
        small(isWithheld && say(style, "puzzle.withheld")),
        daily?.nextAt !== undefined && small(say(style, "daily.next", { time: moment(daily.nextAt) })),
      ),
      text(refusal),
      row(
        lesson && button(say(style, "button.lesson"), formatId("lesson", { game })),
        button(say(style, "button.practice"), formatId("practice", { game }), "main"),
        isWithheld && refreshButton(style, game),
      ),
      row(daily && daily.nextAt === undefined && playDailyButton(style)),
    ]),
  );
}

/** The grid as it stood before the last miss. */
export function lessonScreen(
  style: Style,
  { missed, hint }: NonNullable<PuzzleEnding["lesson"]>,
): PrivateScreen {
  const title = say(style, "puzzle.lesson-title", { cell: cellName(missed) });
  const waters = { title: bold(title), sea: seaOfHint(hint) };
  const picture =
    hasEmoji(style) &&
    ((): Picture => ({
      svg: panelPicture({ sea: waters.sea, title: unmarked(title), fleet: hint.chart.rules.ships }),
      alt: altText(style, [], [waters]),
    }));
  return withPicture(picture, (gallery) =>
    privateScreen("calm", [
      gallery ?? watersPart(style, waters),
      text(...hintLines(style, hint), small(afloatLine(style, hint.chart))),
    ]),
  );
}

/** What each move did, in order, tells nothing of where any ship lies, or of how long it is. */
export function puzzleShare(style: Style, view: PuzzleView, ending: PuzzleEnding): PublicScreen {
  const { player, moves, chart, sparesUsed } = view;
  const won = ending.reason === "sunk";
  const title = say(style, "puzzle.shared", {
    name: playerName(player),
    result: won ? (sparesUsed === 0 ? "flawless" : "solved") : "lost",
  });
  const trail =
    style.theme === "words"
      ? list(
          style,
          moves.map((move) => say(style, "puzzle.move", { move })),
        )
      : hasEmoji(style)
        ? large(moves.map((move) => MOVES.emoji[move]).join(""))
        : inlineCode(moves.map((move) => MOVES.text[move]).join(" "));
  return publicScreen(won ? "win" : "quiet", [
    text(
      heading(style, "🧩", title),
      small(dotted(puzzleTitle(style, view), `${chart.rules.size}×${chart.rules.size}`)),
    ),
    text(moves.length > 0 && trail, score(style, view, ending), ...standing(style, view, ending)),
    row(playDailyButton(style)),
  ]);
}
