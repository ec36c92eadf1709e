import { resultOf } from "../../game/tournament/games.ts";
import { scoresBetween } from "../../game/tournament/standings.ts";
import type { Game } from "../../store/records/games.ts";
import type { ActionContext } from "../core/app.ts";
import { applyToTournament, findTournament } from "./records.ts";

/** Tells a tournament how one of its games has ended, and the game what that did for each seat. */
export async function scoreInTournament(context: ActionContext, game: Game): Promise<Game> {
  const { id: gameId, match, tournament: tie } = game;
  // Games that end together would otherwise overtake each other again and again.
  if (tie) await context.takeTurn(tie.id);
  const stored = tie && (await findTournament(context, tie.id));
  if (!stored) return game;
  // The bell may be due, and not yet rung.
  const { record: before, ending } = await applyToTournament(context, stored, { kind: "tick" }, game);
  const action = { kind: "result", result: resultOf(gameId, match) } as const;
  const { record, refusal } = await applyToTournament(context, before, action);
  if (refusal) return ending ?? game;
  const scores = scoresBetween(before.tournament, record.tournament, match);
  return { ...game, tournament: { id: record.id, scores } };
}
