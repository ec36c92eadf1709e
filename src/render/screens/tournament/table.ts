import { inlineCode } from "@discordjs/builders";
import type { Player, Style } from "../../../game/terms.ts";
import type { RankedRow } from "../../../game/views/tournament.ts";
import { hasEmoji } from "../../grids/symbols.ts";
import { playerName } from "../../names.ts";
import { say } from "../../text/say.ts";
import { dotted, MEDALS, small } from "../common/phrases.ts";

/** With the buttons, they fill a phone's screen. */
export const MAX_ROWS = 16;
/** In px: what a phone's line holds beside a rank, points and two marks, or one word. A spoken line may wrap. */
const NAME_WIDTH = { withMarks: 120, withWord: 105, spoken: 200 };
const BADGES = { playing: "⚔️", waiting: "⏳", left: "👋", "on-streak": "🔥" } as const;
type Badge = keyof typeof BADGES;

export function shortName(player: Player, width = NAME_WIDTH.withMarks): string {
  return playerName(player, width);
}

function marksOf({ status, gameId, isOnStreak }: RankedRow): Badge[] {
  const doing: Badge[] = gameId !== undefined ? ["playing"] : status === "resting" ? [] : [status];
  return isOnStreak ? ["on-streak", ...doing] : doing;
}

/** "Rank 1: Ada, 12 points" */
export function rowInWords(style: Style, { rank, points }: RankedRow, name: string): string {
  return say(style, "tournament.row-in-words", { rank, points, name });
}

function line(style: Style, row: RankedRow, marks: readonly Badge[], medal?: string): string {
  const words = marks.map((mark) => say(style, `tournament.${mark}`));
  if (style.theme === "words")
    return dotted(rowInWords(style, row, shortName(row.player, NAME_WIDTH.spoken)), ...words);
  const rank = (hasEmoji(style) && medal) || inlineCode(`${row.rank}.`.padStart(3));
  const name = shortName(row.player, hasEmoji(style) ? NAME_WIDTH.withMarks : NAME_WIDTH.withWord);
  const start = say(style, "tournament.row", { rank, points: row.points, name });
  if (!hasEmoji(style)) return dotted(start, words.at(-1));
  return `${start} ${marks.map((mark) => BADGES[mark]).join("")}`.trimEnd();
}

export function overflow(style: Style, rows: readonly unknown[], shown = MAX_ROWS): string | undefined {
  return small(rows.length > shown && say(style, "tournament.more", { count: rows.length - shown }));
}

/** The top of the table, with what each player is doing, and a key to the marks that it uses. */
export function liveTable(style: Style, rows: readonly RankedRow[]): (string | undefined)[] {
  const top = rows.slice(0, MAX_ROWS);
  const used = new Set(top.flatMap(marksOf));
  const key = (Object.keys(BADGES) as Badge[])
    .filter((mark) => used.has(mark))
    .map((mark) => `${BADGES[mark]} ${say(style, `tournament.${mark}`)}`.replaceAll(" ", "\u00a0"));
  return [
    ...top.map((row) => line(style, row, marksOf(row))),
    overflow(style, rows),
    small(hasEmoji(style) && dotted(...key)),
  ];
}

export function finalTable(
  style: Style,
  rows: readonly RankedRow[],
  hasMedals: boolean,
): (string | undefined)[] {
  const medalOf = ({ rank, points }: RankedRow): string | undefined =>
    hasMedals && points > 0 ? MEDALS[rank - 1] : undefined;
  return [...rows.slice(0, MAX_ROWS).map((row) => line(style, row, [], medalOf(row))), overflow(style, rows)];
}
