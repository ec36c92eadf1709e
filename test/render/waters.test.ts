import fc from "fast-check";
import { expect, test } from "vitest";
import { dealFleet } from "../../src/game/board/deal.ts";
import { shipsOf } from "../../src/game/board/fleet.ts";
import { cellAt, neighbours } from "../../src/game/board/grid.ts";
import { seededRandom } from "../../src/game/random.ts";
import { RULESETS } from "../../src/game/board/rules.ts";
import { DEFAULT_STYLE } from "../../src/game/terms.ts";
import { survey } from "../../src/game/board/waters.ts";
import { GLYPHS, hullsOf, SHARED_WRECKS, SHIP_COLOURS, WRECKS } from "../../src/render/grids/symbols.ts";
import { paintEmoji } from "../../src/render/grids/emoji.ts";
import { paintText } from "../../src/render/grids/text.ts";
import { paintWords } from "../../src/render/grids/words.ts";
import { seaOf } from "../../src/render/sea.ts";

const rules = RULESETS.quick;
const fleet = [
  { origin: cellAt(0, 0), direction: "h" },
  { origin: cellAt(7, 1), direction: "v" },
  { origin: cellAt(1, 3), direction: "h" },
] as const;
const shots = [cellAt(1, 3), cellAt(2, 3), cellAt(3, 3), cellAt(0, 7), cellAt(7, 2), cellAt(0, 0)];
const chart = survey(rules, { fleet, shots });

test("the text theme draws a letter for each kind of ship, and brackets the last shot", () => {
  expect(paintText(seaOf(chart, { ships: shipsOf(rules, fleet) })).split("\n")).toEqual([
    "```",
    "   A B C D E F G H",
    " 1[X]C-C-C-C . . .",
    " 2 . . . . . . . B",
    " 3 . . . . . . . X",
    " 4 . #-#-# . . . B",
    " 5 . . . . . . . B",
    " 6 . . . . . . . .",
    " 7 . . . . . . . .",
    " 8 o . . . . . . .",
    "```",
  ]);
});

test("the enemy's waters show the shots, the aimed column and no ship afloat", () => {
  expect(
    paintEmoji(seaOf(chart, { column: 1 }))
      .replaceAll("\u2060", " ")
      .split("\n"),
  ).toEqual([
    "⚓🇦 🇧 🇨 🇩 🇪 🇫 🇬 🇭",
    "1️⃣💥🎯🟦🟦🟦🟦🟦🟦",
    "2️⃣🟦🎯🟦🟦🟦🟦🟦🟦",
    "3️⃣🟦🎯🟦🟦🟦🟦🟦🔥",
    "4️⃣🟦💀💀💀🟦🟦🟦🟦",
    "5️⃣🟦🎯🟦🟦🟦🟦🟦🟦",
    "6️⃣🟦🎯🟦🟦🟦🟦🟦🟦",
    "7️⃣🟦🎯🟦🟦🟦🟦🟦🟦",
    "8️⃣🔹🎯🟦🟦🟦🟦🟦🟦",
  ]);
});

test("no emoji on a grid can fall back to narrow text", () => {
  for (const glyph of [
    ...Object.values(GLYPHS.emoji),
    ...Object.values(SHIP_COLOURS).flat(),
    ...WRECKS,
    ...SHARED_WRECKS,
  ])
    expect(glyph).toMatch(/^\p{Emoji_Presentation}$/u);
});

test("ships side by side never share a symbol, nor do two kinds", () => {
  const { armada } = RULESETS;
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const ships = shipsOf(armada, dealFleet(armada, seededRandom(seed)));
      const hulls = hullsOf("emoji", ships);
      expect(new Set(ships.map(({ name, index }) => name + hulls[index])).size).toBe(new Set(hulls).size);
      for (const ship of ships) {
        const beside = ship.cells.flatMap((cell) => neighbours(armada.size, cell));
        const touching = ships.filter(
          (other) => other !== ship && other.cells.some((cell) => beside.includes(cell)),
        );
        expect(touching.map(({ index }) => hulls[index])).not.toContain(hulls[ship.index]);
      }
    }),
    { numRuns: 300 },
  );
});

test("wrecks that touch are drawn differently", () => {
  const stacked = [0, 1, 2].map((row) => ({ origin: cellAt(0, row), direction: "h" as const }));
  const cells = shipsOf(rules, stacked).flatMap((ship) => ship.cells);
  const sea = seaOf(survey(rules, { fleet: stacked, shots: cells }), { latest: [] });
  expect(paintEmoji(sea).split("\n").slice(1, 4)).toEqual([
    "1️⃣💀💀💀💀💀🟦🟦🟦",
    "2️⃣🐙🐙🐙🐙🟦🟦🟦🟦",
    "3️⃣💀💀💀🟦🟦🟦🟦🟦",
  ]);
  expect(paintEmoji({ ...sea, owners: [] }).split("\n")[2]).toBe("2️⃣🪦🪦🪦🪦🟦🟦🟦🟦");
});

test("words tell the wrecks, the cells tried by row, the live hits and the chosen cells", () => {
  expect(paintWords(DEFAULT_STYLE, seaOf(chart, { chosen: [cellAt(1, 0)] })).split("\n")).toEqual([
    "Submarine: B4 to D4, sunk.",
    "Cells tried:",
    "-# Row 1: A.",
    "-# Row 3: H.",
    "-# Row 4: B C D.",
    "-# Row 8: A.",
    "Live hits: A1 and H3.",
    "Chosen cell: B1.",
  ]);
});
