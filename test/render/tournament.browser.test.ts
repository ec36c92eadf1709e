import { expect, test } from "vitest";
import { type Style, THEMES } from "../../src/game/terms.ts";
import { LANGUAGES } from "../../src/render/text/say.ts";
import { describeInChromium } from "../playground/browser-suite.ts";
import { drawScreen } from "./drawing.ts";
import { tournamentOf, tournamentScreens } from "./tournaments.ts";

const PARTS = ["W", "Щ", "🦑", "Featherstonehaugh ", "m", "艦", "il"];
const NAMES = Array.from({ length: 40 }, (_, at) =>
  Array.from(PARTS[at % PARTS.length]!.repeat(32))
    .slice(0, 32)
    .join(""),
);
const STYLES: Style[] = [
  ...THEMES.filter((theme) => theme !== "words").map((theme) => ({ theme, locale: "en-GB" })),
  ...LANGUAGES.slice(1).map(({ locales }) => ({ theme: "emoji", locale: locales[0] }) as const),
];

describeInChromium("A tournament of forty long names on a phone", (_, phone) => {
  test.each(STYLES)(
    "the table and its buttons, and every other screen, fit in 600 px: $locale, $theme",
    async (style) => {
      const problems: string[] = [];
      const { standings, interrupted, ...others } = tournamentScreens(style, tournamentOf(NAMES));
      // Their heading may lie above the fold, and for a few minutes after an outage so may the leaders.
      problems.push(...(await drawScreen(await phone(), standings)).offScreen({ texts: [/W… · 40/] }));
      problems.push(...(await drawScreen(await phone(), interrupted)).offScreen({ texts: [/艦… · 30/] }));
      for (const [name, screen] of Object.entries(others)) {
        const { height, controls } = await drawScreen(await phone(), screen);
        if (height > 600) problems.push(`${name} is ${height} px tall`);
        if (controls.some(({ clipped }) => clipped)) problems.push(`${name} clips a label`);
      }
      expect(problems).toEqual([]);
    },
  );
});
