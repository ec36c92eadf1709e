import type { TournamentPostView } from "../../game/views/messages.ts";
import { hasPlayed, MENTIONS_AT_ONCE, winnersOf } from "../../game/views/tournament.ts";
import type { Post } from "../../store/records/messages.ts";
import type { TournamentRecord } from "../../store/records/tournaments.ts";
import type { ActionContext } from "../core/app.ts";
import type { Announcement, Delivery } from "../core/changes.ts";
import { urlOf } from "../games/board-location.ts";
import { withRemindersOff } from "../settings/preferences.ts";
import { type TournamentUpdate, tournamentUpdate } from "./changes.ts";

// The words for each post that a tournament owes its channel.

export function standingsUrl({ venue, messageId }: TournamentUpdate): string {
  return urlOf(venue, messageId);
}

export async function composePost(
  context: ActionContext,
  record: TournamentRecord,
  post: Post,
): Promise<Delivery | undefined> {
  const update = await tournamentUpdate(context, record);
  const { ending, phase } = record.tournament;
  switch (post.kind) {
    case "board":
      return { kind: "board", update };
    case "call":
      return ending ? undefined : call(context, record, update, Number(post.key));
    case "put-off":
      return ending || phase !== "lobby" ? undefined : mentioning(context, update, "put-off", []);
    case "podium": {
      const winners = winnersOf(update.view).slice(0, MENTIONS_AT_ONCE);
      const playerIds = winners.map(({ player }) => player.id);
      return winners.length > 0 ? mentioning(context, update, "podium", playerIds) : undefined;
    }
    default:
      return undefined;
  }
}

async function mentioning(
  { records }: ActionContext,
  update: TournamentUpdate,
  kind: TournamentPostView["kind"],
  playerIds: readonly string[],
): Promise<Announcement> {
  return {
    kind: "announcement",
    view: { kind, tournament: update.view, playerIds, standingsUrl: standingsUrl(update) },
    style: update.style,
    pings: { always: playerIds, never: await withRemindersOff(records.unchecked, playerIds) },
  };
}

/** Nobody is looking at a game night's lobby when it starts. Any other calls only those who may have missed that. */
async function call(
  context: ActionContext,
  { tournament, messages }: TournamentRecord,
  update: TournamentUpdate,
  number: number,
): Promise<Announcement | undefined> {
  const called = tournament.entrants.filter(({ call, status }) => call === number && status !== "left");
  const playerIds = called.map(({ player }) => player.id);
  const announcement = await mentioning(context, update, "tournament-call", playerIds);
  if (tournament.schedule && (number === 0 || called.length > 0)) return announcement;
  if (called.length === 0) return undefined;

  // Those whose cards were out of reach have been given no game.
  const away = called.filter((entrant) => entrant.status === "resting" && !hasPlayed(entrant));
  const pings = {
    always: away.map(({ player }) => player.id),
    ifBuried: playerIds,
    boardId: messages.boardId,
  };
  return { ...announcement, pings: { ...announcement.pings, ...pings }, isOptional: true };
}
