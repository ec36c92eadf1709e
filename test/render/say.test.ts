import { expect, test } from "vitest";
import { list, say } from "../../src/render/text/say.ts";
import { commanderAs, shipAs } from "../../src/render/text/subjects.ts";
import { RULESETS } from "../../src/game/board/rules.ts";

const EN = { locale: "en-US" };

test("a locale that no language serves gets English", () => {
  expect(say({ locale: "tlh" }, "button.more")).toBe("More");
});

test("commanders and ships are inflected by the message, and a name is never read as ICU", () => {
  const owner = commanderAs("owner", { kind: "person", id: "1", name: "{x} 'y'" });
  const shooter = commanderAs("shooter", { kind: "computer", level: "admiral" });
  expect(say(EN, "news.sunk", { ...shooter, ...owner, ship: "Carrier", cell: "A1" })).toBe(
    "The Admiral sank {x} 'y''s CARRIER at A1!",
  );
  expect([0, 3].map((ship) => say(EN, "editor.title", shipAs("ship", RULESETS.seabattle, ship)))).toEqual([
    "Move the Carrier",
    "Move Cruiser 1",
  ]);
  expect(list(EN, ["A1", "B2", "C3"])).toBe("A1, B2 and C3");
});
