import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { shipsOf } from "../../../src/game/board/fleet.ts";
import { formatFleet } from "../../../src/game/notation/fleet.ts";
import { ALL_RULES, dealt, isLegal, refusalOf, valueOf } from "../fixtures.ts";
import { anyText, disguised, JUNK, readFleet, spellPlacement, spellRange, typist } from "./typing.ts";

const SEPARATORS = [" ", "  ", ",", ", ", "; ", "\n", " / ", " | ", " and "];
const RUNS = { numRuns: 200 };

describe.each(ALL_RULES)("$id", (rules) => {
  const typedFleet = fc.tuple(dealt(rules), typist).map(([fleet, choose]) => {
    const ships = shipsOf(rules, fleet).map((ship) =>
      choose([spellPlacement, spellPlacement, spellRange])(choose, rules.size, ship),
    );
    return { fleet, text: disguised(choose, ships.join(choose(SEPARATORS))) };
  });

  test("a formatted fleet reads back, with its spaces or without", () => {
    fc.assert(
      fc.property(dealt(rules), (fleet) => {
        expect(valueOf(readFleet(rules, formatFleet(fleet)))).toEqual(fleet);
        expect(valueOf(readFleet(rules, formatFleet(fleet).replaceAll(" ", "")))).toEqual(fleet);
      }),
    );
  });

  test("a fleet reads back however each ship is typed", () => {
    fc.assert(
      fc.property(typedFleet, ({ fleet, text }) => {
        expect(valueOf(readFleet(rules, text))).toEqual(fleet);
      }),
      RUNS,
    );
  });

  test("ranges may come in any order", () => {
    const order = fc.shuffledSubarray([...rules.ships.keys()], { minLength: rules.ships.length });
    fc.assert(
      fc.property(dealt(rules), order, typist, (fleet, indexes, choose) => {
        const ships = shipsOf(rules, fleet);
        const text = indexes
          .map((ship) => spellRange(choose, rules.size, ships[ship]!))
          .join(choose(SEPARATORS));
        const longestFirst = indexes.toSorted((a, b) => ships[b]!.length - ships[a]!.length);
        expect(valueOf(readFleet(rules, text))).toEqual(longestFirst.map((ship) => fleet[ship]));
      }),
      RUNS,
    );
  });

  test("a ship left out is never made up from the others", () => {
    fc.assert(
      fc.property(dealt(rules), typist, (fleet, choose) => {
        const ships = shipsOf(rules, fleet).map((ship) =>
          choose([spellPlacement, spellRange])(choose, rules.size, ship),
        );
        const text = ships.toSpliced(choose([...ships.keys()]), 1).join(choose(SEPARATORS));
        expect([text, readFleet(rules, text).ok]).toEqual([text, false]);
      }),
      RUNS,
    );
  });

  test("junk anywhere among the ships is refused", () => {
    fc.assert(
      fc.property(dealt(rules), fc.nat(rules.ships.length), fc.constantFrom(...JUNK), (fleet, at, junk) => {
        const text = formatFleet(fleet).split(" ").toSpliced(at, 0, junk).join(" ");
        expect(refusalOf(readFleet(rules, text))).toEqual(
          at < fleet.length
            ? { why: "unreadable", ship: at, text: junk }
            : { why: "trailing-junk", text: junk },
        );
      }),
      RUNS,
    );
  });

  test("any text gives a legal fleet, or a fault that names a real ship", () => {
    // Slips of the thumb in a good fleet reach the later checks, which random text seldom does.
    const slipped = fc.tuple(typedFleet, fc.nat(), fc.nat(2), anyText(2)).map(([{ text }, at, cut, slip]) =>
      Array.from(text)
        .toSpliced(at % text.length, cut, slip)
        .join(""),
    );
    const seen = new Set<string>();
    fc.assert(
      fc.property(fc.oneof(anyText(60), slipped, slipped), (text) => {
        const result = readFleet(rules, text);
        seen.add(result.ok ? "accepted" : result.refusal.why);
        const isSound = result.ok
          ? isLegal(rules, result.value)
          : !("ship" in result.refusal) || result.refusal.ship in rules.ships;
        expect(isSound).toBe(true);
      }),
      { numRuns: RUNS.numRuns * 3 },
    );
    expect([...seen]).toEqual(expect.arrayContaining(["accepted", "unreadable", "runs-off-grid"]));
  });
});
