import { playerAt, seatsOf } from "../../game/match/match.ts";
import type { TournamentScore } from "../../game/views/tournament.ts";
import { resultOf } from "../../game/tournament/games.ts";
import { rankOf } from "../../game/tournament/standings.ts";
import { entrantOf } from "../../game/tournament/tournament.ts";
import type { Game } from "../../store/records/games.ts";
import type { ActionContext } from "../core/app.ts";
import { applyToTournament, findTournament } from "./records.ts";

/** Tells a tournament how one of its games has ended, and the game what that did for each seat. */
export async function scoreInTournament(context: ActionContext, game: Game): Promise<Game> {
  const { id: gameId, match, tournament: tie } = game;
  const before = tie && (await findTournament(context, tie.id));
  if (!before) return game;
  const action = { kind: "result", result: resultOf(gameId, match) } as const;
  const { record, refusal } = await applyToTournament(context, before, action);
  if (refusal) return game;

  const scores = seatsOf(match).map((seat): TournamentScore | null => {
    const playerId = playerAt(match, seat)?.id ?? "";
    const [was, is] = [before, record].map(({ tournament }) => entrantOf(tournament, playerId));
    if (!was || !is) return null;
    return { gained: is.points - was.points, points: is.points, rank: rankOf(record.tournament, is) };
  });
  return { ...game, tournament: { id: before.id, scores } };
}
