import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { followUps, openCells } from "../../../src/game/board/chart.ts";
import { allCells, cellName, columnOf, isOnGrid, rowOf } from "../../../src/game/board/grid.ts";
import { RULESETS } from "../../../src/game/board/rules.ts";
import { suggestShots } from "../../../src/game/board/suggestions.ts";
import { survey } from "../../../src/game/board/waters.ts";
import { VOCABULARIES } from "../../../src/render/text/say.ts";
import { ALL_RULES, cell, chartAfter, dealt, names, refusalOf, valueOf } from "../fixtures.ts";
import { anyText, disguised, JUNK, readCells, spellCell, typist } from "./typing.ts";

const { quick, classic } = RULESETS;
const suggestCells = (chart, text) => suggestShots(chart, text, 1, VOCABULARIES).flat();

describe("a typed cell", () => {
  test.each([
    ["either case", ["C5", "c5"]],
    ["either order", ["5c", "5 C", "5-c"]],
    ["any spacing", ["  c  5 ", "c\u00a05", "c\t5\n", "\ufeffc\u200b5\u200e"]],
    ["any separator", ["c-5", "c–5", "c−5", "C,5", "c.5", "c:5", "c/5", "c_5"]],
    ["a leading zero", ["c05", "c005"]],
    [
      "punctuation round it",
      ["c5!", "“C5”", "`c5`", "(c, 5)", "**C5**", "||c5||", "´c5´", "👉 c5 💥", "-> c5"],
    ],
    ["full-width forms and emoji", ["Ｃ５", "ｃー５。", "🇨 5️⃣", "🅲5"]],
    ["a Cyrillic letter that names no Russian column", ["С5", "с5"]],
    ["words round it", ["fire at c5", "row 5, column C", "/battleship fire cell:c5"]],
  ])("reads %s", (_, texts) => {
    for (const text of texts)
      expect([text, readCells(8, text)]).toEqual([text, { ok: true, value: [cell("C5")] }]);
  });

  test("reads H as a column, and row 10 in each of its forms", () => {
    for (const text of ["h10", "h0", "0h", "10 H", "h010", "h🔟"])
      expect(valueOf(readCells(10, text))).toEqual([cell("H10")]);
  });

  test.each([
    ["no-such-row", 8, ["c9", "c0", "c10"]],
    ["no-such-row", 10, ["c11", "c00", `c${"9".repeat(400)}`]],
    ["no-such-column", 8, ["j3", "3i"]],
    ["no-such-column", 10, ["k3", "v0"]],
    ["outside-grid", 8, ["j10", "z99", "i0"]],
    ["two-numbers", 10, ["5 6", "(5,6)", "10-10"]],
    ["not-a-cell", 10, ["", "?!", "c", "56", "cc", "cc5", "c5c", "c5please", "c 1 0", "c1.5", "c1o", "hc5"]],
  ])("refuses with %s on %i rows: %j", (why, size, texts) => {
    for (const text of texts) expect([text, refusalOf(readCells(size, text))]).toEqual([text, { why }]);
  });

  const typedCell = (size: number) =>
    fc.tuple(fc.constantFrom(...allCells(size)), typist).map(([target, choose]) => ({
      target,
      text: disguised(choose, spellCell(choose, size, target, choose(["", " ", "-", ", ", "\u00a0"]))),
    }));

  test.each([8, 10])(
    "reads any cell of %i rows, however it is typed, but not with junk beside it",
    (size) => {
      fc.assert(
        fc.property(typedCell(size), fc.constantFrom(...JUNK), ({ target, text }, junk) => {
          expect(valueOf(readCells(size, text))).toEqual([target]);
          for (const spoilt of [`${text} ${junk}`, `${junk} ${text}`])
            expect(readCells(size, spoilt).ok).toBe(false);
        }),
        { numRuns: 500 },
      );
    },
  );

  test("never throws, and never gives a cell off the grid", () => {
    fc.assert(
      fc.property(anyText(4), (text) => {
        const result = readCells(8, text);
        expect(!result.ok || result.value.every((each) => isOnGrid(8, each))).toBe(true);
      }),
      { numRuns: 2000 },
    );
  });
});

describe("suggestCells", () => {
  test.each([
    ["c", "C1 C3 C4 C5 C6 C7 C8 C9 C10"],
    [" Ｃ-", "C1 C3 C4 C5 C6 C7 C8 C9 C10"],
    ["c1", "C1 C10"],
    ["c0", "C10"],
    ["1c", "C1"],
    ["c07", "C7"],
    ["2", "A2 B2 D2 E2 F2 G2 H2 I2 J2"],
    ["c2", ""],
    ["k", ""],
    ["c11", ""],
    ["cc", ""],
    ["c1 c3", ""],
    ["what", ""],
  ])("with C2 spent, completes %j as %j", (text, expected) => {
    expect(names(suggestCells(chartAfter(classic, "C2"), text))).toBe(expected);
  });

  test("offers no row 10 on eight rows", () => {
    expect(names(suggestCells(chartAfter(quick, ""), "c1"))).toBe("C1");
    expect(suggestCells(chartAfter(quick, ""), "c0")).toEqual([]);
  });

  test.each([quick, classic])("with nothing typed, reaches every row and column in $id", (rules) => {
    const offered = suggestCells(chartAfter(rules, ""), "");
    expect(new Set(offered.map(rowOf)).size).toBe(rules.size);
    expect(new Set(offered.map(columnOf)).size).toBe(rules.size);
  });

  test.each(ALL_RULES)("in $id, offers up to 25 open cells: follow-ups or the exact match first", (rules) => {
    fc.assert(
      fc.property(
        dealt(rules),
        fc.shuffledSubarray(allCells(rules.size)),
        anyText(2),
        (fleet, shots, text) => {
          const chart = survey(rules, { fleet, shots });
          const open = openCells(chart);
          const opening = suggestCells(chart, " ");
          const first = followUps(chart).slice(0, 25);
          expect(opening.slice(0, first.length)).toEqual(first);
          expect(opening).toHaveLength(Math.min(25, open.length));

          for (const offered of [opening, suggestCells(chart, text)])
            expect(offered).toEqual([...new Set(offered)].filter((one) => open.includes(one)).slice(0, 25));
          expect(open.map((one) => suggestCells(chart, cellName(one))[0])).toEqual(open);
        },
      ),
      { numRuns: 25 },
    );
  });
});
