import type { MatchEvent } from "../../game/match/actions.ts";
import { participantAt, peopleIn, playerAt, type Seat, heldOrInvitedSeat } from "../../game/match/match.ts";
import { stepOf } from "../../game/match/turns.ts";
import { publicView } from "../../game/modes/battle.ts";
import { viewFor } from "../../game/modes/modes.ts";
import { partyView } from "../../game/modes/party-view.ts";
import type { Style } from "../../game/terms.ts";
import type { BoardView, PlayerView, ReminderView } from "../../game/views/match.ts";
import { withLastFleetButton } from "../settings/last-fleet.ts";
import { boardStyle, preferencesOf, styleIn } from "../settings/preferences.ts";
import type { Game, Venue } from "../../store/records/games.ts";
import { unreminded } from "./alarms.ts";
import { boardFollowsTurn, hasBoard, isMoveDue, withLink } from "./board-location.ts";
import { type ActionContext, timesOf } from "../core/app.ts";

/** Names one wait for one player, so that a late reminder can be told from a current one. */
export interface Wait {
  readonly seat: Seat;
  readonly step: number;
}

/** A view, with how to draw it, and the revision of the match that it shows. */
export interface Update<View> {
  readonly view: View;
  readonly style: Style;
  readonly revision: number;
}

export interface BoardUpdate extends Update<BoardView> {
  readonly venue: Venue;
  readonly messageId: string | undefined;
  /** The players whom the board's message has pinged for the present wait. */
  readonly called: readonly string[];
  /** Whether each reminder may take its place. */
  readonly followsTurn: boolean;
  /** Once the duel has a thread of its own. It is also the id of the challenge. */
  readonly threadId: string | undefined;
}

/** For that player's eyes alone. */
export interface PanelUpdate extends Update<PlayerView> {
  readonly playerId: string;
  /** Present when the match waits for them, and this wait's reminder is still to be had. */
  readonly wait: Wait | undefined;
}

export interface Reminder {
  readonly view: ReminderView;
  readonly style: Style;
  readonly wait: Wait;
  /** The wait's reminder, the warning before a slow deadline, or a second try at a reminder that was lost. */
  readonly kind: "first" | "warning" | "again";
  readonly mayReplaceBoard: boolean;
}

/** What a saved action means for the messages of one public game. */
export interface Change {
  readonly gameId: string;
  readonly venue: Venue;
  readonly revision: number;
  readonly isOver: boolean;
  /** Whether a deadline, rather than a player, moved the match on. */
  readonly isByClock?: boolean;
  readonly board?: BoardUpdate | undefined;
  readonly panels?: readonly PanelUpdate[];
  /** Someone who has left a party's lobby, and whose panel still says that they are in. */
  readonly departed?: { readonly playerId: string; readonly style: Style };
  readonly reminders?: readonly Reminder[];
  /** The message ids of reminders that no longer hold. */
  readonly staleReminders?: readonly string[];
  readonly lastPostId?: string | undefined;
  /** Present while the duel has yet to move into its thread. */
  readonly move?: { readonly mayPing: readonly string[] } | undefined;
  /** Present in the one change that ends a duel. */
  readonly result?: { readonly mayPing: readonly string[] } | undefined;
}

export function changeTo({ id, venue, match, messages: { lastPostId } }: Game): Change {
  return { gameId: id, venue, revision: match.revision, isOver: match.ending !== undefined, lastPostId };
}

export async function boardUpdate(context: ActionContext, game: Game): Promise<BoardUpdate> {
  const { match, venue, messages } = game;
  const times = timesOf(context, game);
  const followsTurn = boardFollowsTurn(game);
  const called = messages.reminders.filter(
    ({ messageId }) => messageId && (followsTurn || messageId === messages.boardId),
  );
  return {
    view:
      match.terms.mode === "party"
        ? partyView(game, times)
        : { asOf: followsTurn ? context.now : undefined, ...publicView(game, times) },
    style: await boardStyle(context.records.unchecked, game),
    revision: match.revision,
    venue,
    messageId: messages.boardId,
    called: called.flatMap(({ seat }) => playerAt(match, seat)?.id ?? []),
    followsTurn,
    threadId: messages.thread === "made" ? venue.channelId : undefined,
  };
}

/** Blitz pings nobody once it is under way. */
async function pingable({ records }: ActionContext, { match }: Game): Promise<{ mayPing: string[] }> {
  const people = match.terms.pace === "blitz" ? [] : peopleIn(match);
  const chosen = await Promise.all(people.map(({ player }) => preferencesOf(records.unchecked, player.id)));
  return { mayPing: people.filter((_, at) => chosen[at]?.reminders).map(({ player }) => player.id) };
}

/** A challenge that came to nothing has none, and a closed channel nowhere to tell it. A tournament has standings. */
function hasResult({ match: { terms, phase, ending }, tournament }: Game): boolean {
  const isClosed = ending?.reason === "channel-gone" || ending?.reason === "thread-locked";
  return terms.mode === "duel" && phase !== "lobby" && !isClosed && !tournament;
}

/** Every screen that the events show on. A secret one shows on its own seat's panel alone. */
export async function describeChange(
  context: ActionContext,
  game: Game,
  events: readonly MatchEvent[],
): Promise<Change> {
  const { match } = game;
  const showsTo = (seat?: Seat): boolean => events.some(({ secretOf = seat }) => secretOf === seat);
  const waiting = unreminded(game);
  const panels = peopleIn(match)
    .filter(({ seat }) => showsTo(seat) && participantAt(match, seat).status !== "invited")
    .map(async ({ seat, player }) => {
      const preferences = await preferencesOf(context.records.unchecked, player.id);
      return {
        playerId: player.id,
        view: withLastFleetButton(withLink(game, viewFor(game, seat, timesOf(context, game))), preferences),
        style: await styleIn(context.records.unchecked, game, player.id),
        revision: match.revision,
        wait: waiting.includes(seat) ? { seat, step: stepOf(match) } : undefined,
      };
    });
  return {
    isByClock: events.some(({ kind }) => kind === "clock-moved"),
    panels: await Promise.all(panels),
    board: showsTo() && hasBoard(game) ? await boardUpdate(context, game) : undefined,
    move: showsTo() && isMoveDue(game) ? await pingable(context, game) : undefined,
    result:
      events.some(({ kind }) => kind === "ended") && hasResult(game)
        ? await pingable(context, game)
        : undefined,
    ...changeTo(game),
  };
}

/** A party's lobby can be left from elsewhere, as by accepting a duel. */
export function departures({ records }: ActionContext, before: Game, after: Game): Promise<Change[]> {
  const gone = peopleIn(before.match).filter(
    ({ player }) => heldOrInvitedSeat(after.match, player.id) === undefined,
  );
  return Promise.all(
    gone.map(async ({ player: { id: playerId } }) => ({
      ...changeTo(after),
      departed: { playerId, style: await styleIn(records.unchecked, before, playerId) },
    })),
  );
}
