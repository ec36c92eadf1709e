import type { Style } from "../../game/terms.ts";
import { KEEP_IDLE } from "../../game/time.ts";
import type { TournamentRefusal, TournamentView } from "../../game/views/tournament.ts";
import { decideTournament, type TournamentAction } from "../../game/tournament/decide.ts";
import { tournamentView } from "../../game/tournament/standings.ts";
import { namedIn } from "../../game/tournament/tournament.ts";
import { preferencesOf, serverStyle, styleOf } from "../settings/preferences.ts";
import type { Game, Venue } from "../../store/records/games.ts";
import {
  channelTournaments,
  entries,
  type TournamentRecord,
  tournaments,
  watchedTournaments,
} from "../../store/records/tournaments.ts";
import type { Update } from "../games/changes.ts";
import { type Lookup, readIfSound } from "../games/games.ts";
import { settingsOf } from "../settings/server-settings.ts";
import { type ActionContext, timesOf } from "../core/app.ts";
import { setTimer } from "../core/timers.ts";
import { closeTournament } from "./closing.ts";

/** A tournament as its public message should show it. */
export interface TournamentUpdate extends Update<TournamentView> {
  readonly venue: Venue;
  readonly messageId: string | undefined;
}

export function loadTournament(
  { records }: ActionContext,
  id: string,
): Promise<TournamentRecord | undefined> {
  return records.get(tournaments.at(id));
}

/** For a tournament that the player did not name. A corrupt one is reported and kept, and stands in nobody's way. */
export async function findTournament(lookup: Lookup, id: string): Promise<TournamentRecord | undefined> {
  return (await readIfSound(lookup, tournaments.at(id)))?.record;
}

export async function tournamentIn(
  context: ActionContext,
  channelId: string,
): Promise<TournamentRecord | undefined> {
  const id = await context.records.get(channelTournaments.at(channelId));
  return id === undefined ? undefined : findTournament(context, id);
}

/**
 * The one way that a tournament changes. `ending` is a game of its that ends in this write, and comes back with
 * anything that the bell did for it.
 */
export async function applyToTournament(
  context: ActionContext,
  record: TournamentRecord,
  action: TournamentAction,
  ending?: Game,
): Promise<{ record: TournamentRecord; refusal?: TournamentRefusal; ending?: Game | undefined }> {
  const decision = decideTournament(record.tournament, action, timesOf(context, record));
  if (!decision.ok) return { record, refusal: decision.refusal };
  if (decision.value === record.tournament) return { record };
  const next = { ...record, tournament: decision.value };
  if (!next.tournament.ending || record.tournament.ending)
    return { record: await saveTournament(context, next) };
  const closed = await closeTournament(context, next, ending);
  const saved = await saveTournament(context, { ...next, tournament: closed.tournament });
  return { record: saved, ending: closed.ending };
}

/** Keeps its entries and timers in step, and has its message brought up to date. */
export async function saveTournament(
  context: ActionContext,
  record: TournamentRecord,
): Promise<TournamentRecord> {
  const { records, now } = context;
  const { id, venue, tournament } = record;
  const before = (await loadTournament(context, id))?.tournament;
  const [old, named] = [new Set(before && namedIn(before)), new Set(namedIn(tournament))];
  for (const playerId of old) if (!named.has(playerId)) records.delete(entries.at(playerId, id));
  for (const playerId of named) if (!old.has(playerId)) records.put(entries.at(playerId, id), true);

  if (tournament.ending && !before?.ending) {
    const timer = { subject: id, guildId: venue.guildId };
    setTimer(context, { ...timer, kind: "podium", at: now });
    setTimer(context, { ...timer, kind: "delete-tournament", at: now + KEEP_IDLE });
  }
  const locales = Object.fromEntries(Object.entries(record.locales).filter(([player]) => named.has(player)));
  const saved = { ...record, locales };
  records.put(tournaments.at(id), saved);
  records.put(watchedTournaments.at(venue.guildId, id), true);
  return saved;
}

export async function deleteTournament(context: ActionContext, id: string): Promise<void> {
  const { records } = context;
  const record = await loadTournament(context, id);
  if (!record) return;
  const latest = channelTournaments.at(record.venue.channelId);
  if ((await records.get(latest)) === id) records.delete(latest);
  for (const playerId of namedIn(record.tournament)) records.delete(entries.at(playerId, id));
  records.delete(watchedTournaments.at(record.venue.guildId, id));
  records.delete(tournaments.at(id));
}

export async function tournamentUpdate(
  context: ActionContext,
  record: TournamentRecord,
): Promise<TournamentUpdate> {
  const { id, venue, tournament, messageId } = record;
  const [view, style] = [tournamentView(id, tournament), await publicStyle(context, record)];
  return { view, style, revision: tournament.revision, venue, messageId };
}

/** The server's, and failing that the organiser's language. */
async function publicStyle(
  { records }: ActionContext,
  { venue, tournament: { organiser }, locales }: TournamentRecord,
): Promise<Style> {
  const own =
    organiser && styleOf(await preferencesOf(records.unchecked, organiser.id), locales[organiser.id]);
  return serverStyle(await settingsOf(records.unchecked, venue), own?.locale);
}
