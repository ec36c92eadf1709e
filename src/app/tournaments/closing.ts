import { resultAtBell, withResult } from "../../game/tournament/games.ts";
import { scoresBetween } from "../../game/tournament/standings.ts";
import { type Tournament, withEntrant } from "../../game/tournament/tournament.ts";
import type { Game } from "../../store/records/games.ts";
import type { TournamentRecord } from "../../store/records/tournaments.ts";
import type { ActionContext } from "../core/app.ts";
import { isUnranked } from "../core/marks.ts";
import { findGame } from "../games/lookup.ts";
import { redraw } from "../play/act.ts";

/** Notes whether a moderator has taken these entrants off the server's tables. */
export async function withUnrankings(
  context: ActionContext,
  { venue, tournament }: TournamentRecord,
  playerIds: readonly string[],
): Promise<Tournament> {
  for (const id of playerIds)
    tournament = withEntrant(tournament, id, { isUnranked: await isUnranked(context, venue.guildId, id) });
  return tournament;
}

/**
 * Settles a tournament that has just ended. The bell scores its unfinished games, and their panels say that it is over.
 * `ending` is a game of its that this write is about to save, and so is handed back rather than saved.
 */
export async function closeTournament(
  context: ActionContext,
  record: TournamentRecord,
  ending?: Game,
): Promise<{ tournament: Tournament; ending: Game | undefined }> {
  const { entrants } = record.tournament;
  const playerIds = entrants.map(({ player }) => player.id);
  const before = await withUnrankings(context, record, playerIds);
  const unfinished: Game[] = [];
  for (const gameId of new Set(entrants.flatMap(({ gameId }) => gameId ?? []))) {
    const game = gameId === ending?.id ? ending : await findGame(context, gameId);
    if (game) unfinished.push(game);
  }
  const results =
    before.ending?.reason === "bell" ? unfinished.flatMap((it) => resultAtBell(it.id, it.match) ?? []) : [];
  const tournament = results.reduce((scored, result) => withResult(scored, result, context), before);

  let closedEnding = ending;
  for (const game of unfinished) {
    const { id, match } = game;
    const isScored = results.some(({ gameId }) => gameId === id);
    const scores = isScored ? scoresBetween(before, tournament, match) : undefined;
    const closed = { ...game, tournament: { id: record.id, scores, isOver: true } };
    if (game === ending) closedEnding = closed;
    else await redraw(context, closed);
  }
  return { tournament, ending: closedEnding };
}
