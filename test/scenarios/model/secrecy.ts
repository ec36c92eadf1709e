import { cellAt } from "../../../src/game/board/grid.ts";
import { SHIP_LETTERS } from "../../../src/game/board/rules.ts";
import { parseId } from "../../../src/render/ids.ts";
import { GLYPHS, SHIP_COLOURS } from "../../../src/render/grids/symbols.ts";
import { cell } from "../../game/fixtures.ts";
import type { Screen } from "../../support/screen.ts";
import type { Ledger } from "./ledger.ts";

const HULLS = Object.values(SHIP_COLOURS).flat();

const SHIPS = new Set<string>([
  ...HULLS,
  ...Object.values(SHIP_LETTERS),
  GLYPHS.emoji.picked,
  GLYPHS.text.picked,
]);
const EMOJI_ROW = /^(?:(\d)\ufe0f\u20e3|🔟)(.+)/u;
const TEXT_ROW = /^ ?(\d+)[ [](\S(?:[ [\]-]\S){7,9})\]?$/;

const SHIP_IN_WORDS =
  /(?:Carrier|Battleship|Cruiser|Submarine|Destroyer)\b[^:\n]*: ([A-J]\d+)(?: to ([A-J]\d+))?(?!.*sunk)/g;
const AIM_IN_WORDS = /(?<=Chosen cells?: )[^.]+|[A-J]\d+(?= is lined up)/g;

/** The cells in which a screen's grids, in emoji or text, show one of these symbols. */
function cellsShowing(wanted: ReadonlySet<string>, text: string) {
  return text.split("\n").flatMap((line) => {
    const [inEmoji, inText] = [EMOJI_ROW.exec(line), TEXT_ROW.exec(line)];
    const [, row = "10", drawn = ""] = inEmoji ?? inText ?? [];
    const symbols = Array.from(drawn).filter((_, index) => inEmoji ?? index % 2 === 0);
    return symbols.flatMap((symbol, column) => (wanted.has(symbol) ? [cellAt(column, Number(row) - 1)] : []));
  });
}

/** A picture's alt text is painted from the same model as the picture. */
function wordsOn({ text, pictures }: Screen) {
  return [text, ...pictures.map(({ alt }) => alt)].join("\n");
}

/** The cells in which a screen, in any theme, shows a ship that is afloat. */
export function shipCellsOn(screen: Screen) {
  const ends = [...wordsOn(screen).matchAll(SHIP_IN_WORDS)].flatMap(([, from, to = from]) => [from!, to!]);
  return [...cellsShowing(SHIPS, screen.text), ...ends.map(cell)];
}

/** The cells that it shows as chosen, whose shots have not landed. */
export function aimCellsOn(screen: Screen) {
  const named = (wordsOn(screen).match(AIM_IN_WORDS) ?? []).flatMap((list) => list.match(/[A-J]\d+/g) ?? []);
  return [
    ...cellsShowing(new Set([GLYPHS.emoji.chosen, GLYPHS.text.chosen]), screen.text),
    ...named.map(cell),
  ];
}

/** Unless its game has ended and counts, a ship or an unlanded shot may show only to its owner, in private. */
export function isLeak(screen: Screen, ledger: Ledger) {
  const [ships, aims] = [shipCellsOn(screen), aimCellsOn(screen)];
  if (ships.length + aims.length === 0) return false;
  const [gameId = ""] = screen.controls.flatMap(({ customId }) => {
    const args = parseId(customId)?.args;
    return args && "game" in args ? [args.game] : [];
  });
  if (ledger.endings.get(gameId)?.counted) return false;
  // A shared replay does not say which game it shows.
  if (!gameId && aims.length === 0 && ledger.revealed.some((cells) => ships.every((each) => cells.has(each))))
    return false;
  const viewer = screen.message.viewer?.id ?? "";
  const areOwnShips =
    ships.length === 0 ||
    ledger.fleetsOf(viewer, gameId).some((fleet) => ships.every((each) => fleet.has(each)));
  return !areOwnShips || !aims.every((each) => ledger.hasAimedAt(viewer, gameId, each));
}

/** A token, a message's body, a stored fleet or a drawn one. */
export const SECRET_IN_LOG = new RegExp(["interaction-", "components", "origin", ...HULLS].join("|"), "u");
