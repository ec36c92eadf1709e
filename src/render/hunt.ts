import { hitCount } from "../game/chart.ts";
import { cellName } from "../game/grid.ts";
import { MISSILES } from "../game/terms.ts";
import type { DailyResult, HuntEnding, HuntView } from "../game/views.ts";
import { type Aiming, aimingControls, aimingPrompt } from "./aiming.ts";
import { type Announcement, lastOfKind, SHOT_ICONS, splash } from "./announcements.ts";
import { formatId } from "./ids.ts";
import { capitalised, playerName } from "./names.ts";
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
} from "./parts.ts";
import {
  chunks,
  counted,
  dateOf,
  fleetList,
  heading,
  marksmanship,
  relative,
  small,
  specialRules,
  totalsLine,
  withIcon,
} from "./phrases.ts";
import { GLYPHS } from "./symbols.ts";
import { drawWaters } from "./waters.ts";

const TRAIL_WIDTH = 10;

export function huntTitle({ daily, difficulty }: HuntView): string {
  return daily ? `Daily hunt, ${dateOf(daily.day)}` : `${capitalised(difficulty)} hunt`;
}

function announceShot({ chart, theme, player }: HuntView): Announcement {
  const shot = chart.shots.at(-1);
  if (!shot) {
    const headline = withIcon(theme, "🚀", `Find all ${chart.afloat.length} ships, ${playerName(player)}`);
    return { accent: "calm", headline, details: [specialRules(chart.rules)] };
  }
  const cell = cellName(shot.cell);
  const words =
    shot.result === "sunk"
      ? `You sank a ${shot.ship.name.toUpperCase()} at ${cell}!`
      : shot.result === "hit"
        ? `HIT! You strike at ${cell}`
        : `${splash(chart)} You miss at ${cell}`;
  return {
    accent: shot.result,
    headline: withIcon(theme, SHOT_ICONS[shot.result], words),
    details: [lastOfKind(chart, shot)],
  };
}

export function huntPanel(
  view: HuntView,
  column: number | undefined,
  notice: Part | undefined,
): PrivateScreen {
  const { gameId: game, chart, theme, missiles } = view;
  const aiming: Aiming = { game, turn: chart.shots.length, chart, canFire: true, column };
  const { accent, headline, details } = announceShot(view);
  return privateScreen(accent, [
    text(`### ${headline}`, ...details),
    text(`**${huntTitle(view)}**`, drawWaters(theme, chart, { aimedColumn: column })),
    text(
      `**${counted(missiles, "missile")} left.** ${aimingPrompt(aiming)}`,
      small(`Afloat: ${fleetList(chart.afloat)}`),
    ),
    notice,
    ...aimingControls(aiming),
  ]);
}

function score({ chart, difficulty }: HuntView): string {
  const { shots, sunk, afloat, rules } = chart;
  return afloat.length === 0
    ? `Won with **${shots.length}** of ${MISSILES[difficulty]} missiles`
    : `Sank **${sunk.length}** of ${rules.ships.length} ships, with ${counted(hitCount(chart), "hit")}`;
}

function dailyLines(view: HuntView, { par, streak }: DailyResult): string[] {
  const beatPar = view.chart.afloat.length === 0 && view.chart.shots.length < par;
  return [
    beatPar ? `That beats the Admiral's **${par}**!` : `The Admiral needs **${par}** missiles`,
    withIcon(view.theme, "📅", `Streak: **${counted(streak, "day")}**`),
  ];
}

function todaysHunt(): Button {
  return button("Play today's hunt", formatId("start", { order: { mode: "daily" } }), "main");
}

export function huntEnding(view: HuntView, ending: HuntEnding, notice: Part | undefined): PrivateScreen {
  const { gameId: game, chart, theme, daily } = view;
  const won = ending.reason === "sunk";
  const isWithheld = !ending.fleet && !won;
  const title = won
    ? heading(theme, "🏆", "VICTORY! All sunk")
    : heading(theme, "🌊", ending.reason === "resigned" ? "You gave up the hunt" : "Out of missiles");
  const { headline, details } = announceShot(view);
  const lastShot = ending.reason === "resigned" ? [] : [headline, ...details];

  return privateScreen(won ? "win" : "quiet", [
    text(title, ...lastShot),
    text(`**${huntTitle(view)}**`, drawWaters(theme, chart, { ships: ending.fleet })),
    text(
      score(view),
      small(marksmanship(chart)),
      ...(ending.daily ? dailyLines(view, ending.daily) : []),
      ending.totals ? totalsLine(ending.totals) : small("This game is not counted."),
      small(isWithheld && "The fleet stays hidden until the day is over. Refresh shows it then."),
      daily?.nextAt !== undefined && small(`Next daily hunt: ${relative(daily.nextAt)}`),
    ),
    notice,
    row(
      ending.daily
        ? button("Share", formatId("shareDaily", { game }), "go")
        : button("Rematch", formatId("rematch", { game }), "go"),
      button("Review", formatId("review", { game }), "plain", chart.shots.length > 0),
      isWithheld && button("Refresh", formatId("look", { game })),
    ),
    row(ending.daily && daily?.nextAt === undefined && todaysHunt()),
  ]);
}

/** The results of the shots in the order fired, which tells nothing of where they fell. */
export function dailyShare(view: HuntView, result: DailyResult): PublicScreen {
  const { chart, theme, player } = view;
  const marks = chart.shots.map((shot) => GLYPHS[theme][shot.result]);
  const trail = chunks(marks, TRAIL_WIDTH).map((line) => line.join(""));
  return publicScreen(chart.afloat.length === 0 ? "win" : "quiet", [
    text(
      heading(theme, "🚀", `${playerName(player)}'s hunt`),
      small(huntTitle(view)),
      score(view),
      ...dailyLines(view, result),
    ),
    text(small("Each missile, in the order fired"), ...(theme === "text" ? ["```", ...trail, "```"] : trail)),
    row(todaysHunt()),
  ]);
}
