import { type Chart, hitCount } from "../game/chart.ts";
import { countKinds, type Ruleset, type ShipKind } from "../game/rules.ts";
import type { Totals } from "../game/standings.ts";
import type { Theme } from "../game/terms.ts";
import { DAY, HOUR, MINUTE } from "../game/time.ts";
import type { Nothing } from "./parts.ts";

/** Puts an emoji before some words, unless the theme is for those who cannot use emoji. */
export function withIcon(theme: Theme, icon: string, words: string): string {
  return theme === "emoji" ? `${icon} ${words}` : words;
}

export function heading(theme: Theme, icon: string, words: string): string {
  return `### ${withIcon(theme, icon, words)}`;
}

export function small(words: string | Nothing): string | undefined {
  return words ? `-# ${words}` : undefined;
}

export function dotted(...items: (string | Nothing)[]): string {
  return items.filter(Boolean).join(" · ");
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function percent(part: number, whole = 1): string {
  return `${whole === 0 ? 0 : Math.round((100 * part) / whole)}%`;
}

export function signed(change: number): string {
  return `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
}

/** Discord draws it as "in 5 minutes", and keeps it current. */
export function relative(time: number): string {
  return `<t:${Math.ceil(time / 1000)}:R>`;
}

export function duration(span: number): string {
  if (span > 2 * DAY) return counted(span / DAY, "day");
  return span >= HOUR ? counted(span / HOUR, "hour") : counted(span / MINUTE, "minute");
}

const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/** Not a Discord timestamp, since that would show the reader's day rather than the UTC one. */
export function dateOf(day: number): string {
  const date = new Date(day * DAY);
  return `${date.getUTCDate()} ${MONTHS[date.getUTCMonth()]} ${date.getUTCFullYear()}`;
}

/** "Carrier (5), 2 Destroyers (2)" */
export function fleetList(ships: readonly ShipKind[]): string {
  return countKinds(ships)
    .map(({ kind, count }) =>
      `${count === 1 ? kind.name : counted(count, kind.name)} (${kind.length})`.replaceAll(" ", "\u00a0"),
    )
    .join(", ");
}

/** "Carrier", or where there are several, "Destroyer 2". */
export function shipLabel(rules: Ruleset, index: number): string {
  const name = rules.ships[index]?.name ?? "ship";
  const kin = rules.ships.flatMap((ship, position) => (ship.name === name ? [position] : []));
  return kin.length === 1 ? name : `${name} ${kin.indexOf(index) + 1}`;
}

/** "the Carrier", but "Destroyer 2". */
export function theShip(rules: Ruleset, index: number): string {
  const label = shipLabel(rules, index);
  return /\d$/.test(label) ? label : `the ${label}`;
}

/** What sets a ruleset apart from the plain game. */
export function specialRules({ oneHitSinks, mayTouch, marksWater }: Ruleset): string {
  return [
    oneHitSinks && "One hit sinks a whole ship and scores a point.",
    !mayTouch && "Ships never touch, not even at a corner.",
    marksWater && "The water round a sunk ship is marked.",
  ]
    .filter(Boolean)
    .join(" ");
}

export function marksmanship(chart: Chart): string {
  const shots = chart.shots.length;
  return dotted(counted(shots, "shot"), `${percent(hitCount(chart), shots)} accuracy`);
}

export function totalsLine({ played, won }: Totals): string {
  return dotted(`${played} played`, `${won} won`, `${played - won} lost`);
}

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
