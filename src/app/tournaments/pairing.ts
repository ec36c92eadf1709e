import { pairOf } from "../../game/sides.ts";
import type { Player } from "../../game/terms.ts";
import { newTournamentGame } from "../../game/tournament/games.ts";
import { pairings } from "../../game/tournament/pairing.ts";
import type { TournamentRecord } from "../../store/records/tournaments.ts";
import { commitGame } from "../play/act.ts";
import { newGame, newGameId } from "../games/games.ts";
import { leaveLobbyOrRefuse } from "../play/lobbies.ts";
import type { ActionContext, Actor } from "../core/app.ts";
import { applyToTournament } from "./records.ts";

/** Starts a game for each two who can be paired now, in the same write that marks them as playing. */
export async function startGames(
  context: ActionContext,
  record: TournamentRecord,
): Promise<TournamentRecord> {
  const { id, venue, tournament, locales } = record;
  const actorOf = (player: Player): Actor => ({ player, venue, locale: locales[player.id] ?? "en-US" });
  const pairs = pairings(tournament, context.now);

  for (const { player } of pairs.flat()) {
    if (!(await leaveLobbyOrRefuse(context, actorOf(player)))) continue;
    const rested = await applyToTournament(context, record, { kind: "rest", playerId: player.id });
    return rested.refusal ? record : startGames(context, rested.record);
  }

  for (const pair of pairs) {
    const players = pairOf((side) => pair[side].player);
    const gameId = await newGameId(context);
    const paired = await applyToTournament(context, record, { kind: "pair", players, gameId });
    if (paired.refusal) break;
    record = paired.record;
    await commitGame(context, {
      ...newGame(gameId, actorOf(players[0]), newTournamentGame(players, tournament.terms, context)),
      locales: Object.fromEntries(players.map((player) => [player.id, actorOf(player).locale])),
      tournament: { id },
    });
  }
  return record;
}
