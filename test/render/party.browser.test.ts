import { expect, test } from "vitest";
import { type Match, withParticipant } from "../../src/game/match/match.ts";
import { partyPanelView, partyView } from "../../src/game/modes/party-view.ts";
import { type Style, THEMES } from "../../src/game/terms.ts";
import { unmarked } from "../../src/render/names.ts";
import type { Screen } from "../../src/render/parts.ts";
import { board, type Focus, panel } from "../../src/render/screens/game.ts";
import { LANGUAGES, say } from "../../src/render/text/say.ts";
import { partyOfSix, rounds } from "../game/match/partying.ts";
import { describeInChromium } from "../playground/browser-suite.ts";
import type { Wanted } from "../support/layout.ts";
import { drawScreen } from "./drawing.ts";

const NAMES = ["W", "Щ", "🦑", "Featherstonehaugh ", "m", "艦"].map((part) =>
  Array.from(part.repeat(32)).slice(0, 32).join(""),
);

const { lobby: LOBBY, start: START, eventful: EVENTFUL, over: OVER } = partyOfSix(NAMES);

const viewed = (match: Match) => ({ id: "g", match });
const STYLES = LANGUAGES.flatMap(({ locales: [locale] }) =>
  THEMES.map((theme): Style => ({ locale, theme })),
);

describeInChromium("A party of six long names on a phone", (_, phone) => {
  test.each(STYLES)(
    "a turn, the lobby, a round's story and the result each fit in 600 px: $locale, $theme",
    async (style) => {
      const problems: string[] = [];
      async function check(name: string, screen: Screen<"private" | "public">, wanted: Wanted) {
        const layout = await drawScreen(await phone(), screen, { locale: style.locale });
        const clipped = layout.controls.filter((control) => control.clipped).map(({ label }) => label);
        const faults = [...layout.offScreen(wanted), ...layout.wrappedRows, ...clipped];
        problems.push(...faults.map((fault) => `${name}: ${fault}`));
      }
      const panelOf = (match: Match, focus?: Focus) =>
        panel(style, partyPanelView(viewed(match), 0, { now: 0 }), focus);
      const boardOf = (match: Match) => board(style, partyView(viewed(match), { now: 0 }));

      const sea = style.theme === "words" ? { texts: [say(style, "words.tried")] } : { board: -1 };
      const first = style.theme === "words" ? { texts: [say(style, "words.untried")] } : sea;
      await check("the first turn", panelOf(START), first);
      await check("a turn", panelOf(EVENTFUL), sea);
      await check("a late turn", panelOf(withParticipant(EVENTFUL, 0, { missed: 1 })), sea);
      await check("a column", panelOf(EVENTFUL, { column: 0 }), sea);
      await check("aimed", panelOf(rounds(EVENTFUL, "H8")), sea);
      await check("walked off", panelOf(withParticipant(EVENTFUL, 0, { missed: 3 })), sea);

      await check("the lobby", boardOf(LOBBY), { texts: [say(style, "party.lobby-title")] });
      await check("the story", boardOf(EVENTFUL), {
        texts: [say(style, "party.round-sunk", { round: 4, count: 2 })],
        ...(style.theme !== "words" && sea),
      });
      const podium = ["emoji", "picture"].includes(style.theme)
        ? { board: -1 }
        : { texts: [unmarked(say(style, "party.standings", style))] };
      expect(OVER.ending?.reason).toBe("sunk");
      await check("the board's ending", boardOf(OVER), podium);
      await check("a panel's ending", panelOf(OVER), podium);
      expect(problems).toEqual([]);
    },
    60_000,
  );
});
