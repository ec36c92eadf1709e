import { peopleIn, heldSeat } from "../../game/match/match.ts";
import { cellsFiredBy } from "../../game/match/seas.ts";
import { skillAndLuckOf } from "./analyses.ts";
import { findGame, readIfSound } from "../games/games.ts";
import type { ActionContext, App } from "../core/app.ts";
import type { Game } from "../../store/records/games.ts";
import { skills } from "../../store/records/learning.ts";

const TREND_LENGTH = 10;
/** Fewer shots say little of a player's skill. */
const FEWEST_SHOTS = 10;

/** Lists a game that has just ended in its players' trends. Judging it is slow, so that waits for `skillTrend`. */
export async function listForTrend(context: ActionContext, game: Game): Promise<Game> {
  const { id, match } = game;
  if (match.terms.mode === "party") return game;
  const players = peopleIn(match).filter(({ seat }) => cellsFiredBy(match, seat).length >= FEWEST_SHOTS);
  await Promise.all(
    players.map(async ({ player }) => {
      const stored = await readIfSound(context, skills.at(player.id));
      const games = [...(stored?.record ?? []), { gameId: id }];
      if (stored) context.records.put(skills.at(player.id), games.slice(-TREND_LENGTH));
    }),
  );
  return game;
}

/** The skill that Review gives a player's latest games, oldest first. One erased before it was judged is left out. */
export async function skillTrend(app: App, playerId: string): Promise<number[]> {
  const { store, report, queues } = app;
  const lookup = { records: store, report };
  const games = (await readIfSound(lookup, skills.at(playerId)))?.record ?? [];

  const judged = new Map<string, number>();
  for (const { gameId } of games.filter(({ skill }) => skill === undefined)) {
    const match = (await findGame(lookup, gameId))?.match;
    const seat = match && heldSeat(match, playerId);
    if (match && seat !== undefined) judged.set(gameId, (await skillAndLuckOf(queues, match, seat)).skill);
  }
  const withSkills = (listed: typeof games): typeof games =>
    listed.map(({ gameId, skill = judged.get(gameId) }) => ({ gameId, skill }));

  if (judged.size > 0) {
    // Read again: meanwhile another game may have ended, or the player been forgotten.
    await store.transact(async (records) => {
      const listed = await records.get(skills.at(playerId));
      if (listed) records.put(skills.at(playerId), withSkills(listed));
    });
  }
  return withSkills(games).flatMap(({ skill }) => skill ?? []);
}
