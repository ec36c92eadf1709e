import type { Chrono } from "chrono-node";

type Respelling = readonly [from: RegExp, to: string];

/** How a language's typed times are read. */
export interface TimeWords {
  /** chrono's, one for each dialect that writes dates its own way. They are loaded when first needed. */
  readonly parsers: () => Promise<readonly Chrono[]>;
  /** In order, they put what people type into words that a parser knows. */
  readonly respellings: readonly Respelling[];
  /** The "last" of "last Friday", which chrono's result does not show. */
  readonly bygone: RegExp;
}

/** "20h30" and "20 h", unless they follow the language's word for "in". */
export function hoursWith(unit: string, within: string): Respelling[] {
  const hour = `(?<!(?:^| )(?:${within}) )(?<![\\d:.])(\\d\\d?)`;
  return [
    [new RegExp(`${hour}[:.](\\d\\d) ?(?:${unit})(?!\\p{L})`, "iu"), "$1:$2"],
    [new RegExp(`${hour} ?(?:${unit}) ?(\\d\\d)(?![\\d./])`, "iu"), "$1:$2"],
    [new RegExp(`${hour} ?(?:${unit})(?!\\p{L})`, "iu"), "$1:00"],
  ];
}

/** "8 in the evening" and "9 in the morning". Twelve at night, or one, is neither. */
export function halvesOfDay(morning: string, afternoon: string, night: string): Respelling[] {
  const after = (hours: string, words: string): RegExp =>
    new RegExp(`(?<=(?<![\\d:])(?:${hours})(?::\\d\\d)?) (?:${words})(?!\\p{L})`, "iu");
  return [
    [after("[1-9]|1[01]", morning), "am"],
    [after("[1-9]|1[01]", afternoon), "pm"],
    [after("[6-9]|1[01]", night), "pm"],
  ];
}

/** "15.1." before an hour. */
export const DOTTED_DATE: Respelling = [/(?<![\d.])(\d\d?)\.(\d\d?)\.?(?=,? (?:\p{L}+ )?\d\d?\b)/u, "$1/$2"];

/** chrono joins a day to its hour only over a space. */
export const COMMAS: Respelling = [/,(?= )|(?<=\p{L}{2})\.(?= )/gu, ""];
