import { describe, expect, test } from "vitest";
import { formatFleet } from "../../../src/game/notation/fleet.ts";
import { RULESETS } from "../../../src/game/board/rules.ts";
import { LANGUAGES } from "../../../src/render/text/say.ts";
import { cells, refusalOf, valueOf } from "../fixtures.ts";
import { readCells, readFleet } from "./typing.ts";

const read = (text: string, rules = "quick") => readFleet(RULESETS[rules], text);

test("every script's decimal digits are digits", () => {
  const systems = Intl.supportedValuesOf("numberingSystem").map(
    (system) => new Intl.NumberFormat(`en-u-nu-${system}`),
  );
  const decimal = systems.filter((system) => /^\p{Nd}+$/u.test(system.format(10)));
  expect(decimal.length).toBeGreaterThan(50);
  for (const system of decimal)
    for (let row = 1; row <= 10; row++)
      expect(valueOf(readCells(10, `B${system.format(row)}`))).toEqual(cells(`B${row}`));
});

test.each([
  ["Β4", "B4"],
  ["α1", "A1"],
  ["Ε5", "E5"],
  ["Ι9", "I9"],
  ["і2", "I2"],
  ["ı2", "I2"],
  ["İ2", "I2"],
  ["4 с", "C4"],
  ["б5", "B5"],
  ["Ж7", "G7"],
  ["з 2", "H2"],
  ["и 5", "I5"],
  ["й3", "J3"],
  ["к10", "J10"],
  ["Zeile 3 Spalte B", "B3"],
  ["column A row 3", "A3"],
  ["coluna e linha 3", "E3"],
  ["coluna A e linha 3", "A3"],
  ["linha 3 e coluna B", "B3"],
  ["fila 3 y columna B", "B3"],
  ["столбец С и ряд 3", "C3"],
  ["столбец Б в строке 3", "B3"],
  ["fila 3, columna a", "A3"],
  ["fuego a la casilla b5", "B5"],
  ["colonne E ligne 3", "E3"],
  ["столбец И ряд 3", "I3"],
  ["в клетку б5", "B5"],
])("%s can mean only %s", (typed, name) => expect(valueOf(readCells(10, typed))).toEqual(cells(name)));

test.each([
  ["В4", "ambiguous-letter", "cyrillic"],
  ["е 5", "ambiguous-letter", "cyrillic"],
  ["Η7", "ambiguous-letter", "greek"],
  ["г4", "ambiguous-letter", "cyrillic"],
  ["Д4", "ambiguous-letter", "cyrillic"],
  ["4ю", "foreign-letter", "cyrillic"],
  ["δ4", "foreign-letter", "greek"],
  ["ç5", "foreign-letter", "other"],
  ["ب٤", "foreign-letter", "other"],
])("%s is refused for its letter, in a shot and in a fleet", (typed, why, script) => {
  expect(refusalOf(readCells(10, typed))).toEqual({ why, script });
  expect(refusalOf(read(`ha1 ha3 ${typed} down`))).toEqual({ why, script });
});

test.each([
  "A1 B2 C3",
  "a1,b2,c3",
  "a1b2c3",
  "A 1 B 2 C 3",
  "1a; 2b and 3c",
  "A١ Β2 С3",
  "а1, б2 и с3",
  "a1 y b2 e c3",
])("%j is a salvo", (typed) => expect(valueOf(readCells(10, typed))).toEqual(cells("A1 B2 C3")));

describe("what is redundant in a fleet", () => {
  test.each([
    "Aircraft Carrier A1-E1, Battleship A3-D3, Submarine G2-G4",
    "Carrier (5) A1 across, Battleship (4) A3 across, Submarine (3) G2 down",
    "Carrier (5): ha1 Battleship (4): ha3 Submarine (3): vg2",
    "a1 right 5, a3 right 4, g2 down 3",
    "a1 right 5 a3 right 4 g2 down 3",
    "g2 down 3, a1 right 5, a3 right 4",
    "ha1(5) ha3(4) vg2(3)",
    "5: A1-E1, 4: A3-D3, 3: G2-G4",
    "A1 across 5 cells long; A3 across, length 4; G2 down 3 squares",
    "C A1-E1, B A3-D3, S G2-G4",
    "S: vg2, C: ha1, B: ha3",
    "Carrier (C) ha1, Battleship (B) ha3, Submarine (S) vg2",
    "the submarine G2 down, the carrier A1 to the right, the battle ship A3 across",
  ])("is accepted in %j", (typed) => expect(formatFleet(valueOf(read(typed)))).toBe("ha1 ha3 vg2"));

  test("includes which of its kind a ship is, as the editor names it", () => {
    const typed =
      "Carrier (4) ha1, Battleship 1 (3) hf1, Battleship 2 (3) ha3, Cruiser 1 he3, Cruiser 2 hh3, Cruiser 3 ha5, Destroyer 1 d5, Destroyer 2 f5, Destroyer 3 h5, Destroyer 4 (1) j5";
    expect(formatFleet(valueOf(read(typed, "seabattle")))).toBe("ha1 hf1 ha3 he3 hh3 ha5 hd5 hf5 hh5 hj5");
  });

  test.each([
    ["Carrier (4) ha1, Battleship (4) ha3, Submarine (3) vg2", { why: "wrong-number", ship: 0, given: 4 }],
    ["a1 right 5, a3 right 4, g2 down 2", { why: "wrong-number", ship: 2, given: 2 }],
    ["Carrier (B) ha1, Battleship ha3, Submarine vg2", { why: "wrong-name", ship: 0, name: "Battleship" }],
    ["Carrier (5) A1-D1, Battleship ha3, Submarine vg2", { why: "wrong-length", ship: 0 }],
    [
      "Carrier A1 XR, Battleship A3 across, Submarine G2 down",
      { why: "not-a-direction", ship: 0, text: "XR" },
    ],
    [
      "Submarine G2 sideway, Carrier ha1, Battleship ha3",
      { why: "not-a-direction", ship: 2, text: "sideway" },
    ],
  ])("must agree, unlike in %j", (typed, fault) => expect(refusalOf(read(typed))).toEqual(fault));
});

test.each(LANGUAGES)(
  "every word of $name is understood, in any case and without its accents",
  ({ vocabulary }) => {
    const plain = (word: string) => word.normalize("NFD").replaceAll(/\p{M}/gu, "").toUpperCase();
    const uses = {
      Carrier: (word) => `hb4 battleship, ${word} hb2, cruiser hb6, submarine hb8, destroyer vj9`,
      Battleship: (word) => `${word} hb4, carrier hb2, cruiser hb6, submarine hb8, destroyer vj9`,
      Cruiser: (word) => `${word} hb6, carrier hb2, battleship hb4, submarine hb8, destroyer vj9`,
      Submarine: (word) => `${word} hb8, carrier hb2, battleship hb4, cruiser hb6, destroyer vj9`,
      Destroyer: (word) => `${word} vj9, carrier hb2, battleship hb4, cruiser hb6, submarine hb8`,
      right: (word) => `b2 ${word}, hb4, hb6, hb8, vj9`,
      left: (word) => `f2 ${word}, hb4, hb6, hb8, vj9`,
      down: (word) => `hb2, hb4, hb6, hb8, j9 ${word}`,
      up: (word) => `hb2, hb4, hb6, hb8, j10 ${word}`,
      to: (word) => `b2 ${word} f2, hb4, hb6, hb8, vj9`,
      and: (word) => `hb2, hb4, hb6, hb8 ${word} j9 down`,
      column: (word) => `carrier ${word} b2 across, hb4, hb6, hb8, vj9`,
      ignored: (word) => `carrier ${word} b2 across, hb4, hb6, hb8, vj9`,
    };
    const typed = Object.entries(vocabulary).flatMap(([term, words]) =>
      words
        .split(",")
        .map((word) => word.trim())
        .filter(Boolean)
        .flatMap((word) => [word, plain(word)])
        .map(uses[term]),
    );
    expect(typed.length).toBeGreaterThan(10);
    const misread = typed.filter((text) => {
      const fleet = read(text, "classic");
      return !fleet.ok || formatFleet(fleet.value) !== "hb2 hb4 hb6 hb8 vj9";
    });
    expect(misread).toEqual([]);
  },
);

test.each([
  ["quick", "A1 h 5, A2 v 4, D4 h 3", "ha1 va2 hd4"],
  ["quick", "C (5) A1 h, B (4) E4 h, S (3) A5 h", "ha1 he4 ha5"],
  ["classic", "hD9 5,hA3 4,vG6 3,vH4 3,hH2 2", "hd9 ha3 vg6 vh4 hh2"],
  ["classic", "v G5 5, h G10 4, h H2 3, h C1 3, v J6 2", "vg5 hg10 hh2 hc1 vj6"],
  ["quick", "H3v (5), G4v, C3h (3)", "vh3 vg4 hc3"],
  ["classic", "E2 v (5), A5 h (4), H2 h (3), G10 h (3), D1 v (2)", "ve2 ha5 hh2 hg10 vd1"],
])("a ship's length or letter is not taken for part of a cell: %s %s", (rules, text, fleet) => {
  expect(formatFleet(valueOf(read(text, rules)))).toBe(fleet);
});

test.each([
  ["A1-A3", "A1 A2 A3"],
  ["d4 to b4, j9", "D4 C4 B4 J9"],
  ["de a1 a a3", "A1 A2 A3"],
  ["с а1 по а3", "A1 A2 A3"],
  ["A1→A3", "A1 A2 A3"],
  ["A1-B2", "A1 B2"],
  ["A1-A3-A5", "A1 A3 A5"],
  ["A1-A1", "A1 A1"],
])("in a salvo, %s is %s", (text, names) => {
  expect(valueOf(readCells(10, text))).toEqual(cells(names));
});
