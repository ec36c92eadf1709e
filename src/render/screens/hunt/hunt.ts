import { bold, codeBlock } from "@discordjs/builders";
import { hitCount } from "../../../game/board/chart.ts";
import { cellName } from "../../../game/board/grid.ts";
import type { DailyResult } from "../../../game/views/standings.ts";
import { MISSILES, type Style } from "../../../game/terms.ts";
import { DAY } from "../../../game/time.ts";
import type { HuntEnding, HuntView } from "../../../game/views/match.ts";
import { alphabetOf, GLYPHS, hasEmoji } from "../../grids/symbols.ts";
import { formatId } from "../../ids.ts";
import { playerName } from "../../names.ts";
import {
  button,
  type PrivateScreen,
  privateScreen,
  type PublicScreen,
  publicScreen,
  row,
  text,
} from "../../parts.ts";
import { endingPicture } from "../../pictures/cards.ts";
import type { Picture } from "../../pictures/screen.ts";
import { seaOf } from "../../sea.ts";
import { say } from "../../text/say.ts";
import { type Aiming, aimingPrompt } from "../battle/aiming.ts";
import { shootingFigures } from "../battle/endings.ts";
import { endingControls, rematchButton, replayButton, reviewButton } from "../common/ending-controls.ts";
import type { Focus } from "../common/focus.ts";
import { refreshButton } from "../common/more.ts";
import { lastOfKind, type News, newsLines, splash } from "../battle/news.ts";
import {
  chunks,
  heading,
  marksmanship,
  moment,
  small,
  specialRules,
  totalsLine,
  withIcon,
} from "../common/phrases.ts";
import { afloatLine, playingPanel, type TurnParts } from "../battle/playing.ts";
import { playDailyButton } from "../standings/standing-lines.ts";
import { dailyCardPicture } from "../standings/shared-cards.ts";
import { altText, watersPart, withPicture } from "../common/waters.ts";

const TRAIL_WIDTH = 10;

export function huntTitle(style: Style, { daily, difficulty }: HuntView): string {
  return daily
    ? say(style, "hunt.daily-title", { day: daily.day * DAY })
    : say(style, "hunt.title", { difficulty });
}

function huntNews(style: Style, { chart, player }: HuntView): News {
  const shot = chart.shots.at(-1);
  if (!shot) {
    const begin = say(style, "hunt.begin", { count: chart.afloat.length, name: playerName(player) });
    return {
      accent: "calm",
      reports: [],
      opening: [withIcon(style, "🚀", bold(begin)), small(specialRules(style, chart.rules))],
    };
  }
  const cell = cellName(shot.cell);
  const headline =
    shot.result === "sunk"
      ? say(style, "hunt.sunk", { ship: shot.ship.name, cell })
      : shot.result === "hit"
        ? say(style, "hunt.hit", { cell })
        : say(style, "hunt.miss", { variant: splash(chart), cell });
  return {
    accent: shot.result,
    reports: [{ result: shot.result, headline, detail: lastOfKind(style, chart, shot) }],
  };
}

export function huntPanel(
  style: Style,
  view: HuntView,
  { column, isMoreOpen = false }: Focus,
  refusal: string | undefined,
): PrivateScreen {
  const { gameId: game, chart, missiles } = view;
  const aiming: Aiming = { game, turn: chart.shots.length, chart, column };
  const turn: TurnParts = {
    target: { title: bold(huntTitle(style, view)), sea: seaOf(chart, { column }) },
    news: huntNews(style, view),
    status: [say(style, "hunt.missiles-left", { count: missiles }), aimingPrompt(style, aiming)],
    footnotes: [afloatLine(style, chart)],
    aiming,
  };
  return playingPanel(style, turn, isMoreOpen, refusal);
}

export function huntScore(style: Style, { chart, difficulty }: HuntView): string {
  const { shots, sunk, afloat, rules } = chart;
  return afloat.length === 0
    ? say(style, "hunt.won-with", { used: shots.length, missiles: MISSILES[difficulty] })
    : say(style, "hunt.sank", { sunk: sunk.length, ships: rules.ships.length, hits: hitCount(chart) });
}

function dailyLines(
  style: Style,
  view: HuntView,
  { par, streak, unranked }: DailyResult,
): (string | undefined)[] {
  const { afloat, shots } = view.chart;
  return [
    par === undefined
      ? undefined
      : say(style, afloat.length === 0 && shots.length < par ? "hunt.beat-par" : "hunt.par", { par }),
    withIcon(style, "📅", say(style, "daily.streak", { days: streak })),
    small(unranked && say(style, "daily.unranked", { why: unranked })),
  ];
}

export function huntEnding(
  style: Style,
  view: HuntView,
  ending: HuntEnding,
  refusal: string | undefined,
): PrivateScreen {
  const { gameId: game, chart, daily } = view;
  const won = ending.reason === "sunk";
  const isWithheld = !ending.fleet && !won;
  const awaitsReveal = isWithheld && ending.counted;
  const outcome = say(
    style,
    won ? "hunt.victory" : ending.reason === "resigned" ? "hunt.gave-up" : "hunt.out-of-missiles",
  );
  const lastShot = ending.reason === "resigned" ? [] : newsLines(style, huntNews(style, view));
  const result = [heading(style, won ? "🏆" : "🌊", outcome), huntScore(style, view)];
  const waters = {
    title: bold(huntTitle(style, view)),
    sea: seaOf(chart, { ships: ending.fleet }),
    isOwn: !isWithheld,
  };
  const picture =
    hasEmoji(style) &&
    ((): Picture => ({
      svg: endingPicture({
        mood: won ? "victory" : "defeat",
        title: won ? say(style, "picture.victory") : outcome,
        subtitle: huntTitle(style, view),
        boards: [{ sea: waters.sea, title: "" }],
        figures: shootingFigures(style, chart),
      }),
      alt: altText(style, [...result, ...lastShot, marksmanship(style, chart)], [waters]),
    }));

  return withPicture(picture, (gallery) =>
    privateScreen(won ? "win" : "quiet", [
      gallery ?? watersPart(style, waters),
      text(...result, ...(ending.daily ? dailyLines(style, view, ending.daily) : [])),
      ...endingControls({
        again: ending.daily
          ? [button(say(style, "button.share"), formatId("shareDaily", { game }), "go")]
          : [
              rematchButton(style, game),
              ending.counted && chart.shots.length > 0 && replayButton(style, game),
            ],
        figures: [
          ...lastShot,
          !gallery && small(marksmanship(style, chart)),
          small(ending.totals ? totalsLine(style, ending.totals) : say(style, "ending.uncounted")),
          small(awaitsReveal && say(style, "hunt.withheld")),
          daily?.nextAt !== undefined && small(say(style, "daily.next", { time: moment(daily.nextAt) })),
        ],
        refusal,
        last: [ending.counted && reviewButton(style, game), awaitsReveal && refreshButton(style, game)],
      }),
      row(ending.daily && daily?.nextAt === undefined && playDailyButton(style)),
    ]),
  );
}

/** The results of the shots in the order fired, which tells nothing of where they fell. */
export function dailyShare(style: Style, view: HuntView, result: DailyResult): PublicScreen {
  const { chart, player } = view;
  const marks = chart.shots.map((shot) => GLYPHS[alphabetOf(style)][shot.result]);
  const trail = chunks(marks, TRAIL_WIDTH).map((line) => line.join(""));
  const picture =
    hasEmoji(style) && ((): Picture => dailyCardPicture(style, view, result, huntTitle(style, view)));
  return withPicture(picture, (gallery) =>
    publicScreen(chart.afloat.length === 0 ? "win" : "quiet", [
      text(
        heading(style, "🚀", say(style, "hunt.shared-title", { name: playerName(player) })),
        small(huntTitle(style, view)),
        huntScore(style, view),
        ...dailyLines(style, view, result),
      ),
      gallery ??
        text(small(say(style, "hunt.trail")), ...(hasEmoji(style) ? trail : [codeBlock(trail.join("\n"))])),
      row(playDailyButton(style)),
    ]),
  );
}
