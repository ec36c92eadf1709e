import { podiumOf } from "../../game/views/tournament.ts";
import { type TournamentRecord, tournaments, watchedTournaments } from "../../store/records/tournaments.ts";
import { type ActionContext, type Saved, type App, transact } from "../core/app.ts";
import type { Post, Timer } from "../core/timers.ts";
import { startGames } from "./pairing.ts";
import { applyToTournament, loadTournament, type TournamentUpdate, tournamentUpdate } from "./records.ts";

// What a tournament does by itself, and what posting its message finds out.

/** The ids of those that this process must look at, since their players can reach it. */
export async function watchedHere({ store, uptime }: App): Promise<string[]> {
  const ids: string[] = [];
  for await (const [guildId, id] of store.keysIn(watchedTournaments))
    if (uptime.isServing(guildId)) ids.push(id);
  return ids;
}

/** Rings the bell or pairs players, if the time has come, and gives the tournament as it then stands. */
export function runTournament(app: App, id: string): Promise<Saved<{ value?: TournamentUpdate }>> {
  return withTournament(app, id, async (context, stored) => {
    const { record } = await applyToTournament(context, stored, { kind: "tick" });
    return tournamentUpdate(context, await startGames(context, record));
  });
}

export async function noteTournamentMessage(app: App, id: string, messageId: string): Promise<void> {
  await withTournament(app, id, async ({ records }, record) => {
    if (record.messageId !== messageId) records.put(tournaments.at(id), { ...record, messageId });
  });
}

/** Nobody can play on in a deleted channel or a locked thread. */
export async function abandonTournament(app: App, id: string): Promise<void> {
  await withTournament(app, id, (context, record) => applyToTournament(context, record, { kind: "abandon" }));
}

/** A finished tournament needs no more looking at once its message is final, unless it has changed since. */
export async function unwatchTournament(app: App, id: string, revision: number): Promise<void> {
  await withTournament(app, id, async ({ records }, { venue, tournament }) => {
    if (tournament.revision === revision) records.delete(watchedTournaments.at(venue.guildId, id));
  });
}

export async function podiumPost(context: ActionContext, { subject }: Timer): Promise<Post | undefined> {
  const record = await loadTournament(context, subject);
  if (!record) return undefined;
  const { view, style } = await tournamentUpdate(context, record);
  return podiumOf(view).length > 0 ? { channelId: record.venue.channelId, style, view } : undefined;
}

function withTournament<T>(
  app: App,
  id: string,
  body: (context: ActionContext, record: TournamentRecord) => Promise<T>,
): Promise<Saved<{ value?: T }>> {
  return transact(app, id, async (context) => {
    const record = await loadTournament(context, id);
    return record ? { value: await body(context, record) } : {};
  });
}
