import { expect, test } from "vitest";
import type { Style } from "../../src/game/terms.ts";
import type { LoggedGame } from "../../src/game/views/logbook.ts";
import { logbookCard } from "../../src/render/screens/standings/logbook.ts";
import { LANGUAGES, say } from "../../src/render/text/say.ts";
import { partyOfSix } from "../game/match/partying.ts";
import { describeInChromium } from "../playground/browser-suite.ts";
import { drawScreen } from "./drawing.ts";
import { replayOf } from "./replays.ts";
import { duelStates, panelAt, seating } from "./turns.ts";

const NAMES = ["W".repeat(32), "Bartholomew Featherstonehaugh Jr"];
const duel = seating(
  duelStates("seabattle", {}, 0.5, 1).at(-1)!,
  ...NAMES.map((name, id) => ({ kind: "person", id: String(id), name }) as const),
);
const games = Array.from({ length: 20 }, (_, id): LoggedGame => ({
  view: { ...panelAt(duel, 0), gameId: `game${id}` },
  result: id === 3 ? "won" : "lost",
  endedAt: Date.UTC(2029, 11, 20),
  isDaily: false,
  hasReview: true,
  canShare: true,
  elsewhereUrl: undefined,
}));

describeInChromium("On a phone", (_, phone) => {
  test.each(LANGUAGES)(
    "a page of the logbook, and a replay from its picture down, fit: $name",
    async ({ locales: [locale] }) => {
      const style: Style = { theme: "emoji", locale };
      const page = await drawScreen(await phone(), logbookCard(style, games, 1), style);
      expect(page.offScreen({ texts: [say(style, "logbook.result", { result: "won" })] })).toEqual([]);
      expect(page.controls.filter(({ clipped }) => clipped)).toEqual([]);

      for (const match of [duel, partyOfSix([...NAMES, ...NAMES, ...NAMES]).over])
        expect(
          (await drawScreen(await phone(), replayOf(match, style), style)).offScreen({ board: -1 }),
        ).toEqual([]);
    },
  );
});
