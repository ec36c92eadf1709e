import { pairOf } from "../../../game/sides.ts";
import type { BattleView } from "../../../game/views/match.ts";
import { shortened, unmarked } from "../../names.ts";
import type { Nothing } from "../../parts.ts";
import { widthOf } from "../../widths.ts";
import type { Commander } from "../../../game/terms.ts";

// A phone shows about 600 px of a message's end. Names and languages vary in length, so a panel estimates how tall
// its words will be. The figures are those of the playground's phone, which the Chromium tests measure.

const TEXT_WIDTH = 250;
const LINE = { normal: 22, small: 18 };
const SMALL_SCALE = 13 / 16;

/** What a timestamp of each style is drawn as, at its longest. */
const TIMESTAMPS: Readonly<Record<string, string>> = {
  R: "vor 59 Sekunden",
  t: "12:00 pm",
  T: "12:00:00 pm",
};
const LONG_TIMESTAMP = "00/00/0000, 12:00 pm";

/** Of lines of markdown, in px, once they have wrapped. */
export function heightOf(lines: readonly (string | Nothing)[], room = TEXT_WIDTH): number {
  let height = 0;
  for (const line of lines) {
    if (!line) continue;
    const isSmall = line.startsWith("-# ");
    const drawn = unmarked(
      line.replaceAll(/<t:\d+:(\w)>/g, (_, kind: string) => TIMESTAMPS[kind] ?? LONG_TIMESTAMP),
    );
    height += isSmall ? LINE.small * linesOf(drawn, room / SMALL_SCALE) : LINE.normal * linesOf(drawn, room);
  }
  return height;
}

function linesOf(words: string, room: number): number {
  let [count, used] = [1, 0];
  if (widthOf(words) <= room) return count;
  for (const word of words.split(" ")) {
    const width = widthOf(word);
    if (used > 0 && used + width > room) [count, used] = [count + 1, 0];
    used += width + widthOf(" ");
  }
  return count;
}

export function withShortName(commander: Commander, room: number): Commander {
  return commander.kind === "person" ? shortened(commander, room) : commander;
}

export function withShortNames(battle: BattleView, room: number): BattleView {
  return { ...battle, commanders: pairOf((side) => withShortName(battle.commanders[side], room)) };
}
