import { expect, test } from "vitest";
import { DEFAULT_STYLE, THEMES } from "../../src/game/terms.ts";
import { textsOf } from "../../src/playground/simulator/components.ts";
import type { Message } from "../../src/playground/simulator/model.ts";
import { ACCENTS, type Screen } from "../../src/render/parts.ts";
import { shipsOf } from "../../src/game/board/fleet.ts";
import { cellAt, cellName } from "../../src/game/board/grid.ts";
import { RULESETS } from "../../src/game/board/rules.ts";
import { board, panel } from "../../src/render/screens/game.ts";
import { FLEETS } from "../game/fixtures.ts";
import { begin, play } from "../game/match/playing.ts";
import { panelAt, seating } from "./turns.ts";

const read = ({ container }: Screen<"private" | "public">) =>
  textsOf({ content: "", components: [container] } as unknown as Message).join("\n");

test("three sinkings and a miss are told as three sinkings, to both players and the channel", () => {
  const [a, b, , , c] = shipsOf(RULESETS.armada, FLEETS.armada).map(({ cells }) => cellName(cells[0]!));
  const match = play(begin("armada", { firing: "extra-shot" }), `${a} ${b} ${c} J1`);
  const [own, other] = [0, 1].map((seat) => panel(DEFAULT_STYLE, panelAt(match, seat)));

  expect(read(own!)).toContain("You sank 3 of Ben's ships: 2\u00a0BATTLESHIPS and CRUISER!");
  expect(read(other!)).toContain("Ada sank 3 of your ships: 2\u00a0BATTLESHIPS and CRUISER!");
  expect(read(other!)).toContain("+3 points\n-# Last shot: a miss at J1");
  expect(read(board(DEFAULT_STYLE, panelAt(match, 0).battle))).toContain("Ada sank 3 of Ben's ships");
  expect(other!.container.accent_color).toBe(ACCENTS.sunk);
});

test("against the computer the accent follows the graver of the two turns", () => {
  const [carrier] = shipsOf(RULESETS.quick, FLEETS.quick);
  const match = seating(
    play(begin("quick"), `${cellName(carrier!.cells[0]!)} A8`),
    { kind: "person", id: "1", name: "Ada" },
    { kind: "computer", level: "easy" },
  );
  const solo = { ...match, terms: { mode: "solo", rules: "quick", firing: "single" } } as const;
  expect(panel(DEFAULT_STYLE, panelAt(solo, 0)).container.accent_color).toBe(ACCENTS.hit);
});

test.each(THEMES)(
  "in %s, two hidden fleets give the opponent and the channel the same screens and pictures",
  (theme) => {
    const style = { ...DEFAULT_STYLE, theme };
    const [one, another] = [0, 1].map((shift) => {
      const hidden = [0, 1, 2].map((ship) => ({
        origin: cellAt(ship === 0 ? 0 : shift, ship + ship * shift),
        direction: "h" as const,
      }));
      const view = panelAt(play(begin("quick", { fleets: [FLEETS.quick, hidden] }), "A1 A8 H8"), 0);
      return [panel(style, view), board(style, view.battle)].map(({ container, picture }) => [
        container,
        picture?.file().svg,
      ]);
    });
    expect(one).toEqual(another);
  },
);

test("a board names the turn, and a panel links to its board", () => {
  const view = panelAt(begin("quick"), 0);
  expect(read(board(DEFAULT_STYLE, view.battle))).toMatch(/Ada's turn.*deadline/s);
  const link = { to: "board", url: "https://discord.com/channels/1/2/3" } as const;
  expect(read(panel(DEFAULT_STYLE, { ...view, link }))).toContain(`[Public view](${link.url})`);
});
