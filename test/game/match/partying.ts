import type { Match, Seat } from "../../../src/game/match/match.ts";
import { withFleet } from "../../../src/game/match/seas.ts";
import { newParty } from "../../../src/game/modes/party.ts";
import { cell, fleet } from "../fixtures.ts";
import { take } from "./playing.ts";

export const guest = (seat: Seat, name = `Guest ${seat}`) => ({ id: String(100 + seat), name });

/** A lobby of so many people, or of people with these names, at time 0. */
export function gathered(people: number | readonly string[]) {
  const players =
    typeof people === "number"
      ? Array.from({ length: people }, (_, seat) => guest(seat))
      : people.map((name, seat) => guest(seat, name));
  return players
    .slice(1)
    .reduce((match, player) => take(match, undefined, { kind: "join", player }), newParty(players[0]!, 0));
}

export const withFleets = (match: Match, fleets: readonly string[]) =>
  fleets.reduce((next, ships, seat) => withFleet(next, seat, fleet(ships)), match);

/** Under way, with seat n's fleet along row n + 1: A-D, E-G and H-I for up to four, else A-C and D-E. */
export function begun(people: number | readonly string[]) {
  const match = take(gathered(people), 0, { kind: "start" });
  const columns = match.seats.length <= 4 ? ["a", "e", "h"] : ["a", "d"];
  return withFleets(
    match,
    match.seats.map((_, seat) => columns.map((column) => `h${column}${seat + 1}`).join(" ")),
  );
}

/** Each round names a cell for each seat in turn, or "-" for a seat that chooses none. */
export const rounds = (match: Match, ...each: string[]) =>
  each
    .flatMap((round) => [...round.split(" ").entries()])
    .reduce(
      (now, [seat, name]) => (name === "-" ? now : take(now, seat, { kind: "fire", cells: [cell(name)] })),
      match,
    );

/** A round for each column, with the seats firing along these rows. */
export const sweep = (columns: string, ...rows: (number | "-")[]) =>
  columns.split("").map((column) => rows.map((row) => (row === "-" ? row : column + row)).join(" "));

/** The moments of a party that have most to tell. In `eventful`, seat 0 sinks a ship and loses one, among four more hits. */
export function partyOfSix(names: readonly string[]) {
  const start = begun(names);
  const worn = rounds(start, "A2 A3 A4 A5 A6 A1", "D2 D3 D4 D5 D6 D1", "J7 J8 J9 J10 I7 I8");
  const eventful = rounds(worn, "E2 E1 B1 B5 B6 B3");
  const over = rounds(eventful, "B2 C3 B4 C5 C6 C2", "E3 C4 E4 E5 E6 J1");
  return { lobby: gathered(names), start, eventful, over };
}
