import { shipsOf } from "../../../src/game/fleet.ts";
import { RULESETS } from "../../../src/game/rules.ts";
import { type Seat, SEATS } from "../../../src/game/seats.ts";
import { chartOfSeat, playerAt } from "../../../src/sessions/seats.ts";
import type { Change } from "../../../src/store/database.ts";
import { type Ending, type Game, games } from "../../../src/store/game-records.ts";
import { decode } from "../../../src/store/table.ts";

/** The model: it watches games being saved, and works out for itself what the statistics must be. */
export class Ledger {
  /** Every stored game. */
  readonly games = new Map<string, Game>();
  /** By player id, then by mode. */
  readonly tallies = new Map<string, Record<string, { played: number; won: number }>>();
  /** How each game ended, deleted ones too. */
  readonly endings = new Map<string, Ending>();
  readonly faults: string[] = [];
  /** Every fleet that a player has had in a game, as its cells. */
  readonly #fleets = new Map<string, Set<number>[]>();

  see(changes: readonly Change[]) {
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

  #seeGame(game: Game) {
    const [ended, { ending }] = [this.endings.get(game.id), game];
    if (ended && (ended.reason !== ending?.reason || ended.winner !== ending.winner)) {
      this.faults.push(`Game ${game.id} ended twice`);
    }
    // The write that resigns for a player who asks to be forgotten also unseats them.
    const people = peopleIn(this.games.get(game.id) ?? game);
    if (!ended && ending?.winner !== undefined && people.every(({ seat }) => hasFired(game, seat))) {
      const mode = game.mode === "hunt" && game.daily ? "daily" : game.mode;
      for (const { seat, id } of people) this.#count(id, mode, ending.winner === seat);
    }

    this.games.set(game.id, game);
    if (ending) this.endings.set(game.id, ending);
    if (game.mode === "hunt") return;
    for (const { seat, id } of peopleIn(game)) {
      const ships = shipsOf(RULESETS[game.battle.rules], game.battle.sides[seat].fleet);
      const fleet = new Set(ships.flatMap(({ cells }) => cells));
      this.#fleets.set(`${id}:${game.id}`, [...this.fleetsOf(id, game.id), fleet]);
    }
  }

  #count(playerId: string, mode: string, hasWon: boolean) {
    const tallies = this.tallies.get(playerId) ?? {};
    const { played, won } = tallies[mode] ?? { played: 0, won: 0 };
    this.tallies.set(playerId, { ...tallies, [mode]: { played: played + 1, won: won + Number(hasWon) } });
  }
}

function peopleIn(game: Game) {
  return SEATS.flatMap((seat) => {
    const id = playerAt(game, seat)?.id;
    return id === undefined ? [] : [{ seat, id }];
  });
}

function hasFired(game: Game, seat: Seat) {
  return chartOfSeat(game, seat).shots.length > 0;
}
