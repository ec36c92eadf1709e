import type { Player } from "../game/terms.ts";

const MAX_LENGTH = 32;

/** Controls, line breaks and direction marks. Joiners and tags stay, since emoji and some scripts need them. */
const UNSEEN = /(?!\u200c|\u200d|[\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
const PILED_MARKS = /(\p{M}{3})\p{M}+/gu;
const MARKUP = /[\\*_~`|<>#\-+[\]():./@]/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\u2800]/u;

/** Anything that a person typed, made to show as typed: no markup, link or mention, and no effect on its neighbours. */
export function asText(typed: string): string {
  const points = Array.from(typed.replace(UNSEEN, "").replace(PILED_MARKS, "$1").trim());
  const clipped =
    points.length > MAX_LENGTH ? `${points.slice(0, MAX_LENGTH - 1).join("")}…` : points.join("");
  const escaped = clipped.replace(MARKUP, (mark) => (mark === "@" ? "@\u200b" : `\\${mark}`));
  if (RIGHT_TO_LEFT.test(escaped)) return `\u2068${escaped}\u2069`;
  // Discord strips a `#` from the end of a heading, even an escaped one.
  return escaped.endsWith("#") ? `${escaped}\u2060` : escaped;
}

export function playerName({ name }: Player): string {
  const shown = asText(name);
  return VISIBLE.test(shown) ? shown : "Captain";
}

/** A line of our own markdown as it reads, for a picture or its alt text. */
export function unmarked(line: string): string {
  return line
    .replace(/^(?:-#|#+|>) /, "")
    .replaceAll(/\\(.)|\[([^\]]*)\]\(https:[^)]*\)|\*\*|`|[\u200b\u2060]/g, "$1$2");
}
