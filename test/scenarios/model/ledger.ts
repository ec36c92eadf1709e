import { type Match, type MatchEnding, peopleIn, seatsOf } from "../../../src/game/match/match.ts";
import { cellsFiredBy, shipsOfSeat } from "../../../src/game/match/seas.ts";
import type { RowChange } from "../../../src/store/database.ts";
import { type Game, games } from "../../../src/store/records/games.ts";
import { decode } from "../../../src/store/table.ts";

/** The model: it watches games being saved, and works out for itself what the statistics must be. */
export class Ledger {
  /** Every stored game. */
  readonly games = new Map<string, Game>();
  /** By player id, then by mode. */
  readonly tallies = new Map<string, Record<string, { played: number; won: number }>>();
  /** How each game ended, deleted ones too. */
  readonly endings = new Map<string, MatchEnding>();
  /** The ships' cells in each game that has ended and counts. */
  readonly revealed: Set<number>[] = [];
  readonly faults: string[] = [];
  /** Every fleet that a player has had in a game, as its cells. */
  readonly #fleets = new Map<string, Set<number>[]>();

  readonly #aims = new Set<string>();
  /** When the running bot was started. */
  startedAt = 0;

  see(changes: readonly RowChange[]) {
    for (const { key, before, after } of changes) {
      const [table, id = ""] = key.split(":");
      if (before === after) continue;
      if (table === "game" && after === undefined) this.games.delete(id);
      if (table === "game" && after !== undefined) this.#seeGame(decode(games.at(id), after));
      if (table === "career" && after === undefined) this.tallies.delete(id);
    }
  }

  fleetsOf(playerId: string, gameId: string) {
    return this.#fleets.get(`${playerId}:${gameId}`) ?? [];
  }

  hasAimedAt(playerId: string, gameId: string, cell: number) {
    return this.#aims.has(`${playerId}:${gameId}:${cell}`);
  }

  #seeGame(game: Game) {
    const { match } = game;
    const [ended, { ending }] = [this.endings.get(game.id), match];
    if (ended && (ended.reason !== ending?.reason || ended.winners.join() !== ending.winners.join())) {
      this.faults.push(`Game ${game.id} ended twice`);
    }
    // The write that resigns for a player who asks to be forgotten also unseats them.
    const people = peopleIn((this.games.get(game.id) ?? game).match);
    if (!ended && ending && this.#mustCount(match, this.games.get(game.id)?.match) !== ending.counted)
      this.faults.push(`Game ${game.id} ended as ${ending.reason}, and counted is ${ending.counted}`);
    if (!ended && ending?.counted) {
      const ships = seatsOf(match).flatMap((seat) => shipsOfSeat(match, seat));
      this.revealed.push(new Set(ships.flatMap(({ cells }) => cells)));
      const mode = match.terms.mode === "puzzle" && !game.daily ? "practice" : match.terms.mode;
      for (const { seat, player } of people) this.#count(player.id, mode, ending.winners.includes(seat));
    }

    this.games.set(game.id, game);
    if (ending) this.endings.set(game.id, ending);
    for (const { seat, player } of peopleIn(match)) {
      for (const cell of match.seats[seat]?.aim?.cells ?? [])
        this.#aims.add(`${player.id}:${game.id}:${cell}`);
      const fleet = new Set(shipsOfSeat(match, seat).flatMap(({ cells }) => cells));
      this.#fleets.set(`${player.id}:${game.id}`, [...this.fleetsOf(player.id, game.id), fleet]);
    }
  }

  /**
   * Once a ship is hit or all have fired, only a moderator, or a week out of reach, can leave a duel without a result, and only a
   * blitz player who has not been there since it began, or since a restart, is excused their loss.
   */
  #mustCount(match: Match, before: Match | undefined) {
    const { reason, winners } = match.ending!;
    if (match.terms.mode === "puzzle") return true;
    const hulls = seatsOf(match).map((seat) => shipsOfSeat(match, seat));
    // The ending drops the shots that a slow duel had answered ahead.
    const isAhead = match.terms.pace === "slow" && match.terms.firing !== "salvo";
    const shots = seatsOf(match).map((seat) => [
      ...cellsFiredBy(match, seat),
      ...((isAhead && before?.seats[seat].aim?.cells) || []),
    ]);
    const isLong = isAhead && shots.some((cells) => cells.length > 1);
    const haveFired = (seat) => cellsFiredBy(match, seat).length > 0;
    const isHit = shots.some((cells, seat) =>
      hulls.some(
        (ships, owner) => owner !== seat && ships.some((ship) => ship.cells.some((it) => cells.includes(it))),
      ),
    );
    const shooters =
      match.terms.mode === "hunt"
        ? [0]
        : seatsOf(match).filter((seat) => match.seats[seat].status !== "gone");
    if (!isHit && !isLong && !shooters.every(haveFired)) return false;
    if (["moderated", "unreached"].includes(reason)) return false;
    if (reason !== "timed-out" || match.terms.pace !== "blitz") return true;
    if (match.terms.mode === "party")
      return peopleIn(match).some(
        ({ seat }) => shooters.includes(seat) && shots[seat].length > (match.seats[seat].randomShots ?? 0),
      );
    return match.seats.some(
      ({ activeAt = -1 }, seat) => !winners.includes(seat) && activeAt >= this.startedAt,
    );
  }

  #count(playerId: string, mode: string, hasWon: boolean) {
    const tallies = this.tallies.get(playerId) ?? {};
    const { played, won } = tallies[mode] ?? { played: 0, won: 0 };
    this.tallies.set(playerId, { ...tallies, [mode]: { played: played + 1, won: won + Number(hasWon) } });
  }
}
