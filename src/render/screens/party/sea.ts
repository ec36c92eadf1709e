import { partyPicture } from "../../pictures/boards.ts";
import type { Svg } from "../../pictures/svg.ts";
import type { Sea } from "../../sea.ts";
import type { PartyPanelView, PartyView } from "../../../game/views/party.ts";

type OwnFleet = Pick<PartyPanelView, "seat" | "ships" | "aim">;

/** The shared sea: every shot and wreck, the reader's own ships, and all that are left once the game is over. */
export function partySea(party: PartyView, reader?: OwnFleet, column?: number): Sea {
  const { chart, owners, latest, ending } = party;
  const known = ending
    ? ending.fleets.flatMap((ships, seat) => ships.map((ship) => ({ ...ship, seat })))
    : (reader?.ships.map((ship) => ({ ...ship, seat: reader.seat })) ?? []);
  const afloat = known.filter((ship) => !chart.sunk.some(({ index }) => index === ship.index));
  return {
    size: chart.rules.size,
    marks: chart.marks,
    ships: [
      ...afloat.map((ship) => ({ ...ship, isSunk: false })),
      ...chart.sunk.map((ship) => ({ ...ship, isSunk: true, seat: owners[ship.cells[0]!] })),
    ],
    latest: latest ? [...latest.misses, ...latest.strikes.flatMap(({ cells }) => cells)] : [],
    chosen: reader?.aim === undefined ? [] : [reader.aim],
    column,
    owners,
    reader: reader?.seat,
  };
}

export function partySvg({ scores }: PartyView, sea: Sea, title: string, reader?: number): Svg {
  const tallies = scores.map(({ seat, points, cellsAfloat }) => ({
    seat,
    points,
    isAfloat: cellsAfloat > 0,
  }));
  return partyPicture({ sea, title }, tallies, reader);
}
