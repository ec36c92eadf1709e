import { isSigningUp } from "../../game/tournament/tournament.ts";
import type { TournamentRecord } from "../../store/records/tournaments.ts";
import type { ActionContext } from "../core/app.ts";
import { owe } from "../core/outbox.ts";
import type { Keeper } from "../core/subjects.ts";
import type { Timer } from "../core/timers.ts";
import { describeTournament } from "./changes.ts";
import { startGames } from "./pairing.ts";
import { composePost } from "./posts.ts";
import { applyToTournament, checkBoard, loadTournament, saveTournament } from "./records.ts";

/** What a tournament does when no player is acting: on its clock, and as its posts go out. */
export const tournamentKeeper: Keeper<TournamentRecord> = {
  load: loadTournament,
  save: saveTournament,
  describe: describeTournament,
  compose: composePost,

  async wake(context, stored) {
    const { record } = await applyToTournament(context, stored, { kind: "tick" });
    await startGames(context, record);
    // Every outage wakes it too, and should not cost an edit of every lobby.
    const isDue = (stored.wakeAt ?? Infinity) <= context.now;
    if (isDue && isSigningUp(record.tournament)) await checkBoard(context, record.id);
  },

  async hear(context, record, news) {
    // Nobody can join without its message, or come back for their next game without its channel.
    if (news.kind === "board-gone" && !record.tournament.ending)
      await saveTournament(context, owe(record, context.now, { kind: "board", key: news.messageId }));
    if (news.kind === "channel-lost" && news.channelId === record.venue.channelId)
      await applyToTournament(context, record, { kind: "abandon" });
  },
};

/** Format 2 stored an unposted podium as a timer. */
export async function owePodium(context: ActionContext, { subject }: Timer): Promise<void> {
  const record = await loadTournament(context, subject);
  if (record) await saveTournament(context, owe(record, context.now, { kind: "podium", key: "" }));
}
