import { HOUR, KEEP_IDLE } from "../../game/time.ts";
import { nextStepAt } from "../../game/tournament/clock.ts";
import type { TournamentRefusal } from "../../game/views/tournament.ts";
import { decideTournament, type TournamentAction } from "../../game/tournament/decide.ts";
import { nextNight } from "../../game/tournament/nights.ts";
import { comingStartOf, isSigningUp, namedIn, type Tournament } from "../../game/tournament/tournament.ts";
import type { Game } from "../../store/records/games.ts";
import {
  channelTournaments,
  entries,
  liveTournaments,
  type TournamentRecord,
  tournaments,
} from "../../store/records/tournaments.ts";
import { firstBoard, type NewPost, owe, retried, withPosts } from "../core/outbox.ts";
import { withAlarm, withoutAlarm } from "../core/subjects.ts";
import { settingsOf } from "../settings/server-settings.ts";
import { newGameId } from "../games/games.ts";
import { type ActionContext, type App, timesOf } from "../core/app.ts";
import { setTimer } from "../core/timers.ts";
import { type Lookup, readIfSound } from "../games/lookup.ts";
import { describeTournament } from "./changes.ts";
import { closeTournament } from "./closing.ts";
import { listName } from "../core/names.ts";
import { scoreTournament } from "../seasons/points.ts";
import { touchHome } from "../settings/noticeboard.ts";

/** A game night's lobby may wait for days, and one that is missing brings no tap to mend it. */
const CHECK_LOBBY_EVERY = HOUR;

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

/** A server's unfinished tournaments: those that are open now, and then game nights by their start. */
export async function liveTournamentsIn(
  { store, report }: Pick<App, "store" | "report">,
  guildId: string,
): Promise<TournamentRecord[]> {
  const found: TournamentRecord[] = [];
  for await (const [, id] of store.keysIn(liveTournaments, guildId)) {
    const record = await findTournament({ records: store, report }, id);
    if (record && !record.tournament.ending) found.push(record);
  }
  return found.toSorted((a, b) => (comingStartOf(a.tournament) ?? 0) - (comingStartOf(b.tournament) ?? 0));
}

export async function createTournament(
  context: ActionContext,
  { venue, locales }: Pick<TournamentRecord, "venue" | "locales">,
  tournament: Tournament,
): Promise<TournamentRecord> {
  const id = await newGameId(context);
  return saveTournament(context, { id, venue, tournament, locales, messages: { posts: [] } });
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
  await scoreTournament(context, saved);
  const { timezone } = await settingsOf(context.records.unchecked, saved.venue);
  const following = nextNight(saved.tournament, timezone, context.now);
  if (following) await createTournament(context, saved, following);
  return { record: saved, ending: closed.ending };
}

/** Keeps its entries and timers in step, and has its message brought up to date. */
export async function saveTournament(
  context: ActionContext,
  record: TournamentRecord,
): Promise<TournamentRecord> {
  const { records, now } = context;
  const { id, venue, tournament } = record;
  const stored = await loadTournament(context, id);
  const before = stored?.tournament;
  const [old, named] = [new Set(before && namedIn(before)), new Set(namedIn(tournament))];
  for (const playerId of old) if (!named.has(playerId)) records.delete(entries.at(playerId, id));
  for (const playerId of named) if (!old.has(playerId)) records.put(entries.at(playerId, id), true);
  for (const player of [tournament.organiser, ...tournament.entrants.map((entrant) => entrant.player)])
    if (player && !old.has(player.id)) await listName(records, venue.guildId, player);

  if (tournament.ending && !before?.ending)
    setTimer(context, {
      kind: "delete-tournament",
      subject: id,
      guildId: venue.guildId,
      at: now + KEEP_IDLE,
    });
  const locales = Object.fromEntries(Object.entries(record.locales).filter(([player]) => named.has(player)));
  const isChanged = tournament.revision !== before?.revision;
  const posts = [...(isChanged ? postsFor(before, tournament, now) : []), ...oldBoard(stored, record)];
  const owing = owe({ ...record, locales }, now, ...posts);
  const checkAt = isSigningUp(tournament) ? now + CHECK_LOBBY_EVERY : Infinity;
  const stepAt = Math.min(nextStepAt(tournament, timesOf(context, record)), checkAt);
  const saved = withAlarm(context, "tournament", owing, stepAt);
  records.put(tournaments.at(id), saved);
  if (tournament.ending) records.delete(liveTournaments.at(venue.guildId, id));
  else if (!before) records.put(liveTournaments.at(venue.guildId, id), true);
  if ((!before || isSigningUp(before)) && !isSigningUp(tournament) && !tournament.ending)
    records.put(channelTournaments.at(venue.channelId), id);
  await touchHome(context, venue.guildId);
  if (isChanged) context.changes.push(await describeTournament(context, saved, before));
  return saved;
}

/** Has its message posted if it is missing. Only an edit shows that it was deleted, and that takes a new revision. */
export async function checkBoard(context: ActionContext, id: string): Promise<void> {
  const { now } = context;
  const record = await loadTournament(context, id);
  if (!record || record.tournament.ending) return;
  const tournament = { ...record.tournament, revision: record.tournament.revision + 1 };
  const next = withPosts({ ...record, tournament }, (post) => retried(post, now));
  await saveTournament(context, record.messages.boardId ? next : owe(next, now, firstBoard(now)));
}

export async function deleteTournament(context: ActionContext, id: string): Promise<void> {
  const { records } = context;
  const record = await loadTournament(context, id);
  if (!record) return;
  const latest = channelTournaments.at(record.venue.channelId);
  if ((await records.get(latest)) === id) records.delete(latest);
  for (const playerId of namedIn(record.tournament)) records.delete(entries.at(playerId, id));
  withoutAlarm(context, record);
  records.delete(tournaments.at(id));
}

/** A message that was replaced because it took no edit, as in an archived thread, would go on inviting players. */
function oldBoard(stored: TournamentRecord | undefined, { messages }: TournamentRecord): NewPost[] {
  const messageId = stored?.messages.boardId;
  if (messageId === undefined || messageId === messages.boardId) return [];
  return [{ kind: "board", key: messageId, state: "stale", messageId }];
}

/** What a tournament owes its channel for having changed. */
function postsFor(before: Tournament | undefined, tournament: Tournament, now: number): NewPost[] {
  if (!before) return [firstBoard(now)];
  const { ending, phase, schedule, entrants, revision } = tournament;
  const board = { kind: "board", key: String(revision) } as const;
  if (ending) return before.ending ? [board] : [board, { kind: "podium", key: "" }];
  if (schedule?.startsAt !== before.schedule?.startsAt) return [board, { ...board, kind: "put-off" }];
  if (phase === before.phase) return [];
  // A game night that nobody has signed up for still tells its channel.
  const calls = new Set([0, ...entrants.flatMap(({ call }) => call ?? [])]);
  return [board, ...Array.from(calls, (call): NewPost => ({ kind: "call", key: String(call) }))];
}
