import fc from "fast-check";
import { expect, test } from "vitest";
import { dealFleet } from "../../src/game/deal.ts";
import { shipsOf } from "../../src/game/fleet.ts";
import { cellAt, neighbours } from "../../src/game/grid.ts";
import { seededRandom } from "../../src/game/random.ts";
import { RULESETS } from "../../src/game/rules.ts";
import { survey } from "../../src/game/waters.ts";
import { GLYPHS, hullsOf } from "../../src/render/grids/symbols.ts";
import { paintEmoji } from "../../src/render/grids/emoji.ts";
import { paintText } from "../../src/render/grids/text.ts";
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
      .replaceAll("\u200b", " ")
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
  for (const glyph of Object.values(GLYPHS.emoji)) expect(glyph).toMatch(/^\p{Emoji_Presentation}$/u);
});

test("ships side by side never share a colour", () => {
  const { armada } = RULESETS;
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const ships = shipsOf(armada, dealFleet(armada, seededRandom(seed)));
      const hulls = hullsOf("emoji", armada.size, ships);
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
