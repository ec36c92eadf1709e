import type { Chrono } from "chrono-node";

type Respelling = readonly [from: RegExp, to: string];

/**
 * `night` follows its day, as in "Friday night". `eitherNight` may also lead up to it, as in "Friday at 1 at night".
 */
export type PartOfDay = "morning" | "afternoon" | "evening" | "night" | "eitherNight";

/** `coming` is a weekday that is not today. */
export type Mark = PartOfDay | "weekly" | "coming";

/** How a language's typed times are read. */
export interface TimeWords {
  /** chrono's, one for each dialect that writes dates its own way. They are loaded when first needed. */
  readonly parsers: () => Promise<readonly Chrono[]>;
  /** In order, they put what people type into words that a parser knows. */
  readonly respellings: readonly Respelling[];
  /** What chrono would misread or not know. In order, they are taken out of the respelled text and noted. */
  readonly marks: readonly (readonly [Mark, RegExp])[];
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

/** Any of these as whole words, which `\b` finds only in ASCII. */
export function phrases(choices: string): RegExp {
  return new RegExp(`(?<![\\p{L}-])(?:${choices})(?![\\p{L}-])`, "giu");
}

/** "15.1." before an hour. */
export const DOTTED_DATE: Respelling = [/(?<![\d.])(\d\d?)\.(\d\d?)\.?(?=,? (?:\p{L}+ )?\d\d?\b)/u, "$1/$2"];

/** chrono joins a day to its hour only over a space. */
export const COMMAS: Respelling = [/,(?= )|(?<=\p{L}{2})\.(?= )/gu, ""];
