import { subtext } from "@discordjs/builders";
import { type Cell, cellName } from "../../../game/board/grid.ts";
import { countKinds } from "../../../game/board/rules.ts";
import { otherSide } from "../../../game/sides.ts";
import type { Style } from "../../../game/terms.ts";
import type { PanelView } from "../../../game/views/match.ts";
import { paint } from "../../grids/paint.ts";
import { alphabetOf, GLYPHS, hullsOf, inline } from "../../grids/symbols.ts";
import { shipsInWords } from "../../grids/words.ts";
import { formatId } from "../../ids.ts";
import { type Button, button, type Part, type PrivateScreen, text } from "../../parts.ts";
import { seaPicture } from "../../pictures/boards.ts";
import type { Picture } from "../../pictures/screen.ts";
import { seaOf } from "../../sea.ts";
import { say } from "../../text/say.ts";
import { shipAs } from "../../text/subjects.ts";
import { chunks, dotted, fleetList, small, withIcon } from "../common/phrases.ts";
import { clashSentence } from "../common/typing.ts";
import { altText, withPicture } from "../common/waters.ts";

/** A placing screen: `build` gets the player's fleet as a grid with its key, or as a picture. */
export function withFleet(
  style: Style,
  view: PanelView,
  picked: number | undefined,
  build: (grid: Part | undefined, key: string | undefined) => PrivateScreen,
): PrivateScreen {
  const { battle, side, ships, clashes } = view;
  const sea = seaOf(battle.charts[otherSide(side)], { ships, clashes, picked });
  const picture =
    style.theme === "picture" &&
    ((): Picture => ({
      svg: seaPicture(sea),
      alt: altText(style, [], [{ title: say(style, "waters.own"), sea, isOwn: true }]),
    }));
  return withPicture(picture, (gallery) => {
    if (gallery) return build(gallery, undefined);
    if (style.theme === "words") return build(text(shipsInWords(style, sea)), undefined);
    return build(text(paint(style, sea)), fleetKey(style, view, picked));
  });
}

/** Which symbol is which ship. */
function fleetKey(style: Style, { battle: { rules }, ships }: PanelView, picked: number | undefined): string {
  const alphabet = alphabetOf(style);
  if (picked !== undefined) {
    const values = { ...shipAs("ship", rules, picked), cells: extent(ships[picked]?.cells ?? []) };
    return subtext(`${inline(style, GLYPHS[alphabet].picked)} ${say(style, "editor.picked", values)}`);
  }
  const hulls = hullsOf(alphabet, ships);
  const kinds = countKinds(ships).map(({ kind }) => {
    const kin = ships.filter(({ name }) => name === kind.name);
    const symbols = [...new Set(kin.map(({ index }) => hulls[index]))].join("");
    return `${inline(style, symbols)} ${fleetList(style, kin)}`;
  });
  return chunks(kinds, kinds.length === ships.length ? 2 : 1)
    .map((line) => small(dotted(...line)))
    .join("\n");
}

function extent(cells: readonly Cell[]): string {
  return [...new Set([cells[0], cells.at(-1)])].map((cell) => cellName(cell ?? 0)).join("–");
}

export function clashWarning(style: Style, { battle, clashes: [clash] }: PanelView): string | undefined {
  return clash && withIcon(style, GLYPHS.emoji.clash, clashSentence(style, battle.rules, clash));
}

export function readyButton(style: Style, { battle, layout, clashes }: PanelView): Button {
  return button(
    say(style, "button.ready"),
    formatId("ready", { game: battle.gameId, layout }),
    "go",
    clashes.length === 0,
  );
}
