import { bold, codeBlock } from "@discordjs/builders";
import { hitCount } from "../../game/chart.ts";
import { cellName } from "../../game/grid.ts";
import { MISSILES, type Style } from "../../game/terms.ts";
import { DAY } from "../../game/time.ts";
import type { DailyResult, HuntEnding, HuntView } from "../../game/views.ts";
import { paint } from "../grids/paint.ts";
import { GLYPHS } from "../grids/symbols.ts";
import { formatId } from "../ids.ts";
import { playerName } from "../names.ts";
import {
  type Button,
  button,
  type Part,
  type PrivateScreen,
  privateScreen,
  type PublicScreen,
  publicScreen,
  row,
  text,
} from "../parts.ts";
import { seaOf } from "../sea.ts";
import { say } from "../text/say.ts";
import { type Aiming, aimingControls, aimingPrompt } from "./aiming.ts";
import { type Announcement, lastOfKind, SHOT_ICONS, splash } from "./announcements.ts";
import {
  chunks,
  fleetList,
  heading,
  large,
  marksmanship,
  relative,
  sentences,
  small,
  specialRules,
  totalsLine,
  withIcon,
} from "./phrases.ts";

const TRAIL_WIDTH = 10;

export function huntTitle(style: Style, { daily, difficulty }: HuntView): string {
  return daily
    ? say(style, "hunt.daily-title", { day: daily.day * DAY })
    : say(style, "hunt.title", { difficulty });
}

function announceShot(style: Style, { chart, player }: HuntView): Announcement {
  const shot = chart.shots.at(-1);
  if (!shot) {
    const headline = withIcon(
      style,
      "🚀",
      say(style, "hunt.begin", { count: chart.afloat.length, name: playerName(player) }),
    );
    return { accent: "calm", headline, details: [specialRules(style, chart.rules)] };
  }
  const cell = cellName(shot.cell);
  const words =
    shot.result === "sunk"
      ? say(style, "hunt.sunk", { ship: shot.ship.name, cell })
      : shot.result === "hit"
        ? say(style, "hunt.hit", { cell })
        : say(style, "hunt.miss", { variant: splash(chart), cell });
  return {
    accent: shot.result,
    headline: withIcon(style, SHOT_ICONS[shot.result], words),
    details: [lastOfKind(style, chart, shot)],
  };
}

export function huntPanel(
  style: Style,
  view: HuntView,
  column: number | undefined,
  notice: Part | undefined,
): PrivateScreen {
  const { gameId: game, chart, missiles } = view;
  const aiming: Aiming = { game, turn: chart.shots.length, chart, canFire: true, column };
  const { accent, headline, details } = announceShot(style, view);
  return privateScreen(accent, [
    text(large(headline), ...details),
    text(bold(huntTitle(style, view)), paint(style, seaOf(chart, { column }))),
    text(
      sentences(say(style, "hunt.missiles-left", { count: missiles }), aimingPrompt(style, aiming)),
      small(say(style, "firing.afloat", { fleet: fleetList(style, chart.afloat) })),
    ),
    notice,
    ...aimingControls(style, aiming),
  ]);
}

function score(style: Style, { chart, difficulty }: HuntView): string {
  const { shots, sunk, afloat, rules } = chart;
  return afloat.length === 0
    ? say(style, "hunt.won-with", { used: shots.length, missiles: MISSILES[difficulty] })
    : say(style, "hunt.sank", { sunk: sunk.length, ships: rules.ships.length, hits: hitCount(chart) });
}

function dailyLines(style: Style, view: HuntView, { par, streak }: DailyResult): string[] {
  const beatPar = view.chart.afloat.length === 0 && view.chart.shots.length < par;
  return [
    say(style, beatPar ? "hunt.beat-par" : "hunt.par", { par }),
    withIcon(style, "📅", say(style, "hunt.streak", { days: streak })),
  ];
}

function todaysHunt(style: Style): Button {
  return button(say(style, "button.play-daily"), formatId("start", { request: { mode: "daily" } }), "main");
}

export function huntEnding(
  style: Style,
  view: HuntView,
  ending: HuntEnding,
  notice: Part | undefined,
): PrivateScreen {
  const { gameId: game, chart, daily } = view;
  const won = ending.reason === "sunk";
  const isWithheld = !ending.fleet && !won;
  const title = won
    ? heading(style, "🏆", say(style, "hunt.victory"))
    : heading(
        style,
        "🌊",
        ending.reason === "resigned" ? say(style, "hunt.gave-up") : say(style, "hunt.out-of-missiles"),
      );
  const { headline, details } = announceShot(style, view);
  const lastShot = ending.reason === "resigned" ? [] : [headline, ...details];

  return privateScreen(won ? "win" : "quiet", [
    text(title, ...lastShot),
    text(bold(huntTitle(style, view)), paint(style, seaOf(chart, { ships: ending.fleet }))),
    text(
      score(style, view),
      small(marksmanship(style, chart)),
      ...(ending.daily ? dailyLines(style, view, ending.daily) : []),
      ending.totals ? totalsLine(style, ending.totals) : small(say(style, "ending.uncounted")),
      small(isWithheld && say(style, "hunt.withheld")),
      daily?.nextAt !== undefined && small(say(style, "hunt.next-daily", { time: relative(daily.nextAt) })),
    ),
    notice,
    row(
      ending.daily
        ? button(say(style, "button.share"), formatId("shareDaily", { game }), "go")
        : button(say(style, "button.rematch"), formatId("rematch", { game }), "go"),
      button(say(style, "button.review"), formatId("review", { game }), "plain", chart.shots.length > 0),
      isWithheld && button(say(style, "button.refresh"), formatId("look", { game })),
    ),
    row(ending.daily && daily?.nextAt === undefined && todaysHunt(style)),
  ]);
}

/** The results of the shots in the order fired, which tells nothing of where they fell. */
export function dailyShare(style: Style, view: HuntView, result: DailyResult): PublicScreen {
  const { chart, player } = view;
  const marks = chart.shots.map((shot) => GLYPHS[style.theme][shot.result]);
  const trail = chunks(marks, TRAIL_WIDTH).map((line) => line.join(""));
  return publicScreen(chart.afloat.length === 0 ? "win" : "quiet", [
    text(
      heading(style, "🚀", say(style, "hunt.shared-title", { name: playerName(player) })),
      small(huntTitle(style, view)),
      score(style, view),
      ...dailyLines(style, view, result),
    ),
    text(
      small(say(style, "hunt.trail")),
      ...(style.theme === "text" ? [codeBlock(trail.join("\n"))] : trail),
    ),
    row(todaysHunt(style)),
  ]);
}
