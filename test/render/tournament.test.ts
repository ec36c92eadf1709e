import { expect, test } from "vitest";
import { newBody } from "../../src/discord/rest/bodies.ts";
import { THEMES } from "../../src/game/terms.ts";
import { MENTIONS_AT_ONCE, TOURNAMENT_SIZE } from "../../src/game/views/tournament.ts";
import { checkMessage } from "../../src/playground/simulator/message-check.ts";
import { LANGUAGES } from "../../src/render/text/say.ts";
import { tournamentOf, tournamentScreens } from "./tournaments.ts";

const STYLES = [
  ...THEMES.map((theme) => ({ theme, locale: "en-GB" })),
  ...LANGUAGES.slice(1).map(({ locales }) => ({ theme: "words", locale: locales[0] }) as const),
];
const LONGEST = [
  "🦑".repeat(32),
  ".".repeat(32),
  "𝕎".repeat(32),
  "i\u0301\u0302\u0303".repeat(8),
  "ש".repeat(32),
];

test.each(LONGEST)("a full tournament of people called %s stays within Discord's limits", (name) => {
  const view = tournamentOf(Array.from({ length: TOURNAMENT_SIZE.max }, () => name));
  const screens = STYLES.flatMap((style) => Object.values(tournamentScreens(style, view, MENTIONS_AT_ONCE)));
  const all = screens.flatMap((screen) => (screen.picture ? [screen, screen.picture.fallback()] : [screen]));
  expect(all.flatMap((screen) => checkMessage(newBody(screen)))).toEqual([]);
});

test.each(["text", "words"] as const)("the %s theme has no emoji and no picture", (theme) => {
  const screens = tournamentScreens({ theme, locale: "en-GB" }, tournamentOf("abcdefgh".split("")));
  expect(JSON.stringify(screens)).not.toMatch(/\p{Extended_Pictographic}|attachment:/u);
});

test("a name stays text", () => {
  const screens = tournamentScreens(
    { theme: "text", locale: "en-GB" },
    tournamentOf(["<@1> **x**", "@everyone"]),
  );
  expect(JSON.stringify(screens)).not.toMatch(/<@1>|\*\*x|@everyone/);
});
