import { inlineCode } from "@discordjs/builders";
import type { Mark } from "../../game/chart.ts";
import type { Ship } from "../../game/fleet.ts";
import { byCell, type Cell, columnOf, surroundings } from "../../game/grid.ts";
import type { ShipName } from "../../game/rules.ts";
import type { Style, Theme } from "../../game/terms.ts";
import type { Sea } from "../sea.ts";

export type Glyph = Mark | "water" | "aim" | "picked" | "clash" | "best";

/** Each differs from the others by shape. All are drawn as emoji by default, so none can shrink to text. */
export const GLYPHS: Readonly<Record<Theme, Readonly<Record<Glyph, string>>>> = {
  emoji: {
    water: "🟦",
    miss: "🔹",
    hit: "🔥",
    sunk: "💀",
    clear: "➖",
    aim: "🎯",
    picked: "🔶",
    clash: "❌",
    best: "⭐",
  },
  text: {
    water: ".",
    miss: "o",
    hit: "X",
    sunk: "#",
    clear: "~",
    aim: "+",
    picked: "@",
    clash: "!",
    best: "*",
  },
};

/** The latest shot on an emoji grid. In text it stands in brackets instead. */
export const LATEST = { miss: "⭕", hit: "💥", sunk: "💥" } as const;

export const SHIP_LETTERS: Readonly<Record<ShipName, string>> = {
  Carrier: "C",
  Battleship: "B",
  Cruiser: "R",
  Submarine: "S",
  Destroyer: "D",
};

export const HULLS = ["🟢", "🟡", "🟣", "🟠", "⚪", "🟤", "🔴", "🔵", "⚫"] as const;

// The last two are hard to see on the sea, so only a ship hemmed in by all the others gets one.
const USUAL_HULLS = 7;

/** A symbol for each ship. In colour, no two that touch share one. */
export function hullsOf(theme: Theme, size: number, ships: readonly Ship[]): string[] {
  if (theme === "text") return ships.map(({ name }) => SHIP_LETTERS[name]);
  const hulls: string[] = HULLS.slice(0, Math.min(ships.length, USUAL_HULLS));
  for (const ship of ships.slice(USUAL_HULLS)) {
    const near = [...ship.cells, ...surroundings(size, ship.cells)];
    const taken = hulls.filter((_, index) => ships[index]?.cells.some((cell) => near.includes(cell)));
    const usual = HULLS[ship.index % USUAL_HULLS]!;
    hulls.push([usual, ...HULLS].find((hull) => !taken.includes(hull)) ?? usual);
  }
  return hulls;
}

/** From the least likely cell to the most. */
export const HEAT: Readonly<Record<Theme, readonly string[]>> = {
  emoji: ["🟦", "🟩", "🟨", "🟧", "🟥"],
  text: [".", "1", "2", "3", "4", "5", "6", "7", "8", "9"],
};

/** By cell, what lies on top: a mark, else a ship, else water. */
export function symbolsOf(theme: Theme, sea: Sea): string[] {
  const { size, marks, ships, clashes = [], column, heat } = sea;
  const glyphs = GLYPHS[theme];
  const hulls = hullsOf(theme, size, ships);
  const above = byCell<string>();
  ships.forEach(({ cells, isPicked }, ship) => {
    for (const cell of cells)
      above[cell] = above[cell] ? glyphs.clash : isPicked ? glyphs.picked : hulls[ship];
  });
  for (const cell of clashes) above[cell] = glyphs.clash;
  if (heat) above[heat.best] = glyphs.best;

  const scale = HEAT[theme];
  const water = (cell: Cell): string => {
    if (heat) return scale[Math.floor((heat.shares[cell] ?? 0) * scale.length)] ?? scale.at(-1)!;
    return columnOf(cell) === column ? glyphs.aim : glyphs.water;
  };
  return above.map((symbol, cell) => {
    const mark = marks[cell];
    return mark ? glyphs[mark] : (symbol ?? water(cell));
  });
}

/** A symbol as it stands in a line of text. */
export function inline({ theme }: Style, symbol: string): string {
  return theme === "text" ? inlineCode(symbol) : symbol;
}
