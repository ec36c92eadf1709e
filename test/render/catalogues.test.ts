import { IntlMessageFormat } from "intl-messageformat";
import { describe, expect, test } from "vitest";
import { MESSAGES } from "../../src/render/text/en/index.ts";
import { languageOf, LANGUAGES } from "../../src/render/text/say.ts";

/** Every element of a message, nested ones included. */
function elementsOf(message: string) {
  const walk = (elements) =>
    elements.flatMap((element) => [
      element,
      ...Object.values(element.options ?? {}).flatMap(({ value }) => walk(value)),
    ]);
  return walk(new IntlMessageFormat(message, "en", undefined, { ignoreTag: true }).getAst());
}

const [LITERAL, PLURAL, POUND] = [0, 6, 7];

const distinct = (items: readonly string[]) => [...new Set(items)].toSorted();

const argumentsOf = (message: string) =>
  distinct(
    elementsOf(message).flatMap(({ type, value }) => (type === LITERAL || type === POUND ? [] : value)),
  );

/** Players type these, so they are the same in every language. */
const commandsIn = (message: string) => distinct(message.match(/\/battleship(?: [a-z]+)?/g) ?? []);

describe.each(LANGUAGES)("$name", ({ messages, locales }) => {
  const each = (read: (message: string) => unknown, catalogue = messages) =>
    Object.fromEntries(Object.entries(catalogue).map(([key, message]) => [key, read(message)]));
  const keysWhere = (isWrong: (message: string) => boolean) =>
    Object.keys(messages).filter((key) => isWrong(messages[key]));

  test("has every message, with the English arguments and commands", () => {
    expect(each(argumentsOf)).toEqual(each(argumentsOf, MESSAGES));
    expect(each(commandsIn)).toEqual(each(commandsIn, MESSAGES));
  });

  test("quotes no brace by mistake, as an apostrophe before one would", () => {
    expect(
      keysWhere((message) =>
        elementsOf(message).some(({ type, value }) => type === LITERAL && /[{}]/.test(value)),
      ),
    ).toEqual([]);
  });

  test("gives a plural each form that the language has for whole numbers", () => {
    const rules = new Intl.PluralRules(locales[0]);
    const forms = distinct(Array.from({ length: 200 }, (_, count) => rules.select(count)));
    const lacksForm = ({ type, options, pluralType }) =>
      type === PLURAL &&
      pluralType === "cardinal" &&
      forms.some((form) => form !== "other" && form in options) &&
      !forms.every((form) => form in options);
    expect(keysWhere((message) => elementsOf(message).some(lacksForm))).toEqual([]);
  });
});

test("no locale has two languages, and one that has none gets English", () => {
  const served = LANGUAGES.flatMap(({ locales }) => locales);
  expect(served).toEqual([...new Set(served)]);
  expect(languageOf("ja").name).toBe("English");
});
