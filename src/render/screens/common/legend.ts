import { SHIP_LETTERS } from "../../../game/board/rules.ts";
import type { ShipName } from "../../../game/board/rules.ts";
import type { Style } from "../../../game/terms.ts";
import { alphabetOf, GLYPHS, hasEmoji, inline, LATEST, SHIP_COLOURS, WRECKS } from "../../grids/symbols.ts";
import { say } from "../../text/say.ts";
import { chunks, dotted } from "./phrases.ts";

type Entry = readonly [symbol: string, meaning: string];

/** Two entries to a line, which a phone has room for. */
export function legend(style: Style): string[] {
  const alphabet = alphabetOf(style);
  const glyphs = GLYPHS[alphabet];
  const marks = (["water", "miss", "hit", "clear", "aim", "chosen"] as const).map((glyph): Entry => [
    glyphs[glyph],
    say(style, `legend.${glyph}`),
  ]);
  const ships = Object.entries(SHIP_LETTERS).map(([ship, letter]): Entry => [
    hasEmoji(style) ? SHIP_COLOURS[ship as ShipName][0] : letter,
    say(style, "legend.ship", { ship }),
  ]);
  const entries: Entry[] = [
    ...marks,
    [hasEmoji(style) ? WRECKS.slice(0, 2).join("") : glyphs.sunk, say(style, "legend.sunk")],
    [hasEmoji(style) ? LATEST.miss + LATEST.hit : `[${glyphs.hit}]`, say(style, "legend.latest")],
    ...ships,
  ];
  const drawn = entries.map(([symbol, meaning]) => `${inline(style, symbol)} ${meaning}`);
  return chunks(drawn, 2).map((pair) => dotted(...pair));
}
