import { expect, test } from "vitest";
import { PUZZLE_SIZES, THEMES } from "../../src/game/terms.ts";
import { LANGUAGES } from "../../src/render/text/say.ts";
import { describeInChromium } from "../playground/browser-suite.ts";
import { drawScreen } from "./drawing.ts";
import { puzzleScreens } from "./puzzles.ts";

/** Each size in English, and the largest in the other languages. */
const CASES = THEMES.flatMap((theme) => [
  ...PUZZLE_SIZES.map((size) => ({ theme, size, locale: "en-GB" })),
  ...LANGUAGES.slice(1).map(({ locales }) => ({ theme, size: 8 as const, locale: locales[0] })),
]);

describeInChromium("A puzzle on a phone", (_, phone) => {
  test.each(CASES)(
    "every screen fits in 600 px, and no row wraps: $locale, $theme, $size",
    async ({ size, ...style }) => {
      const problems: string[] = [];
      for (const [name, screen] of Object.entries(puzzleScreens(style, size))) {
        const layout = await drawScreen(await phone(), screen);
        const { lines, grids, pictures, controls, wrappedRows } = layout;
        // An ending's grid is a keepsake, and may begin above the screen.
        const isEnding = screen.container.components.some((part) =>
          JSON.stringify(part).includes("bs:practice"),
        );
        const board = grids.length + pictures.length > 0 ? -1 : undefined;
        const wanted = isEnding
          ? {}
          : board && name.startsWith("turn")
            ? { board }
            : { texts: [lines[0].text], board };
        problems.push(...layout.offScreen(wanted).map((what) => `${name}: ${what}`));
        const isGridExpected = name.startsWith("turn") && ["emoji", "text"].includes(style.theme);
        if (isGridExpected && grids[0]?.length !== size + 2) problems.push(`${name} lacks a whole grid`);
        if (wrappedRows.length > 0) problems.push(`${name} wraps a row`);
        if (controls.some(({ clipped }) => clipped)) problems.push(`${name} clips a label`);
      }
      expect(problems).toEqual([]);
    },
  );
});
