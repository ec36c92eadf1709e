import { inlineCode } from "@discordjs/builders";
import type { Mark } from "../../game/board/chart.ts";
import type { Ship } from "../../game/board/fleet.ts";
import { byCell, type Cell, columnOf, areNeighbours } from "../../game/board/grid.ts";
import { SHIP_LETTERS, type ShipName } from "../../game/board/rules.ts";
import type { Style } from "../../game/terms.ts";
import type { Sea } from "../sea.ts";

export type Alphabet = "emoji" | "text";

/** The other themes are for those who cannot use emoji. */
export function hasEmoji({ theme }: Style): boolean {
  return theme === "emoji" || theme === "picture";
}

export function alphabetOf(style: Style): Alphabet {
  return hasEmoji(style) ? "emoji" : "text";
}

export type Glyph = Mark | "water" | "aim" | "chosen" | "picked" | "clash" | "best" | "lit";

/** Each differs from the others by shape. All are drawn as emoji by default, so none can shrink to text. */
export const GLYPHS: Readonly<Record<Alphabet, Readonly<Record<Glyph, string>>>> = {
  emoji: {
    water: "🟦",
    miss: "🔹",
    hit: "🔥",
    sunk: "💀",
    clear: "💧",
    aim: "🎯",
    chosen: "📍",
    picked: "🚢",
    clash: "❌",
    best: "⭐",
    lit: "🟨",
  },
  text: {
    water: ".",
    miss: "o",
    hit: "X",
    sunk: "#",
    clear: "~",
    aim: "+",
    chosen: "?",
    picked: "@",
    clash: "!",
    best: "*",
    lit: "=",
  },
};

/** The latest shot on an emoji grid, where a miss is a white peg. In text it stands in brackets instead. */
export const LATEST = { miss: "⚪", hit: "💥", sunk: "💥" } as const;

/** A colour for each kind, in squares, which join into a hull. The other shapes are for two of a kind that touch. */
export const SHIP_COLOURS: Readonly<Record<ShipName, readonly [string, string, string]>> = {
  Carrier: ["🟨", "🟡", "💛"],
  Battleship: ["🟩", "🟢", "💚"],
  Cruiser: ["🟧", "🟠", "🧡"],
  Submarine: ["🟪", "🟣", "💜"],
  Destroyer: ["🟫", "🟤", "🤎"],
};

export const WRECKS = [GLYPHS.emoji.sunk, "🐙", "🦀", "🦈", "🪦"] as const;
/** On a sea that several share, a creature stands for a player. */
export const SHARED_WRECKS = [GLYPHS.emoji.sunk, "🪦", "🦴"] as const;

/** On a sea that several share, the reader's own wrecks. */
export const OWN_WRECK = { emoji: "🆘", text: "%" } as const;

/** On a sea that several share, what shows whose ship was hit. In text it is the seat's number. */
export const SEAT_MARKS = ["🐠", "🐬", "🦩", "🐢", "🦞", "🐧"] as const;

/** For each ship, the first of its symbols that no earlier ship beside it has. */
export function toldApart<S extends Ship>(
  ships: readonly S[],
  choices: (ship: S) => readonly string[],
): string[] {
  const drawn: string[] = [];
  for (const ship of ships) {
    const isFree = (symbol: string): boolean =>
      drawn.every((taken, other) => taken !== symbol || !touch(ship, ships[other]!));
    drawn.push(choices(ship).find(isFree) ?? choices(ship)[0]!);
  }
  return drawn;
}

function touch(ship: Ship, other: Ship): boolean {
  return ship.cells.some((cell) => other.cells.some((next) => areNeighbours(cell, next)));
}

/** A symbol for each ship. */
export function hullsOf(alphabet: Alphabet, ships: readonly Ship[]): string[] {
  if (alphabet === "text") return ships.map(({ name }) => SHIP_LETTERS[name]);
  return toldApart(ships, ({ name }) => SHIP_COLOURS[name]);
}

/** From the least likely cell to the most. */
export const HEAT: Readonly<Record<Alphabet, readonly string[]>> = {
  emoji: ["🟦", "🟩", "🟨", "🟧", "🟥"],
  text: [".", "1", "2", "3", "4", "5", "6", "7", "8", "9"],
};

/** By cell, what lies on top: a mark, else a ship, else water. */
export function symbolsOf(alphabet: Alphabet, sea: Sea): string[] {
  const { marks, ships, clashes = [], column, heat, hint, chosen = [] } = sea;
  const glyphs = GLYPHS[alphabet];
  const hulls = hullsOf(alphabet, ships);
  const above = byCell<string>();
  ships.forEach(({ cells, isPicked }, ship) => {
    for (const cell of cells)
      above[cell] = above[cell] ? glyphs.clash : isPicked ? glyphs.picked : hulls[ship];
  });
  for (const cell of clashes) above[cell] = glyphs.clash;
  for (const cell of chosen)
    above[cell] = heat ? (alphabet === "emoji" ? glyphs.aim : undefined) : glyphs.chosen;
  if (heat) above[heat.best] = glyphs.best;
  for (const cell of hint?.lit ?? []) above[cell] = cell === hint?.cell ? glyphs.best : glyphs.lit;

  const scale = HEAT[alphabet];
  const water = (cell: Cell): string => {
    if (heat) return scale[Math.floor((heat.shares[cell] ?? 0) * scale.length)] ?? scale.at(-1)!;
    return columnOf(cell) === column ? glyphs.aim : glyphs.water;
  };
  return above.map((symbol, cell) => {
    const mark = marks[cell];
    if (mark === "sunk" && isReadersAt(sea, cell)) return OWN_WRECK[alphabet];
    const owner = mark === "hit" ? sea.owners?.[cell] : undefined;
    if (owner !== undefined) return alphabet === "emoji" ? SEAT_MARKS[owner]! : String(owner + 1);
    return mark ? glyphs[mark] : (symbol ?? water(cell));
  });
}

/** On a sea that several share, whether the ship that was hit here is the reader's. */
export function isReadersAt({ owners, reader }: Sea, cell: Cell): boolean {
  return reader !== undefined && owners?.[cell] === reader;
}

/** A symbol as it stands in a line of text. */
export function inline(style: Style, symbol: string): string {
  return hasEmoji(style) ? symbol : inlineCode(symbol);
}
