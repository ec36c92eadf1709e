import { expect, test } from "vitest";
import { seededRandom } from "../../src/game/random.ts";
import { DEFAULT_SOLO, type Style } from "../../src/game/terms.ts";
import { parseId } from "../../src/render/ids.ts";
import type { PrivateScreen } from "../../src/render/parts.ts";
import { confirmReplace, confirmResign, panel } from "../../src/render/screens/game.ts";
import { help } from "../../src/render/screens/settings/help.ts";
import { confirmForget } from "../../src/render/screens/common/prompts.ts";
import { LANGUAGES } from "../../src/render/text/say.ts";
import { accepted, challenged, take, turnOf } from "../game/match/playing.ts";
import { describeInChromium } from "../playground/browser-suite.ts";
import type { Phone } from "../support/phone.ts";
import { drawScreen } from "./drawing.ts";
import { cellsFor, duelStates, huntViews, panelAt } from "./turns.ts";

const FINAL = ["surrender", "forget", "replace", "cancel", "ready", "salvo"];

/** Each button's action and its place, measured from the message's end, which is where Discord keeps the view. */
async function buttonsOn(phone: Phone, screen: PrivateScreen) {
  await drawScreen(phone, screen);
  const ids = Array.from(JSON.stringify(screen.container).matchAll(/"custom_id":"(.*?)"/g), ([, id]) => id!);
  const boxes = await phone.page.$$eval("article .button, article select", (controls) => {
    const end = document.querySelector("article")!.getBoundingClientRect().bottom;
    return controls
      .map((it) => it.getBoundingClientRect())
      .map(({ left, right, top, bottom }) => ({ left, right, top: top - end, bottom: bottom - end }));
  });
  expect(boxes).toHaveLength(ids.length);
  return boxes.map((box, index) => ({ ...box, action: parseId(ids[index]!)!.action as string }));
}

function taps(style: Style): [action: string, before: PrivateScreen, after: PrivateScreen][] {
  const states = duelStates("quick", {}, 0.5, 1);
  const [firing, ended] = [panelAt(states[4]!, 0), panelAt(states.at(-1)!, 0)];
  const [placing, open] = [
    { ...panelAt(accepted("quick"), 0), hasLastFleet: true },
    panelAt(challenged("quick"), 0),
  ];
  const hunt = huntViews("Ada", 0.5)[3]!;

  const salvo = duelStates("classic", { firing: "salvo" }, 0.5, 1)[4]!;
  const seat = turnOf(salvo);
  const chosen = cellsFor(salvo, seat, 0, seededRandom(1));
  expect(chosen.length).toBeGreaterThan(1);
  const [nearly, full] = [chosen.slice(0, -1), chosen].map((cells) =>
    panelAt(
      cells.reduce((match, cell) => take(match, seat, { kind: "choose", cell }), salvo),
      seat,
    ),
  );

  const replace = confirmReplace(style, firing, DEFAULT_SOLO);
  return [
    ["resign", panel(style, firing, { isMoreOpen: true }), confirmResign(style, firing)],
    ["resign", panel(style, hunt, { isMoreOpen: true }), confirmResign(style, hunt)],
    ["resign", panel(style, placing), confirmResign(style, placing)],
    ["resign", panel(style, open), confirmResign(style, open)],
    ["start", help(style), replace],
    ["start", help(style), panel(style, placing)],
    ["rematch", panel(style, ended), replace],
    ["rematch", panel(style, ended), panel(style, open)],
    ["edit", panel(style, placing), panel(style, placing, { ship: 0 })],
    ["look", confirmResign(style, placing), panel(style, placing)],
    ["choose", panel(style, nearly!), panel(style, full!)],
    ["choose", panel(style, nearly!, { column: 9 }), panel(style, full!)],
    // A typed command has no button, but its answer pushes up a message that may have had one in its last row.
    ["rematch", panel(style, ended), confirmForget(style)],
  ];
}

describeInChromium("A double tap", (_, phone) => {
  test.each(LANGUAGES)(
    "falls on nothing that cannot be undone, in $name",
    async ({ locales: [locale] }) => {
      const slips: string[] = [];
      for (const [action, before, after] of taps({ locale, theme: "text" })) {
        const pressed = (await buttonsOn(await phone(), before)).filter((it) => it.action === action);
        const final = (await buttonsOn(await phone(), after)).filter((it) => FINAL.includes(it.action));
        expect([pressed.length > 0, final.length > 0], action).toEqual([true, true]);
        for (const a of pressed)
          for (const b of final)
            if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
              slips.push(`${action}, then ${b.action}`);
      }
      expect(slips).toEqual([]);
    },
    30_000,
  );
});
