import { type DailyResult, SECTIONS, type StatsView, type Tally } from "../../../game/views/standings.ts";
import type { Style } from "../../../game/terms.ts";
import type { HuntView } from "../../../game/views/match.ts";
import { unmarked } from "../../names.ts";
import { dailyPicture, type Figure, type RecordLine, statsPicture } from "../../pictures/cards.ts";
import type { Picture } from "../../pictures/screen.ts";
import { drawnName } from "../../pictures/names.ts";
import { list, say } from "../../text/say.ts";
import { share } from "../common/phrases.ts";
import { altText } from "../common/waters.ts";

function figure(style: Style, value: number, label: string): Figure {
  return { value: say(style, "card.number", { value }), label };
}

function percentage(style: Style, part: number, whole: number, label: string): Figure {
  return { value: say(style, "figure.percent", { share: share(part, whole) }), label };
}

/** Every mode together. */
export function overall({ tallies }: StatsView): Pick<Tally, "played" | "won" | "shots" | "hits"> {
  const total = (field: "played" | "won" | "shots" | "hits"): number =>
    SECTIONS.reduce((sum, section) => sum + (tallies[section]?.[field] ?? 0), 0);
  return { played: total("played"), won: total("won"), shots: total("shots"), hits: total("hits") };
}

export function statsCardPicture(style: Style, view: StatsView): Picture {
  const { player, standing, tallies } = view;
  const { played, won, shots, hits } = overall(view);
  const figures = [
    standing
      ? figure(style, standing.rating, say(style, "card.rating"))
      : figure(style, played, say(style, "card.games", { count: played })),
    percentage(style, won, played, say(style, "card.win-rate")),
    percentage(style, hits, shots, say(style, "figure.accuracy")),
  ];
  const records = SECTIONS.flatMap((section): RecordLine[] => {
    const tally = tallies[section];
    if (!tally) return [];
    const label = unmarked(say(style, "stats.section", { section }));
    return [
      { ...tally, label, summary: say(style, "card.won-of", { won: tally.won, played: tally.played }) },
    ];
  });
  const subtitle = say(style, "card.record");
  const lines = [
    subtitle,
    ...figures.map(({ label, value }) => `${label}: ${value}`),
    ...records.map(({ label, summary }) => `${label}: ${summary}`),
  ];
  return {
    svg: statsPicture({ title: drawnName(player), subtitle, figures, records }),
    alt: altText(style, lines, []),
  };
}

/** It shows what each missile did, and nothing of where it fell. */
export function dailyCardPicture(
  style: Style,
  { chart, player }: HuntView,
  { par, streak }: DailyResult,
  subtitle: string,
): Picture {
  const results = chart.shots.map(({ result }) => result);
  const svg = dailyPicture({
    mood: chart.afloat.length === 0 ? "victory" : "defeat",
    title: drawnName(player),
    subtitle,
    figures: [
      figure(style, results.length, say(style, "card.missiles", { count: results.length })),
      ...(par === undefined ? [] : [figure(style, par, say(style, "card.par"))]),
      figure(style, streak, say(style, "card.streak")),
    ],
    results,
    caption: say(style, "hunt.trail"),
  });
  const told = results.map((result) => say(style, "card.result", { result }));
  return { svg, alt: say(style, "card.trail-alt", { results: list(style, told) }) };
}
