import { type Chart, hitCount } from "../game/chart.ts";
import { type Pair, type Seat, SEATS } from "../game/seats.ts";
import type { Tally, Totals } from "../game/standings.ts";
import type { Category, EndReason } from "../game/terms.ts";
import type { Game, PlayerResult } from "../store/game-records.ts";
import { careers } from "../store/player-records.ts";
import { countDaily } from "./daily.ts";
import { countDuel } from "./ratings.ts";
import { chartOfSeat, playerAt } from "./seats.ts";
import type { Work } from "./sessions.ts";

const FORM_LENGTH = 10;

const EMPTY: Tally = { played: 0, won: 0, shots: 0, hits: 0, fewest: {}, streak: 0, bestStreak: 0, form: [] };

/** Adds a game to every record that it belongs in. One that ends before each person has fired is not counted. */
export async function countResult(
  work: Work,
  game: Game,
  reason: EndReason,
  winner: Seat,
): Promise<Pair<PlayerResult> | undefined> {
  const people = SEATS.flatMap((seat) => {
    const player = playerAt(game, seat);
    return player ? [{ seat, player, chart: chartOfSeat(game, seat) }] : [];
  });
  if (people.some(({ chart }) => chart.shots.length === 0)) return undefined;

  const results: [PlayerResult, PlayerResult] = [{}, {}];
  const tallied = people.map(async ({ seat, player, chart }) => {
    results[seat].totals = await tallyGame(work, player.id, categoriesOf(game), chart, seat === winner);
  });
  const [ratings] = await Promise.all([game.mode === "duel" && countDuel(work, game, winner), ...tallied]);
  if (ratings) [results[0].rating, results[1].rating] = ratings;
  if (game.mode === "hunt" && game.daily) results[0].daily = await countDaily(work, game, game.daily, reason);
  return results;
}

/** The first is the one whose running total the ending shows. */
function categoriesOf(game: Game): [Category, ...Category[]] {
  switch (game.mode) {
    case "duel":
      return ["duel"];
    case "solo":
      return ["solo", `solo:${game.level}`];
    case "hunt":
      return game.daily ? ["daily"] : ["hunt", `hunt:${game.hunt.difficulty}`];
  }
}

async function tallyGame(
  work: Work,
  playerId: string,
  categories: [Category, ...Category[]],
  chart: Chart,
  won: boolean,
): Promise<Totals> {
  const career = await work.records.get(careers.at(playerId));
  const tallies = { ...career?.tallies };
  for (const category of categories) tallies[category] = withGame(tallies[category] ?? EMPTY, chart, won);
  work.records.put(careers.at(playerId), { ...career, tallies });
  const running = tallies[categories[0]] ?? EMPTY;
  return { played: running.played, won: running.won };
}

function withGame(tally: Tally, chart: Chart, won: boolean): Tally {
  const { rules, shots, afloat } = chart;
  const streak = won ? tally.streak + 1 : 0;
  const fewest = Math.min(tally.fewest[rules.id] ?? Infinity, shots.length);
  return {
    played: tally.played + 1,
    won: tally.won + Number(won),
    shots: tally.shots + shots.length,
    hits: tally.hits + hitCount(chart),
    // A win by resignation says nothing of how few shots it takes.
    fewest: afloat.length === 0 ? { ...tally.fewest, [rules.id]: fewest } : tally.fewest,
    streak,
    bestStreak: Math.max(tally.bestStreak, streak),
    form: [...tally.form, won].slice(-FORM_LENGTH),
  };
}
