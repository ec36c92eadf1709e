import { expect, test } from "vitest";
import { newBody } from "../../src/discord/rest/bodies.ts";
import { partyPanelView, partyView } from "../../src/game/modes/party-view.ts";
import { THEMES } from "../../src/game/terms.ts";
import { checkMessage } from "../../src/playground/simulator/message-check.ts";
import { board, confirmResign, panel } from "../../src/render/screens/game.ts";
import { LANGUAGES } from "../../src/render/text/say.ts";
import { partyOfSix } from "../game/match/partying.ts";

const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u;

function screensOf(name: string, theme: (typeof THEMES)[number]) {
  return Object.values(partyOfSix(Array.from({ length: 6 }, () => name))).flatMap((match) => {
    const game = { id: "k3x09zq1m", match };
    const view = partyPanelView(game, 0, { now: 0 });
    return LANGUAGES.flatMap(({ locales: [locale] }) => [
      board({ theme, locale }, partyView(game, { now: 0 })),
      panel({ theme, locale }, view),
      confirmResign({ theme, locale }, view),
    ]).flatMap((screen) => (screen.picture ? [screen, screen.picture.fallback()] : [screen]));
  });
}

// Narrow marks survive the clipping of names, and each is escaped.
test.each([".", ":", "@", "*", "🦑", "e\u0301\u0301\u0301"].map((part) => part.repeat(32)))(
  "six players named %s keep every screen within Discord's limits",
  (name) => {
    const screens = THEMES.flatMap((theme) => screensOf(name, theme));
    expect(screens.flatMap((screen) => checkMessage(newBody(screen)))).toEqual([]);
    expect(JSON.stringify(screens.map(({ container }) => container))).not.toMatch(/undefined|NaN|\[object/);
  },
);

test.each(["text", "words"] as const)("a party in %s has neither emoji nor pictures", (theme) => {
  for (const { container, picture } of screensOf("Ada", theme))
    expect([picture, EMOJI.exec(JSON.stringify(container))?.[0]]).toEqual([undefined, undefined]);
});
