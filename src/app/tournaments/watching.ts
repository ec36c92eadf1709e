import { isPlaying } from "../../game/match/match.ts";
import { publicView } from "../../game/modes/battle.ts";
import { entrantOf } from "../../game/tournament/tournament.ts";
import type { BattleView } from "../../game/views/match.ts";
import type { Game } from "../../store/records/games.ts";
import { type ActionContext, type Actor, type App, lookUp, timesOf } from "../core/app.ts";
import { findGame } from "../games/lookup.ts";
import { type Seen, seenBy } from "../games/outcome.ts";
import { type TournamentUpdate, tournamentUpdate } from "./changes.ts";
import { loadTournament } from "./records.ts";

type Watched =
  | { readonly own: Seen }
  | { readonly update: TournamentUpdate; readonly game: BattleView | undefined };

/**
 * The game named, or else that of the best player who is in one. Whoever is playing gets their own, since its clock
 * is running. Nothing comes back if the tournament is no longer stored.
 */
export function watch(app: App, actor: Actor, id: string, gameId?: string): Promise<Watched | undefined> {
  const { player, venue } = actor;
  return lookUp(app, player.id, async (context): Promise<Watched | undefined> => {
    const record = await loadTournament(context, id);
    if (record?.venue.channelId !== venue.channelId) return undefined;
    const gameOf = async (wanted: string | undefined): Promise<Game | undefined> => {
      const game = wanted === undefined ? undefined : await findGame(context, wanted);
      return game?.tournament?.id === id ? game : undefined;
    };
    const own = await gameOf(entrantOf(record.tournament, player.id)?.gameId);
    if (own && isPlaying(own.match, player.id)) return { own: await seenBy(context, actor, own) };

    const update = await tournamentUpdate(context, record);
    const game = await gameOf(gameId ?? update.view.rows.find((row) => row.gameId)?.gameId);
    return { update, game: game && spectatorView(context, game) };
  });
}

/** Its ending shows no fleet: a spectator may be the next to meet it. */
function spectatorView(context: ActionContext, game: Game): BattleView {
  const view = publicView(game, timesOf(context, game));
  return { ...view, ending: view.ending && { ...view.ending, fleets: undefined } };
}
