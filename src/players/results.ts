import { type Chart, hitCount } from "../game/chart.ts";
import { participantAt, peopleIn } from "../game/match/match.ts";
import { chartFor } from "../game/match/seas.ts";
import type { PlayerResult, Tally, Totals } from "../game/standings.ts";
import type { Category } from "../game/terms.ts";
import { countDaily } from "../sessions/daily.ts";
import type { ActionContext } from "../sessions/sessions.ts";
import type { Game } from "../store/game-records.ts";
import { careers } from "../store/player-records.ts";
import { countDuel } from "./ratings.ts";

const FORM_LENGTH = 10;

const EMPTY: Tally = { played: 0, won: 0, shots: 0, hits: 0, fewest: {}, streak: 0, bestStreak: 0, form: [] };

/** Adds a finished game to every record that it belongs in, and tells what it did to each seat's. */
export async function countResult(context: ActionContext, game: Game): Promise<PlayerResult[]> {
  const { match, venue, daily } = game;
  const winners = match.ending?.winners ?? [];
  const people = peopleIn(match);
  const results: PlayerResult[] = match.seats.map(() => ({}));
  const tallied = people.map(async ({ seat, player }) => {
    const chart = chartFor(match, seat);
    results[seat] = {
      totals: await tallyGame(context, player.id, categoriesOf(game), chart, winners.includes(seat)),
    };
  });
  const [challenger, rival] = people.map(({ player }) => player);
  const isDuel = match.terms.mode === "duel" && challenger && rival;
  const [ratings] = await Promise.all([
    isDuel ? countDuel(context, [challenger, rival], venue, winners[0] === 0 ? 0 : 1) : undefined,
    ...tallied,
  ]);
  const dailyResult = daily && (await countDaily(context, game, daily));
  return results.map((result, seat) => ({
    ...result,
    rating: ratings?.[seat],
    daily: seat === 0 ? dailyResult : undefined,
  }));
}

/** The first is the one whose running total the ending shows. */
function categoriesOf({ match, daily }: Game): [Category, ...Category[]] {
  const { mode, difficulty } = match.terms;
  const { commander } = participantAt(match, 1);
  if (daily) return ["daily"];
  if (difficulty) return [mode, `hunt:${difficulty}`];
  return mode === "solo" && commander.kind === "computer" ? [mode, `solo:${commander.level}`] : [mode];
}

async function tallyGame(
  context: ActionContext,
  playerId: string,
  categories: [Category, ...Category[]],
  chart: Chart,
  won: boolean,
): Promise<Totals> {
  const career = await context.records.get(careers.at(playerId));
  const tallies = { ...career?.tallies };
  for (const category of categories) tallies[category] = withGame(tallies[category] ?? EMPTY, chart, won);
  context.records.put(careers.at(playerId), { ...career, tallies });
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
