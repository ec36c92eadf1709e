import { expect, test } from "vitest";
import { type Style, THEMES } from "../../src/game/terms.ts";
import { unmarked } from "../../src/render/names.ts";
import { playerOf } from "../../src/render/screens/review/summary.ts";
import { reviewCard } from "../../src/render/screens/review/review.ts";
import { LANGUAGES, say } from "../../src/render/text/say.ts";
import { describeInChromium } from "../playground/browser-suite.ts";
import { drawScreen } from "./drawing.ts";
import { reviewPages } from "./reviews.ts";

// Words are read aloud, and take what room they need.
const STYLES = LANGUAGES.flatMap(({ locales: [locale] }) =>
  THEMES.filter((theme) => theme !== "words").map((theme): Style => ({ locale, theme })),
);

describeInChromium("On a phone", (_, phone) => {
  test.each(STYLES)(
    "a review's scores, and each shot from its grid down, fit in 600 px: $locale, $theme",
    async (style) => {
      const problems: string[] = [];
      for (const [name, view] of await reviewPages()) {
        const layout = await drawScreen(await phone(), reviewCard(style, view), style);
        const shots = say(style, "review.shots", {
          ...playerOf(view.subject),
          count: view.subject.shots.length,
        });
        const needed = view.page.kind === "shot" ? { board: -1 } : { texts: [unmarked(shots)] };
        const cut = layout.controls
          .filter(({ clipped }) => clipped)
          .map(({ label }) => `cut short: ${label}`);
        problems.push(
          ...[...layout.offScreen(needed), ...layout.wrappedRows, ...cut].map((fault) => `${name}: ${fault}`),
        );
      }
      expect(problems).toEqual([]);
    },
  );
});
