import { playerAt, seatsOf } from "../game/match/match.ts";
import type { TournamentScore, TournamentTie } from "../game/tournament-views.ts";
import { resultOf } from "../game/tournament/games.ts";
import { rankOf } from "../game/tournament/standings.ts";
import { entrantOf } from "../game/tournament/tournament.ts";
import type { Game } from "../store/game-records.ts";
import type { ActionContext } from "./sessions.ts";
import { applyToTournament, findTournament } from "./tournament-store.ts";

/** Tells a tournament how one of its games has ended, and the game what that did for each seat. */
export async function scoreInTournament(
  context: ActionContext,
  { id: gameId, match }: Game,
  { id }: TournamentTie,
): Promise<TournamentTie> {
  const before = await findTournament(context, id);
  if (!before) return { id };
  const action = { kind: "result", result: resultOf(gameId, match) } as const;
  const { record, refusal } = await applyToTournament(context, before, action);
  if (refusal) return { id };

  const scores = seatsOf(match).map((seat): TournamentScore | null => {
    const playerId = playerAt(match, seat)?.id ?? "";
    const [was, is] = [before, record].map(({ tournament }) => entrantOf(tournament, playerId));
    if (!was || !is) return null;
    return { gained: is.points - was.points, points: is.points, rank: rankOf(record.tournament, is) };
  });
  return { id, scores };
}
