import { HeadingLevel, heading as markHeading, subtext, time, TimestampStyles } from "@discordjs/builders";
import { type Chart, hitCount } from "../../../game/board/chart.ts";
import { countKinds, type Ruleset, type ShipKind } from "../../../game/board/rules.ts";
import type { Totals } from "../../../game/views/standings.ts";
import type { Style } from "../../../game/terms.ts";
import type { Pace } from "../../../game/time.ts";
import { hasEmoji } from "../../grids/symbols.ts";
import type { Nothing } from "../../parts.ts";
import { list, say } from "../../text/say.ts";

export const MEDALS = ["🥇", "🥈", "🥉"];

/** Puts an emoji before some words, unless the theme is for those who cannot use emoji. */
export function withIcon(style: Style, icon: string, words: string): string {
  return hasEmoji(style) ? `${icon} ${words}` : words;
}

export function heading(style: Style, icon: string, words: string): string {
  return large(withIcon(style, icon, words));
}

export function large(words: string): string {
  return markHeading(words, HeadingLevel.Three);
}

export function small(words: string | Nothing): string | undefined {
  return words ? subtext(words) : undefined;
}

export function dotted(...items: (string | Nothing)[]): string {
  return items.filter(Boolean).join(" · ");
}

/** Whole sentences, one after another on a line. */
export function sentences(...items: (string | Nothing)[]): string {
  return items.filter(Boolean).join(" ");
}

export function share(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

export function signOf(change: number): string {
  return change < 0 ? "−" : "+";
}

/** Discord draws it as "in 5 minutes", in the reader's language. */
export function relative(at: number): string {
  return time(Math.ceil(at / 1000), TimestampStyles.RelativeTime);
}

const CLOCK_FACES = {
  blitz: TimestampStyles.MediumTime,
  live: TimestampStyles.ShortTime,
  slow: TimestampStyles.ShortDateShortTime,
} as const;

/** "12:05 (in 5 minutes)", as exactly as the pace needs. A relative time alone does not count down on phones. */
export function moment(at: number, pace: Pace = "live"): string {
  return `${time(Math.ceil(at / 1000), CLOCK_FACES[pace])} (${relative(at)})`;
}

/** "1:23" or "2:01:23", and in words for a screen reader, which would take those for times of day. */
export function duration(style: Style, total: number): string {
  const [minutes, seconds] = [Math.floor(total / 60), total % 60];
  if (style.theme === "words") return say(style, "puzzle.duration", { minutes, seconds });
  const [first, ...rest] =
    minutes < 60 ? [minutes, seconds] : [Math.floor(minutes / 60), minutes % 60, seconds];
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}

export function dateAndTime(at: number): string {
  return time(Math.ceil(at / 1000), TimestampStyles.LongDateShortTime);
}

/** "Carrier (5), 2 Destroyers (2)" */
export function fleetList(style: Style, ships: readonly ShipKind[]): string {
  const kinds = countKinds(ships).map(({ kind: { name, length }, count }) =>
    say(style, "fleet.kind", { ship: name, count, length }).replaceAll(" ", "\u00a0"),
  );
  return list(style, kinds);
}

/** What sets a ruleset apart from the plain game. */
export function specialRules(style: Style, { oneHitSinks, mayTouch, marksWater }: Ruleset): string {
  return sentences(
    oneHitSinks && say(style, "rules.one-hit-sinks"),
    !mayTouch && say(style, "rules.no-touching"),
    marksWater && say(style, "rules.marks-water"),
  );
}

export function fleetAndRules(style: Style, rules: Ruleset): string {
  return sentences(
    say(style, "rules.fleet", { fleet: fleetList(style, rules.ships) }),
    specialRules(style, rules),
  );
}

export function marksmanship(style: Style, chart: Chart): string {
  const shots = chart.shots.length;
  return say(style, "record.marksmanship", { shots, accuracy: share(hitCount(chart), shots) });
}

export function totalsLine(style: Style, { played, won }: Totals): string {
  return say(style, "record.totals", { played, won, lost: played - won });
}

export function seasonPointsLine(style: Style, points: number | undefined): string | undefined {
  return points ? say(style, "record.season-points", { points }) : undefined;
}

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
