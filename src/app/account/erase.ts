import { isPublic, participantAt, heldOrInvitedSeat } from "../../game/match/match.ts";
import { appearances } from "../../store/records/games.ts";
import { entries } from "../../store/records/tournaments.ts";
import { apply } from "../play/act.ts";
import { loadGame } from "../games/games.ts";
import type { ActionContext, Actor } from "../core/app.ts";
import { eraseGame } from "../play/erase.ts";
import { applyToTournament, loadTournament } from "../tournaments/records.ts";

/** A private game is deleted. A public one is the others' too, so it stays, resigned and without the player's name. */
export async function withdrawFrom(context: ActionContext, actor: Actor, gameId: string): Promise<void> {
  const playerId = actor.player.id;
  const game = await loadGame(context, gameId);
  if (game && isPublic(game.match)) {
    const seat = heldOrInvitedSeat(game.match, playerId);
    const kind =
      seat !== undefined && participantAt(game.match, seat).status === "invited" ? "decline" : "resign";
    const left = (await apply(context, game, { kind }, actor)).game;
    const results = left.results?.map((result, at) => (at === seat ? {} : result));
    await apply(context, { ...left, results }, { kind: "forget", playerId });
  } else if (game) await eraseGame(context, game);
  context.records.delete(appearances.at(playerId, gameId));
}

export async function eraseFromTournament(
  context: ActionContext,
  playerId: string,
  id: string,
): Promise<void> {
  const record = await loadTournament(context, id);
  if (record) await applyToTournament(context, record, { kind: "forget", playerId });
  context.records.delete(entries.at(playerId, id));
}
