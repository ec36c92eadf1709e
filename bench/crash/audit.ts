import { hitCount } from "../../src/game/board/chart.ts";
import type { Totals } from "../../src/game/views/standings.ts";
import { firesAhead } from "../../src/game/match/ahead.ts";
import { peopleIn, heldSeat } from "../../src/game/match/match.ts";
import { cellsFiredBy, chartFor } from "../../src/game/match/seas.ts";
import type { Game } from "../../src/store/records/games.ts";
import { isStored, type Move } from "./moves.ts";
import type { Records } from "./records.ts";

/** Games played and won, under a name such as "career 123 solo". */
type Counts = Map<string, Totals>;

export function lostMoves(acknowledged: readonly Move[], { games }: Records): string[] {
  return acknowledged
    .filter((move) => !isStored(move, games.get(move.gameId)))
    .map((move) => `Lost: ${JSON.stringify(move)}`);
}

/** Where the statistics differ, either way, from a fresh count of the finished games. */
export function miscounts(records: Records): string[] {
  const [stored, due] = [storedCounts(records), recount(records.games.values())];
  const words = ({ played, won }: Totals = { played: 0, won: 0 }): string => `${played} played, ${won} won`;
  return [...new Set([...stored.keys(), ...due.keys()])].flatMap((name) => {
    const [is, should] = [words(stored.get(name)), words(due.get(name))];
    return is === should ? [] : [`Miscounted: ${name} has ${is}, but its games make ${should}`];
  });
}

/** Where a tournament's wins, or the games that it takes to be under way, differ from its stored games. */
export function misscored({ tournaments, games }: Records): string[] {
  return [...tournaments.values()].flatMap(({ id, tournament }) =>
    tournament.entrants.flatMap(({ player, won, gameId }) => {
      const own = [...games.values()].filter(
        (game) => game.tournament?.id === id && heldSeat(game.match, player.id) !== undefined,
      );
      const wins = own.filter(({ match }) => match.ending?.winners.includes(heldSeat(match, player.id)!));
      const live = own.filter(({ match }) => !match.ending).map((game) => game.id);
      return won === wins.length && live.join() === (gameId ?? "")
        ? []
        : `Misscored: ${player.id} has ${won} wins in ${id} and plays ${gameId}, but its games make ${wins.length} and ${live.join()}`;
    }),
  );
}

/** By the rules, and not by the game's own `counted`, which the bot wrote. */
export function shouldCount({ match }: Game): boolean {
  const { reason, winners = [] } = match.ending ?? {};
  if (match.terms.mode === "puzzle") return match.ending !== undefined;
  // A party's shots all land together.
  const hasFired =
    match.terms.mode === "party"
      ? match.log.length > 0
      : peopleIn(match).every(({ seat }) => cellsFiredBy(match, seat).length > 0);
  const isHit = match.seats.some((_, seat) => hitCount(chartFor(match, seat)) > 0);
  // The records tell neither whether a restart excused a loss on time, nor of shots ahead that never landed.
  const isUntold = reason === "timed-out" || (firesAhead(match) && !hasFired && !isHit);
  return isUntold ? match.ending?.counted === true : winners.length > 0 && (hasFired || isHit);
}

function recount(games: Iterable<Game>): Counts {
  const counts: Counts = new Map();
  for (const game of [...games].filter(shouldCount)) {
    for (const { seat, player } of peopleIn(game.match)) {
      const won = Number(game.match.ending?.winners.includes(seat));
      for (const name of countsOf(game, player.id)) add(counts, name, { played: 1, won });
    }
  }
  return counts;
}

function countsOf(game: Game, playerId: string): string[] {
  const career = `career ${playerId}`;
  const { terms } = game.match;
  const { mode } = terms;
  const opponent = game.match.seats[1]?.commander;
  if (mode === "solo" && opponent?.kind === "computer")
    return [`${career} solo`, `${career} solo:${opponent.level}`];
  if (mode === "hunt")
    return game.daily ? [`${career} daily`] : [`${career} hunt`, `${career} hunt:${terms.difficulty}`];
  if (mode === "puzzle") return [`${career} ${game.daily ? "puzzle" : "practice"}`];
  if (mode === "party") return [`${career} party`];
  const { guildId, isBotInServer } = game.venue;
  // There is none once they have been forgotten.
  const rival = peopleIn(game.match).find(({ player }) => player.id !== playerId)?.player;
  const rated =
    isBotInServer && guildId ? [`rating ${playerId}:${guildId}`, `ladder ${playerId}:${guildId}`] : [];
  return [`${career} duel`, ...(rival ? [`rivalry ${playerId}:${rival.id}`] : []), ...rated];
}

function storedCounts({ careers, rivalries, ratings, ladder }: Records): Counts {
  const counts: Counts = new Map();
  for (const [playerId, { tallies }] of careers) {
    for (const [category, tally] of Object.entries(tallies))
      add(counts, `career ${playerId} ${category}`, tally);
  }
  for (const [pair, totals] of rivalries) add(counts, `rivalry ${pair}`, totals);
  for (const [key, rating] of ratings) add(counts, `rating ${key}`, rating);
  // A rung left behind adds to its player's count, and so shows.
  for (const [key, rung] of ladder) add(counts, `ladder ${rung.player.id}:${key.split(":")[0]}`, rung);
  return counts;
}

function add(counts: Counts, name: string, { played, won }: Totals): void {
  const before = counts.get(name) ?? { played: 0, won: 0 };
  counts.set(name, { played: before.played + played, won: before.won + won });
}
