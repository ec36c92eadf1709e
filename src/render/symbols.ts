import type { Mark } from "../game/chart.ts";
import type { Ship } from "../game/fleet.ts";
import { surroundings } from "../game/grid.ts";
import type { ShipName } from "../game/rules.ts";
import type { Theme } from "../game/terms.ts";

export type Glyph = Mark | "water" | "aim" | "picked" | "clash";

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

/** A symbol as it stands in a line of text. */
export function inline(theme: Theme, symbol: string): string {
  return theme === "text" ? `\`${symbol}\`` : symbol;
}
