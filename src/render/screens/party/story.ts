import { bold } from "@discordjs/builders";
import { type Cell, cellName } from "../../../game/board/grid.ts";
import type { Commander, Style } from "../../../game/terms.ts";
import { hasEmoji, inline, SEAT_MARKS } from "../../grids/symbols.ts";
import { playerName } from "../../names.ts";
import type { Accent } from "../../parts.ts";
import { list, say } from "../../text/say.ts";
import { withShortName } from "../common/fit.ts";
import { dotted, fleetList, heading, small, withIcon } from "../common/phrases.ts";
import type { PartyScore, PartyView, Round, Strike } from "../../../game/views/party.ts";

// What a party's board and panels tell alike: who is who, the latest round and the standings.

/** In px, so that a line of the standings does not wrap. */
const NAME_WIDTH = 105;

/** A screen that lacks its picture has an emoji grid, and the players' marks must match it. */
export function asDrawn(style: Style, hasPicture: boolean): Style {
  return style.theme === "picture" && !hasPicture ? { ...style, theme: "emoji" } : style;
}

export function nameAt(style: Style, { commanders }: PartyView, seat: number, room = NAME_WIDTH): string {
  return seatName(style, withShortName(commanders[seat]!, room), seat);
}

/** Computers go by their seats, since there may be several. */
export function seatName(style: Style, commander: Commander, seat: number): string {
  if (commander.kind === "person") return playerName(commander);
  return commander.kind === "computer"
    ? say(style, "party.computer", { number: seat + 1 })
    : say(style, "party.former");
}

/** What the sea shows where that seat's ships are hit. */
export function markOf(style: Style, seat: number): string {
  if (style.theme === "emoji") return SEAT_MARKS[seat]!;
  return style.theme === "picture" ? `${seat + 1}\ufe0f\u20e3` : inline(style, String(seat + 1));
}

/** A computer's name has its number already. */
function needsMark({ theme }: Style, { commanders }: PartyView, seat: number): boolean {
  return theme === "emoji" || commanders[seat]!.kind !== "computer";
}

export function markedName(style: Style, party: PartyView, seat: number, room?: number): string {
  const name = nameAt(style, party, seat, room);
  if (!needsMark(style, party, seat)) return name;
  return style.theme === "words"
    ? say(style, "party.seat", { number: seat + 1, name })
    : `${markOf(style, seat)}\u00a0${name}`;
}

export function cellList(style: Style, cells: readonly Cell[]): string {
  return list(style, cells.map(cellName));
}

export function roundAccent(round: Round | undefined): Accent {
  if (!round) return "calm";
  if (round.strikes.some(({ sunk }) => sunk)) return "sunk";
  return round.strikes.length > 0 ? "hit" : "miss";
}

function headline(style: Style, round: number, { strikes }: Round): string {
  const sinkings = strikes.filter(({ sunk }) => sunk).length;
  if (sinkings > 0) return heading(style, "💀", say(style, "party.round-sunk", { round, count: sinkings }));
  return strikes.length > 0
    ? heading(style, "💥", say(style, "party.round-hit", { round, count: strikes.length }))
    : heading(style, "💦", say(style, "party.round-miss", { round }));
}

function strikeLine(style: Style, party: PartyView, { cells, owner, by, sunk }: Strike): string {
  const names = by.map((seat) => bold(nameAt(style, party, seat)));
  const values = {
    names: list(style, names),
    count: by.length,
    owner: markedName(style, party, owner),
    cells: cellList(style, cells),
  };
  return sunk
    ? withIcon(style, "💀", say(style, "party.sunk", { ...values, ship: sunk.name }))
    : withIcon(style, "💥", say(style, "party.hit", values));
}

/** Who hit whom, who has no ships left, and where the other shots fell. */
export function roundLines(style: Style, party: PartyView): (string | undefined)[] {
  const { strikes = [], wipedOut = [], misses = [] } = party.latest ?? {};
  return [
    ...strikes.map((strike) => strikeLine(style, party, strike)),
    ...wipedOut.map((seat) =>
      withIcon(style, "🌊", say(style, "party.wiped-out", { name: nameAt(style, party, seat) })),
    ),
    small(
      misses.length > 0 &&
        say(style, "party.misses", { count: misses.length, cells: cellList(style, misses) }),
    ),
  ];
}

export function story(style: Style, party: PartyView): (string | undefined)[] {
  const { latest, rounds, chart, commanders } = party;
  if (latest) return [headline(style, rounds, latest), ...roundLines(style, party)];
  const { ships } = chart.rules;
  const fleet = fleetList(style, ships.slice(0, ships.length / commanders.length));
  return [
    heading(style, "🚨", say(style, "party.begin")),
    small(say(style, "party.dealt", { fleet })),
    small(style.theme !== "words" && say(style, "party.key")),
  ];
}

export function scoreAt({ scores }: PartyView, seat: number): PartyScore {
  return scores.find((score) => score.seat === seat)!;
}

/** A line for each seat, best first, with the reader's name in bold. */
export function standings(style: Style, party: PartyView, reader?: number): (string | undefined)[] {
  const lines = party.scores.map(({ seat, points, cellsAfloat: cells, hasResigned }) => {
    const marked = markedName(style, party, seat);
    const resigned = hasResigned && say(style, "party.resigned");
    if (style.theme === "words") {
      const name = seat === reader ? say(style, "party.you", { name: marked }) : marked;
      return `${name}: ${say(style, "party.points", { points })}, ${resigned || say(style, "party.cells-left", { cells })}.`;
    }
    // A mark that is a number would read as a rank at the start of the line.
    const isNumbered = style.theme !== "emoji" && needsMark(style, party, seat);
    const name = isNumbered ? `${nameAt(style, party, seat)}\u00a0${markOf(style, seat)}` : marked;
    const life = hasEmoji(style)
      ? cells > 0
        ? `❤️\u00a0${cells}`
        : "💀"
      : say(style, "party.afloat", { cells });
    return dotted(
      seat === reader ? bold(name) : name,
      bold(say(style, "party.score", { points })),
      resigned || life,
    );
  });
  return [small(say(style, "party.standings", { theme: style.theme })), ...lines];
}
