import { element } from "./dom.ts";

const STYLES: Readonly<Record<string, Intl.DateTimeFormatOptions>> = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};

const UNITS = [
  ["year", 31_536_000],
  ["month", 2_592_000],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** A moment in one of Discord's timestamp styles, of which "R" is relative. */
export function drawTime(ms: number, style: string, locale: string, className: string): HTMLTimeElement {
  const date = new Date(ms);
  const isRelative = style === "R";
  const text = isRelative ? fromNow(date, locale) : date.toLocaleString(locale, STYLES[style]);
  return element(
    "time",
    { class: className, lang: locale, datetime: date.toISOString(), "data-relative": isRelative },
    text,
  );
}

export function refreshRelativeTimes(): void {
  for (const time of document.querySelectorAll<HTMLTimeElement>("time[data-relative]")) {
    const text = fromNow(new Date(time.dateTime), time.lang);
    if (time.textContent !== text) time.textContent = text;
  }
}

function fromNow(date: Date, locale: string): string {
  const seconds = (date.getTime() - Date.now()) / 1000;
  const [unit, length] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / length), unit);
}
