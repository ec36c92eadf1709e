import { podiumOf } from "../../game/views/tournament.ts";
import type { Post } from "../../store/records/messages.ts";
import type { TournamentRecord } from "../../store/records/tournaments.ts";
import type { ActionContext } from "../core/app.ts";
import type { Delivery } from "../core/changes.ts";
import { owe } from "../core/outbox.ts";
import type { Keeper } from "../core/subjects.ts";
import type { Timer } from "../core/timers.ts";
import { withRemindersOff } from "../settings/preferences.ts";
import { describeTournament, tournamentUpdate } from "./changes.ts";
import { startGames } from "./pairing.ts";
import { applyToTournament, CALLED_AT_ONCE, loadTournament, saveTournament } from "./records.ts";

/** What a tournament does when no player is acting: on its clock, and as its posts go out. */
export const tournamentKeeper: Keeper<TournamentRecord> = {
  load: loadTournament,
  save: saveTournament,
  describe: describeTournament,
  compose,

  async wake(context, stored) {
    await startGames(context, (await applyToTournament(context, stored, { kind: "tick" })).record);
  },

  async hear(context, record, news) {
    // Nobody can join without its message, or come back for their next game without its channel.
    if (news.kind === "board-gone" && !record.tournament.ending)
      await saveTournament(context, owe(record, context.now, { kind: "board", key: news.messageId }));
    if (news.kind === "channel-lost" && news.channelId === record.venue.channelId)
      await applyToTournament(context, record, { kind: "abandon" });
  },
};

export async function owePodium(context: ActionContext, { subject }: Timer): Promise<void> {
  const record = await loadTournament(context, subject);
  if (record) await saveTournament(context, owe(record, context.now, { kind: "podium", key: "" }));
}

async function compose(
  context: ActionContext,
  record: TournamentRecord,
  post: Post,
): Promise<Delivery | undefined> {
  const update = await tournamentUpdate(context, record);
  const { view, style } = update;
  if (post.kind === "board") return { kind: "board", update };
  if (post.kind === "podium")
    return podiumOf(view).length > 0
      ? { kind: "announcement", view: { kind: "podium", tournament: view }, style }
      : undefined;

  const first = Number(post.key);
  const called = record.tournament.entrants
    .slice(first, first + CALLED_AT_ONCE)
    .filter(({ status }) => status !== "left");
  if (view.ending || called.length === 0) return undefined;
  const playerIds = called.map(({ player }) => player.id);
  // Those whose cards were out of reach have been given no game.
  const away = called.filter(({ status, gameId, played }) => status === "resting" && !gameId && played === 0);
  return {
    kind: "announcement",
    view: { kind: "call", to: "tournament", id: record.id, playerIds },
    style,
    pings: {
      always: away.map(({ player }) => player.id),
      ifBuried: playerIds,
      boardId: record.messages.boardId,
      never: await withRemindersOff(context.records.unchecked, playerIds),
    },
    isOptional: true,
  };
}
