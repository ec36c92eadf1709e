import { type Match, peopleIn, type Seat } from "../../game/match/match.ts";
import { cellsFiredBy, chartFor } from "../../game/match/seas.ts";
import type { RulesetId } from "../../game/board/rules.ts";
import { modeOf } from "../../game/modes/modes.ts";
import type { PlayerResult, Tally, Totals } from "../../game/views/standings.ts";
import type { Category } from "../../game/terms.ts";
import type { ActionContext } from "../core/app.ts";
import type { Game } from "../../store/records/games.ts";
import { careers } from "../../store/records/players.ts";
import { countDuel } from "./ratings.ts";

const FORM_LENGTH = 10;

const EMPTY: Tally = { played: 0, won: 0, shots: 0, hits: 0, fewest: {}, streak: 0, bestStreak: 0, form: [] };

/** Adds a finished game to every record that it belongs in, and tells what it did to each seat's. */
export async function countResult(context: ActionContext, game: Game): Promise<Game> {
  const { match, venue, daily } = game;
  if (!match.ending?.counted) return game;
  const { winners } = match.ending;
  const mode = modeOf(match);
  const people = peopleIn(match);
  const results: PlayerResult[] = match.seats.map(() => ({}));
  const tallied = people.map(async ({ seat, player }) => {
    results[seat] = {
      totals: await tallyGame(
        context,
        player.id,
        mode.categories(match, daily !== undefined),
        shootingOf(match, seat),
        winners.includes(seat),
      ),
    };
  });
  const [challenger, rival] = people.map(({ player }) => player);
  const isDuel = mode.isHeadToHead && challenger && rival;
  const [ratings] = await Promise.all([
    isDuel ? countDuel(context, [challenger, rival], venue, winners[0] === 0 ? 0 : 1) : undefined,
    ...tallied,
  ]);
  return { ...game, results: results.map((result, seat) => ({ ...result, rating: ratings?.[seat] })) };
}

interface Shooting {
  readonly rules: RulesetId;
  readonly shots: number;
  readonly hits: number;
  /** A win by resignation, or on a shared sea, says nothing of how few shots a fleet takes. */
  readonly sankFleet: boolean;
}

/** A party's chart holds everyone's shots. */
function shootingOf(match: Match, seat: Seat): Shooting {
  const { rules, shots, afloat } = chartFor(match, seat);
  const fired = cellsFiredBy(match, seat);
  return {
    rules: rules.id,
    shots: fired.length,
    hits: shots.filter(({ cell, result }) => result !== "miss" && fired.includes(cell)).length,
    sankFleet: afloat.length === 0 && modeOf(match).hasReview,
  };
}

async function tallyGame(
  context: ActionContext,
  playerId: string,
  categories: readonly [Category, ...Category[]],
  shooting: Shooting,
  won: boolean,
): Promise<Totals> {
  const career = await context.records.get(careers.at(playerId));
  const tallies = { ...career?.tallies };
  for (const category of categories)
    tallies[category] = withResult(tallies[category] ?? EMPTY, shooting, won);
  context.records.put(careers.at(playerId), { ...career, tallies });
  const running = tallies[categories[0]] ?? EMPTY;
  return { played: running.played, won: running.won };
}

function withResult(tally: Tally, { rules, shots, hits, sankFleet }: Shooting, won: boolean): Tally {
  const streak = won ? tally.streak + 1 : 0;
  const fewest = Math.min(tally.fewest[rules] ?? Infinity, shots);
  return {
    played: tally.played + 1,
    won: tally.won + Number(won),
    shots: tally.shots + shots,
    hits: tally.hits + hits,
    fewest: sankFleet ? { ...tally.fewest, [rules]: fewest } : tally.fewest,
    streak,
    bestStreak: Math.max(tally.bestStreak, streak),
    form: [...tally.form, won].slice(-FORM_LENGTH),
  };
}
