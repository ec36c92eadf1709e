import type { TournamentRefusal } from "../../game/views/tournament.ts";
import { decideTournament, type TournamentAction } from "../../game/tournament/decide.ts";
import { entrantOf, isRunning } from "../../game/tournament/tournament.ts";
import type { TournamentRecord } from "../../store/records/tournaments.ts";
import { findGame } from "../games/lookup.ts";
import { type Seen, seenBy } from "../games/outcome.ts";
import { retried, withPosts } from "../core/outbox.ts";
import {
  type ActionContext,
  type Actor,
  lookUp,
  type Saved,
  type App,
  timesOf,
  transact,
} from "../core/app.ts";
import { publicGamesIn } from "../games/places.ts";
import { refuseIfBusy } from "../play/seating.ts";
import { type TournamentUpdate, tournamentUpdate } from "./changes.ts";
import { withUnrankings } from "./closing.ts";
import { startGames } from "./pairing.ts";
import { applyToTournament, liveTournamentsIn, loadTournament, saveTournament } from "./records.ts";

/** A tournament after someone's press. With no update, it is no longer stored. */
export interface TournamentOutcome {
  readonly update?: TournamentUpdate;
  readonly refusal?: TournamentRefusal | undefined;
  /** The game that they should see now, if there is one. */
  readonly game?: Seen | undefined;
}

export type TournamentPress =
  | { readonly kind: "look" | "join" | "leave" | "start" }
  | { readonly kind: "call-off"; readonly isModerator: boolean };

export function actOnTournament(
  app: App,
  actor: Actor,
  id: string,
  press: TournamentPress,
): Promise<Saved<TournamentOutcome>> {
  return transact(app, id, async (context): Promise<TournamentOutcome> => {
    const stored = await loadTournament(context, id);
    if (stored?.venue.channelId !== actor.venue.channelId) return { refusal: "gone" };
    const { record, refusal, busy } = await applyPress(context, actor, stored, press);
    const update = await tournamentUpdate(context, record);
    return { update, refusal, game: busy ?? (await gameOf(context, actor, record)) };
  });
}

/** Why they may not call it off, for the question that comes first. */
export function mayCallOff(
  app: App,
  actor: Actor,
  id: string,
  isModerator: boolean,
): Promise<TournamentOutcome> {
  return lookUp(app, id, async (context): Promise<TournamentOutcome> => {
    const record = await loadTournament(context, id);
    if (!record) return { refusal: "gone" };
    const action = { kind: "call-off", player: actor.player, isModerator } as const;
    const trial = decideTournament(record.tournament, action, timesOf(context, record));
    return trial.ok ? { update: await tournamentUpdate(context, record) } : { refusal: trial.refusal };
  });
}

/** The tournament of this channel in which the actor is waiting for a game. */
export function awaitedTournament(app: App, { player, venue }: Actor): Promise<TournamentUpdate | undefined> {
  return lookUp(app, player.id, async (context) => {
    const record = (venue.guildId ? await liveTournamentsIn(app, venue.guildId) : []).find(
      (it) =>
        it.venue.channelId === venue.channelId && entrantOf(it.tournament, player.id)?.status === "waiting",
    );
    return record && tournamentUpdate(context, record);
  });
}

async function applyPress(
  context: ActionContext,
  actor: Actor,
  stored: TournamentRecord,
  press: TournamentPress,
): Promise<{ record: TournamentRecord; refusal?: TournamentRefusal | undefined; busy?: Seen }> {
  const { player, locale } = actor;
  const ticked = await applyToTournament(context, stored, { kind: "tick" });
  const record = await withoutUnreadableGame(context, ticked.record, player.id);
  if (press.kind === "look") return { record };

  const isFree = entrantOf(record.tournament, player.id)?.gameId === undefined;
  const busy =
    press.kind === "join" && isFree && isRunning(record.tournament) && (await refuseIfBusy(context, actor));
  if (busy) return { record, busy };

  const action = { ...press, player } as TournamentAction;
  const locales = { ...record.locales, [player.id]: locale };
  const applied = await applyToTournament(context, { ...record, locales }, action);
  if (applied.refusal) return applied;
  const tournament = await withUnrankings(context, applied.record, [player.id]);
  const pressed = withPosts({ ...applied.record, tournament }, (post) => retried(post, context.now));
  return { record: await startGames(context, await saveTournament(context, pressed)) };
}

/** A game whose record is corrupt will never end, so it is scored for nobody and frees its players. */
async function withoutUnreadableGame(
  context: ActionContext,
  record: TournamentRecord,
  playerId: string,
): Promise<TournamentRecord> {
  const gameId = entrantOf(record.tournament, playerId)?.gameId;
  if (gameId === undefined || (await findGame(context, gameId))) return record;
  const result = { gameId, winnerId: undefined, isForfeit: false, isShort: true };
  return (await applyToTournament(context, record, { kind: "result", result })).record;
}

/** Their game in this tournament. It stays theirs once it has ended, until they ask for the next or leave. */
async function gameOf(
  context: ActionContext,
  actor: Actor,
  { id, venue, tournament }: TournamentRecord,
): Promise<Seen | undefined> {
  const { player } = actor;
  const game = (await publicGamesIn(context, player.id, venue.channelId)).findLast(
    (each) => each.tournament?.id === id,
  );
  const isResting = !tournament.ending && entrantOf(tournament, player.id)?.status === "resting";
  return game && (!game.match.ending || isResting) ? seenBy(context, actor, game) : undefined;
}
