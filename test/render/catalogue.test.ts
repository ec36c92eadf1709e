import { IntlMessageFormat } from "intl-messageformat";
import { expect, test } from "vitest";
import { MESSAGES } from "../../src/render/text/en/index.ts";
import { LANGUAGES, languageOf, list, say } from "../../src/render/text/say.ts";
import { commanderAs, shipAs } from "../../src/render/text/subjects.ts";
import { RULESETS } from "../../src/game/rules.ts";

const EN = { locale: "en-US" };

test.each(LANGUAGES)(
  "every message in $name is valid ICU, and no apostrophe swallows an argument",
  ({ messages, locales }) => {
    expect(Object.keys(messages).toSorted()).toEqual(Object.keys(MESSAGES).toSorted());
    const quoting = Object.entries(messages).filter(([, message]) => {
      const ast = JSON.stringify(
        new IntlMessageFormat(message, locales[0], {}, { ignoreTag: true }).getAst(),
      );
      return /"value":"(?:[^"\\]|\\.)*[{}]/.test(ast);
    });
    expect(quoting).toEqual([]);
  },
);

test("no locale is served twice, and an unknown one gets English", () => {
  const locales = LANGUAGES.flatMap((language) => language.locales);
  expect(locales).toEqual([...new Set(locales)]);
  expect(languageOf("tlh").name).toBe("English");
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
  expect(list(EN, ["A1", "B2", "C3"])).toBe("A1, B2, C3");
});
