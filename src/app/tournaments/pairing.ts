import { SEATS_CHANGED } from "../../game/match/actions.ts";
import { pairOf } from "../../game/sides.ts";
import type { Player } from "../../game/terms.ts";
import { newTournamentGame } from "../../game/tournament/games.ts";
import { pairings } from "../../game/tournament/pairing.ts";
import type { TournamentRecord } from "../../store/records/tournaments.ts";
import { describeChange } from "../games/changes.ts";
import { newGame, newGameId, saveGame } from "../games/games.ts";
import type { ActionContext, Actor } from "../core/app.ts";
import { busyWith } from "../games/places.ts";
import { leaveParty } from "../play/seating.ts";
import { tournamentSubject } from "./changes.ts";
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
    if (!(await busyWith(context, player.id, venue.channelId))) continue;
    const rested = await applyToTournament(context, record, { kind: "rest", playerId: player.id });
    return rested.refusal ? record : startGames(context, rested.record);
  }

  for (const pair of pairs) {
    const players = pairOf((side) => pair[side].player);
    const gameId = await newGameId(context);
    const paired = await applyToTournament(context, record, { kind: "pair", players, gameId });
    if (paired.refusal) break;
    record = paired.record;
    for (const player of players) await leaveParty(context, actorOf(player));
    const game = await saveGame(context, {
      ...newGame(gameId, actorOf(players[0]), newTournamentGame(players, tournament.terms, context)),
      locales: Object.fromEntries(players.map((player) => [player.id, actorOf(player).locale])),
      tournament: { id },
    });
    const change = await describeChange(context, game, [SEATS_CHANGED]);
    context.changes.push({ ...change, takesPanelsFrom: tournamentSubject(id) });
  }
  return record;
}
