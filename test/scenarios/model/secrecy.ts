import { cellAt } from "../../../src/game/grid.ts";
import { SHIP_LETTERS } from "../../../src/game/rules.ts";
import { parseId } from "../../../src/render/ids.ts";
import { GLYPHS, HULLS } from "../../../src/render/grids/symbols.ts";
import type { Screen } from "../../support/screen.ts";
import type { Ledger } from "./ledger.ts";

const SHIPS = new Set<string>([
  ...HULLS,
  ...Object.values(SHIP_LETTERS),
  GLYPHS.emoji.picked,
  GLYPHS.text.picked,
]);
const EMOJI_ROW = /^(?:(\d)\ufe0f\u20e3|🔟)(.+)/u;
const TEXT_ROW = /^ ?(\d+)[ [](\S(?:[ [\]-]\S){7,9})\]?$/;

/** The cells in which a screen's grids, of either theme, show an unhit ship. */
export function shipCellsOn({ text }: Screen) {
  return text.split("\n").flatMap((line) => {
    const [inEmoji, inText] = [EMOJI_ROW.exec(line), TEXT_ROW.exec(line)];
    const [, row = "10", drawn = ""] = inEmoji ?? inText ?? [];
    const symbols = Array.from(drawn).filter((_, index) => inEmoji ?? index % 2 === 0);
    return symbols.flatMap((symbol, column) => (SHIPS.has(symbol) ? [cellAt(column, Number(row) - 1)] : []));
  });
}

/** While a game runs, a ship may show only to its owner, in private. */
export function isLeak(screen: Screen, ledger: Ledger) {
  const cells = shipCellsOn(screen);
  if (cells.length === 0) return false;
  const [gameId = ""] = screen.controls.flatMap(({ customId }) => {
    const args = parseId(customId)?.args;
    return args && "game" in args ? [args.game] : [];
  });
  if (ledger.endings.has(gameId)) return false;
  const ownFleets = ledger.fleetsOf(screen.message.viewer?.id ?? "", gameId);
  return !ownFleets.some((fleet) => cells.every((cell) => fleet.has(cell)));
}

/** A token, a message's body, a stored fleet or a drawn one. */
export const SECRET_IN_LOG = new RegExp(["interaction-", "components", "origin", ...HULLS].join("|"), "u");
