import { describe, expect, test } from "vitest";
import { formatFleet } from "../../../src/game/notation/fleet.ts";
import { type RulesetId, RULESETS } from "../../../src/game/board/rules.ts";
import { cell, cells } from "../fixtures.ts";
import { readFleet } from "./typing.ts";

/** The fleet in plain notation, or the fault. */
function reading(rules: RulesetId, text: string) {
  const result = readFleet(RULESETS[rules], text);
  return result.ok ? formatFleet(result.value) : result.refusal;
}

describe("a Carrier on B2–F2, a Battleship on B4–E4 and a Submarine on H5–H7", () => {
  describe.each([
    [
      "in any case and spacing",
      ["hb2 hb4 vh5", "HB2 Hb4 vH5", "hb2hb4vh5", "h b 2 h b 4 v h 5", "hb2\nhb4\r\nvh5"],
    ],
    [
      "with any separator",
      ["hb2,hb4,vh5", "h b2; h b4; v h5", "hb2/hb4/vh5", "hb2-hb4-vh5", "hb2, hb4 and vh5."],
    ],
    [
      "with directions last",
      ["b2h b4h h5v", "b2 h b4 h h5 v", "b2hb4hh5v", "b2-h b4-h h5-v", "b2, h, b4, h, h5, v"],
    ],
    ["with each ship its own way", ["hb2 b4h v5h", "2bh h4b 5hv", "b2 h h b4 h5-h7", "b2-f2 hb4 h5 down"]],
    [
      "in words",
      ["b2 across, b4 horizontally, vertical at h5", "f2 left b4 right h7 up", "b2acrossb4horh5down"],
    ],
    ["with arrows for directions", ["b2→ b4→ h5↓", "b2 ➡️ b4 ➡️ h5 ⬇️", "→b2 ←e4 ↑h7"]],
    ["as ranges", ["b2-f2 e4-b4 h7-h5", "b2–f2 b4 — e4 h5−h7", "b2..f2 b4~e4 h5-7", "b2-f2b4-e4h5-h7"]],
    ["as ranges with arrows", ["b2→f2 b4->e4 h5↓h7", "b2 => f2, b4 ↔ e4, h5 > h7"]],
    [
      "as ranges in words",
      ["from b2 to f2, b4 through e4, h5toh7", "b2-f2 across, b4-e4 across, h5-h7 down"],
    ],
    [
      "as pairs of ends",
      ["b2 f2 b4 e4 h5 h7", "b2f2b4e4h5h7", "(b2,f2) (b4,e4) (h5,h7)", "b2:f2 b4:e4 h5:h7"],
    ],
    ["as ranges in any order", ["h5-h7 b2-f2 b4-e4", "e4b4 h7h5 f2b2", "h5 h7 b4 e4 b2 f2"]],
    ["cell by cell", ["b2 c2 d2 e2 f2, b4 c4 d4 e4, h5 h6 h7", "h7-h6-h5 b2-c2-d2-e2-f2 b4-c4-d4-e4"]],
    ["by name", ["Carrier: hb2 Battleship: hb4 Submarine: vh5", "sub h5v, carrier b2h, battleship b4h"]],
    ["with names after", ["hb2 (carrier) hb4 (battleship) vh5 (sub)", "vh5 sub, b4-e4, hb2 carrier"]],
    [
      "as a list",
      ["1. hb2 2. hb4 3. vh5", "1) b2 h\n2) b4 h\n3) h5 v", "- hb2\n- hb4\n- vh5", "• b2-f2 • b4-e4 • h5-h7"],
    ],
    [
      "pasted",
      ["`hb2 hb4 vh5`", "“hb2” “hb4” “vh5”", '["hb2","hb4","vh5"]', "/battleship place ships: hb2 hb4 vh5"],
    ],
    ["from another keyboard", ["ｈｂ２　ｈｂ４，ｖｈ５", "hb2\u00a0hb4\u200bvh5", "Нb2 Нb4 vН5"]],
  ])("typed %s", (_, texts) => {
    test.each(texts)("%j", (text) => expect(reading("quick", text)).toBe("hb2 hb4 vh5"));
  });
});

describe("an h is a column or a direction, as the whole text needs", () => {
  test.each([
    ["classic", "vh1 hh10 hh7 hh8 hh9", { why: "runs-off-grid", ship: 1 }],
    ["classic", "vh1 ha1 hh7 h8h 9hh", "vh1 ha1 hh7 hh8 hh9"],
    ["classic", "h1va1hh7hh8hh9h", "vh1 ha1 hh7 hh8 hh9"],
    ["quick", "ha1 ha2 h3v", "ha1 ha2 vh3"],
    ["quick", "h1-h5 h8-e8 a1-a3", "vh1 he8 va1"],
    [
      "seabattle",
      "j1-1h a1-d1 a3-c3 a5-b5 d5-e5 g5-h5 a7 c7 e7 g7",
      "ha1 hh1 ha3 ha5 hd5 hg5 ha7 hc7 he7 hg7",
    ],
    ["quick", "b2 hb4 hh5 v", { why: "no-direction", ship: 0 }],
    ["quick", "b2, h b4, v h5", { why: "no-direction", ship: 0 }],
    ["quick", "hb2 h4 vh5", { why: "no-direction", ship: 1 }],
  ] as const)("%s: %j", (rules, text, expected) => expect(reading(rules, text)).toEqual(expected));
});

describe("one-cell ships", () => {
  test.each([
    "hb2 hg2 hb4 hf4 hi4 hb6 e6 h6 j6 j0",
    "hb2 hg2 hb4 hf4 hi4 hb6 ve6 hh6 j6v j10-j10",
    "b2 h g2 h b4 h f4 h i4 h b6 h e6 h6 j6 j10",
    "hb2hg2hb4hf4hi4hb6e6h6j6j0",
    "hb2-hg2-hb4-hf4-hi4-hb6-e6-h6-j6-j0",
    "b2 e2,g2 i2,b4 d4,f4 g4,i4 j4,b6 c6,e6,h6,j6,j0",
    "e6 b2-e2 h6 g2-i2 j6 b4-d4 j0 f4-g4 i4-j4 b6-c6",
    "e6 h6 j6 j0 f4-g4 i4-j4 b6-c6 g2-i2 b4-d4 b2-e2",
    "carrier hb2, battleships hg2 hb4, cruisers hf4 hi4 hb6, destroyers e6 h6 j6 j0",
    "carrier hb2 battleships hg2 hb4 cruisers hf4 hi4 hb6 destroyers e6 h6 j6 j0",
  ])("need no direction: %j", (text) => {
    expect(reading("seabattle", text)).toBe("hb2 hg2 hb4 hf4 hi4 hb6 he6 hh6 hj6 hj10");
  });

  test("are not made from the ends of a range", () => {
    expect(reading("seabattle", "hb2 hg2 hb4 hf4 hi4 hb6 e6-h6 j6 j0")).toMatchObject({
      why: "too-few-ships",
    });
  });

  test("nor joined to one", () => {
    expect(reading("seabattle", "c1-f1 h1-j1 c3-d3 f3-g3 i3-j3 d6 f6 h6 a10 a8 to a6")).toContain("va6");
  });

  test("nor from the far end of an arrow", () => {
    const text = "a1→d1 a2→d2 a3→d3 a4→d4 a6→c6 a7→c7 a8→c8 a9→b9 f9→e9";
    expect(reading("armada", text)).toEqual({ why: "too-few-ships", given: 9, ship: 9 });
  });

  test("do not give up their direction to a ship that lacks one", () => {
    const text = "h b2, h g2, h b4, h f4, h i4, b6, h e6, h6, j6, j0";
    expect(reading("seabattle", text)).toEqual({ why: "no-direction", ship: 5 });
  });
});

test("ranges of one length keep the order that they were typed in", () => {
  expect(reading("classic", "a9-b9 a5-c5 a7-c7 a3-d3 a1-e1")).toBe("ha1 ha3 ha5 ha7 ha9");
});

describe("a refusal names the cause and the ship", () => {
  test.each([
    ["", { why: "too-few-ships", given: 0, ship: 0 }],
    ["hb2 hb4", { why: "too-few-ships", given: 2, ship: 2 }],
    ["b2→f2 b4→e4", { why: "too-few-ships", given: 2, ship: 2 }],
    ["h5-h7 b2-f2", { why: "too-few-ships", given: 2, ship: 1 }],
    ["hb2 hb4 vh5 ha8 a1", { why: "too-many-ships", given: 5 }],
    ["b2 b4 h5", { why: "no-direction", ship: 0 }],
    ["hb2 hb4 h5", { why: "no-direction", ship: 2 }],
    ["hb2 hf4 vh5", { why: "runs-off-grid", ship: 1 }],
    ["hb2 hb4 vh7", { why: "runs-off-grid", ship: 2 }],
    ["hb2 hb0 vh5", { why: "runs-off-grid", ship: 1 }],
    ["hb2 hb4 vk5", { why: "runs-off-grid", ship: 2 }],
    ["b2 left hb4 vh5", { why: "runs-off-grid", ship: 0 }],
    ["h7-h9 b2-f2 b4-e4", { why: "runs-off-grid", ship: 2 }],
    [`hb${"9".repeat(400)} hb4 vh5`, { why: "runs-off-grid", ship: 0 }],
    ["b2-f2 b4-e7 h5-h7", { why: "diagonal", ship: 1 }],
    ["h5-h7 b4-e7 b2-f2", { why: "diagonal", ship: 1 }],
    ["b2-d2 b4-e4 h5-h7", { why: "wrong-length", ship: 0 }],
    ["h5-h6 b4-e4 b2-f2", { why: "wrong-length", ship: 2 }],
    ["h5-h7 hb2 hb4", { why: "wrong-length", ship: 0 }],
    ["Fregatte b2-e2, Korvette b4-e4, Boot h5-h7", { why: "wrong-length", ship: 0 }],
    ["Fregatte hb2, hb4, vh5", { why: "unreadable", ship: 0, text: "Fregatte" }],
    ["hb2 hb4v vh5", { why: "two-directions", ship: 1 }],
    ["b2-f2 down, hb4, vh5", { why: "two-directions", ship: 0 }],
    ["sub vh5, hb2, hb4", { why: "wrong-name", name: "Submarine", ship: 0 }],
    ["carrier hb2, battleship hb4, destroyer vh5", { why: "wrong-name", name: "Destroyer", ship: 2 }],
    ["h5-h7 b2-f2 oops", { why: "unreadable", ship: 1, text: "oops" }],
    ["hb2 XB4 vh5", { why: "unreadable", ship: 1, text: "XB4" }],
    ["hb2 b4x vh5", { why: "unreadable", ship: 1, text: "b4x" }],
    ["hb2 hb4 v5", { why: "unreadable", ship: 2, text: "v5" }],
    ["hb2 hb4 h5 sidelong", { why: "not-a-direction", ship: 2, text: "sidelong" }],
    ["hb2 hВ4 vh5", { why: "ambiguous-letter", script: "cyrillic" }],
    ["x".repeat(300), { why: "unreadable", ship: 0, text: "x".repeat(40) }],
    ["hb2 hb4 vh5 Good luck", { why: "trailing-junk", text: "Good luck" }],
    ["hb2 hb4 vh5hello", { why: "trailing-junk", text: "hello" }],
    ["hb2 hb4 vh5 7", { why: "wrong-number", ship: 2, given: 7 }],
    ["hb2 hb4 vd3", { why: "clash", clash: { kind: "overlap", ship: 2, other: 1, cell: cell("D4") } }],
  ])("%j", (text, fault) => expect(reading("quick", text)).toEqual(fault));

  test("ships that touch at a corner in sea battle", () => {
    expect(reading("seabattle", "hb2 hg2 hb4 hf4 hi4 hb6 d7 h6 j6 j0")).toEqual({
      why: "clash",
      clash: { kind: "touch", ship: 6, other: 5, cell: cell("D7") },
    });
  });

  test("a mistyped direction, though a lone cell could be a later ship", () => {
    const text = "A1 acros, A3 across, E3 across, A5 across, D5 across, G5 across, A7, C7, E7, G7";
    expect(reading("seabattle", text)).toEqual({ why: "not-a-direction", ship: 0, text: "acros" });
  });
});

describe("text that reads as two fleets is refused", () => {
  test.each([
    ["quick", "ha1, ha3, vg5 - 3", 2, "G5 G6 G7", "G3 G4 G5"],
    ["classic", "A 1 E 1 5, A 3 D 3, A 5 C 5, A 7 C 7, H 1 H 2", 4, "H1 I1", "H1 H2"],
    ["classic", "A 2 h,F 7 v,3 H 5 h,I 1 v,H 8 v (2)", 2, "H3 H4 H5", "H5 I5 J5"],
    ["seabattle", "b2 e2 g2 i2 b4 d4 f4 g4 i4 j4 b6 c6 e6 h6 j6 j0", 1, "G2 H2 I2", "E2 F2 G2"],
  ] as const)("%s: %j", (rules, text, ship, one, other) => {
    expect(reading(rules, text)).toEqual({ why: "ambiguous", ship, places: [cells(one), cells(other)] });
  });

  test("unless commas settle it", () => {
    expect(reading("quick", "ha1 d3 → a3 ↓ a5")).toHaveProperty("why");
    expect(reading("quick", "ha1, d3 → a3, ↓ a5")).toBe("ha1 ha3 va5");
    expect(reading("quick", "ha1, d3 →, a3 ↓ a5")).toBe("ha1 hd3 va3");
  });

  test("and so is text with too many readings to try", () => {
    expect(reading("armada", "b 1 h ".repeat(15))).toEqual({ why: "needs-commas" });
  });
});

describe("where the cells alone make the fleet, they decide", () => {
  test.each([
    "porte-avions A1-E1, croiseur A3-D3, contre-torpilleur A5-C5, sous-marin A7-C7, torpilleur A9-B9",
    "carrier A1-E1, battleship A3-D3, destroyer A5-C5, submarine A7-C7, patrol boat A9-B9",
    "submarine A7-C7, destroyer A5-C5, carrier A9-B9, A1-E1, A3-D3",
    "空母A1-E1、戦艦A3-D3、巡洋艦A5-C5、潜水艦A7-C7、駆逐艦A9-B9",
    "विमानवाहक A1-E1, युद्धपोत A3-D3, क्रूज़र A5-C5, पनडुब्बी A7-C7, विध्वंसक A9-B9",
    "coluna A e linha 1 horizontal, ha3, ha5, ha7, ha9",
    "Träger A1-E1, Fregatte A3-D3, Korvette A5-C5, U-Boot A7-C7, kleiner Minensucher A9-B9",
    "porte-avions (5) ha1, croiseur (4) ha3, contre-torpilleur (3) ha5, sous-marin (3) ha7, torpilleur (2) ha9",
  ])("%j", (text) => expect(reading("classic", text)).toBe("ha1 ha3 ha5 ha7 ha9"));

  test("with ships of one cell", () => {
    const text =
      "линкор a1-d1, крейсер a3-c3, крейсер e3-g3, эсминец a5-b5, эсминец d5-e5, эсминец g5-h5, катер a7, катер c7, катер e7, катер g7";
    expect(reading("seabattle", text)).toBe("ha1 ha3 he3 ha5 hd5 hg5 ha7 hc7 he7 hg7");
  });
});
