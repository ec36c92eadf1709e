import { setImmediate as breathe } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { chooseShot } from "../game/ai/computer.ts";
import { hitCount } from "../game/chart.ts";
import { dealFleet } from "../game/deal.ts";
import type { Fleet } from "../game/fleet.ts";
import { playerAt } from "../game/match/match.ts";
import { chartFor, fleetOf } from "../game/match/seas.ts";
import { formatFleet } from "../game/notation/fleet.ts";
import { seededRandom } from "../game/random.ts";
import { HUNT_RULES } from "../game/rules.ts";
import type { DailyResult } from "../game/standings.ts";
import { survey, type Waters, withShot } from "../game/waters.ts";
import { games, type Game, type Venue } from "../store/game-records.ts";
import {
  attempts,
  type Career,
  careers,
  type DailyScore,
  dailyScores,
  secrets,
} from "../store/player-records.ts";
import { type Ref, sortable } from "../store/table.ts";
import type { Reader } from "../store/transaction.ts";
import { keyedRandom, newSecret } from "./entropy.ts";
import type { ActionContext } from "./sessions.ts";

/** One day's hunt in one server. */
export type Edition = NonNullable<Game["daily"]>;

export function editionAt({ guildId, channelId }: Venue, day: number): Edition {
  return { scope: guildId ?? channelId, day };
}

export async function dailyFleet(context: ActionContext, { scope, day }: Edition): Promise<Fleet> {
  const stored = await context.records.get(secrets.at("daily"));
  const secret = stored ?? newSecret();
  if (!stored) context.records.put(secrets.at("daily"), secret);
  return dealFleet(HUNT_RULES, keyedRandom(secret, `${scope}:${day}`));
}

export function attemptOf(playerId: string, { scope, day }: Edition): Ref<string> {
  return attempts.at(playerId, scope, String(day));
}

/** The player's attempt. One given up before its first shot has shown them nothing, and is none. */
export async function findAttempt(
  records: Reader,
  playerId: string,
  edition: Edition,
): Promise<Game | undefined> {
  const gameId = await records.get(attemptOf(playerId, edition));
  const game = gameId === undefined ? undefined : await records.get(games.at(gameId));
  return game?.match.ending?.counted === false ? undefined : game;
}

export function scoreOf({ match }: Game): DailyScore {
  const chart = chartFor(match, 0);
  return {
    player: playerAt(match, 0)!,
    won: chart.afloat.length === 0,
    shots: chart.shots.length,
    hits: hitCount(chart),
  };
}

/** Winners by fewest missiles, then the rest by most hits. */
export function scoreOrder({ won, shots, hits }: DailyScore): string {
  return sortable(won ? shots : 999 - hits, 3);
}

function scoreRef({ scope, day }: Edition, score: DailyScore): Ref<DailyScore> {
  return dailyScores.at(scope, String(day), scoreOrder(score), score.player.id);
}

export async function countDaily(context: ActionContext, game: Game, edition: Edition): Promise<DailyResult> {
  const score = scoreOf(game);
  context.records.put(scoreRef(edition, score), score);

  const fleet = fleetOf(game.match, 1)!;
  const par = await pars.forceFetch(formatFleet(fleet), { context: fleet });
  if (!score.won) return { par, streak: 0 };

  const career = (await context.records.get(careers.at(score.player.id))) ?? { tallies: {} };
  const dailyRun = runAfterWin(career.dailyRun, edition.day);
  context.records.put(careers.at(score.player.id), { ...career, dailyRun });
  return { par, streak: dailyRun.length };
}

type Run = NonNullable<Career["dailyRun"]>;

/** A day is won once, in whichever server. A loss ends nothing, since another server's hunt may yet win the day. */
function runAfterWin(run: Run | undefined, day: number): Run {
  if (run && day <= run.day) return run;
  const length = (run?.day === day - 1 ? run.length : 0) + 1;
  return { day, length, best: Math.max(run?.best ?? 0, length) };
}

export function currentStreak(run: Run | undefined, today: number): number {
  return run && run.day >= today - 1 ? run.length : 0;
}

/** Takes a daily hunt off its leaderboard, as the game itself is deleted. */
export async function unlistDaily(context: ActionContext, game: Game, edition: Edition): Promise<void> {
  const attempt = attemptOf(scoreOf(game).player.id, edition);
  if ((await context.records.get(attempt)) === game.id) context.records.delete(attempt);
  if (game.match.ending?.counted) context.records.delete(scoreRef(edition, scoreOf(game)));
}

const pars = new LRUCache<string, number, Fleet>({
  max: 1000,
  fetchMethod: (_key, _old, { context: fleet }) => playOut({ fleet, shots: [] }),
});

/** The missiles that the admiral needs. The seed is fixed, so that everyone is shown the same figure. */
async function playOut(waters: Waters): Promise<number> {
  const random = seededRandom(1);
  for (let chart = survey(HUNT_RULES, waters); chart.afloat.length > 0; chart = survey(HUNT_RULES, waters)) {
    waters = withShot(waters, chooseShot("admiral", chart, random));
    await breathe();
  }
  return waters.shots.length;
}
