import { subtext } from "@discordjs/builders";
import { SHIP_LETTERS, type ShipName } from "../../../game/board/rules.ts";
import type { Style } from "../../../game/terms.ts";
import { paintEmoji } from "../../grids/emoji.ts";
import {
  alphabetOf,
  GLYPHS,
  hasEmoji,
  hullsOf,
  inline,
  LATEST,
  OWN_WRECK,
  SEAT_MARKS,
  SHARED_WRECKS,
  SHIP_COLOURS,
  symbolsOf,
  WRECKS,
} from "../../grids/symbols.ts";
import type { Sea } from "../../sea.ts";
import { say } from "../../text/say.ts";
import { chunks, dotted } from "./phrases.ts";

type Entry = readonly [symbols: string, meaning: string];

function latestMark(style: Style): string {
  return hasEmoji(style) ? LATEST.miss + LATEST.hit : "[ ]";
}

/** Two entries to a line, which a phone has room for. */
function inPairs(style: Style, entries: readonly Entry[]): string[] {
  const drawn = entries.map(([symbols, meaning]) => `${inline(style, symbols)} ${meaning}`);
  return chunks(drawn, 2).map((pair) => dotted(...pair));
}

/** Every symbol of a duel. The `words` theme has none, and explains its terms. */
export function legend(style: Style): string[] {
  if (style.theme === "words") return [say(style, "legend.words")];
  const glyphs = GLYPHS[alphabetOf(style)];
  const marks = (["water", "miss", "hit", "clear", "aim", "chosen"] as const).map((glyph): Entry => [
    glyphs[glyph],
    say(style, `legend.${glyph}`),
  ]);
  const ships = Object.entries(SHIP_LETTERS).map(([ship, letter]): Entry => [
    hasEmoji(style) ? SHIP_COLOURS[ship as ShipName][0] : letter,
    say(style, "legend.ship", { ship }),
  ]);
  return inPairs(style, [
    ...marks,
    [hasEmoji(style) ? WRECKS.slice(0, 2).join("") : glyphs.sunk, say(style, "legend.sunk")],
    [latestMark(style), say(style, "legend.latest")],
    ...ships,
  ]);
}

/** In small type, the symbols that these seas show now, and no others. */
export function legendFor(style: Style, seas: readonly Sea[], isPictured: boolean): string[] {
  if (isPictured) return [subtext(say(style, "legend.picture"))];
  // A puzzle's words explain themselves.
  if (style.theme === "words") return seas[0]?.numbers ? [] : [subtext(say(style, "legend.words"))];

  const alphabet = alphabetOf(style);
  const glyphs = GLYPHS[alphabet];
  const drawn = seas
    .map((sea) => (hasEmoji(style) ? paintEmoji(sea) : symbolsOf("text", sea).join("")))
    .join("");
  const shown = (symbols: readonly string[]): string =>
    [...new Set(symbols)].filter((each) => drawn.includes(each)).join("");
  const hulls = seas.flatMap(({ ships }) =>
    hullsOf(alphabet, ships).filter((_, ship) => !ships[ship]!.isSunk),
  );
  const owners = SEAT_MARKS.map((mark, seat) => (hasEmoji(style) ? mark : String(seat + 1)));
  const hasLatest = seas.some(({ latest }) => latest.length > 0);
  const meanings = [
    ["water", glyphs.water],
    ["miss", shown([glyphs.miss])],
    ["hit", shown([glyphs.hit, ...owners])],
    ["sunk", shown([glyphs.sunk, ...WRECKS, ...SHARED_WRECKS])],
    ["latest", hasEmoji(style) ? shown(Object.values(LATEST)) : hasLatest ? latestMark(style) : ""],
    ["clear", shown([glyphs.clear])],
    ["chosen", shown([glyphs.chosen])],
    ["own", shown(hulls)],
    ["own-wreck", shown([OWN_WRECK[alphabet]])],
  ] as const;
  const entries = meanings.flatMap(([key, symbols]): Entry[] =>
    symbols ? [[symbols, say(style, `legend.${key}`)]] : [],
  );
  return inPairs(style, entries).map(subtext);
}
