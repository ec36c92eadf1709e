import type { MatchEvent } from "../../game/match/actions.ts";
import { firesAhead } from "../../game/match/ahead.ts";
import {
  heldOrInvitedSeat,
  type Match,
  participantAt,
  peopleIn,
  playerIdsAt,
  type Seat,
} from "../../game/match/match.ts";
import { stepOf } from "../../game/match/turns.ts";
import { boardView, viewFor } from "../../game/modes/modes.ts";
import { once } from "../../game/once.ts";
import type { BoardView } from "../../game/views/match.ts";
import type { Game } from "../../store/records/games.ts";
import { type ActionContext, timesOf } from "../core/app.ts";
import type { BoardUpdate, Change, PanelUpdate, Subject } from "../core/changes.ts";
import { withLastFleetButton } from "../settings/last-fleet.ts";
import { boardStyle, preferencesOf, styleIn } from "../settings/preferences.ts";
import { showsBoard, withLink } from "./board-location.ts";
import { amongRivals } from "./places.ts";
import { unreminded } from "./reminders.ts";

export function gameSubject(id: string): Subject {
  return { kind: "game", id };
}

export async function boardUpdate(context: ActionContext, game: Game): Promise<BoardUpdate<BoardView>> {
  const { id, match, venue, messages } = game;
  const pinged = messages.posts.filter(({ messageId }) => messageId && messageId === messages.boardId);
  return {
    subject: gameSubject(id),
    view: boardView(game, timesOf(context, game)),
    style: await boardStyle(context.records.unchecked, game),
    revision: match.revision,
    venue,
    messageId: messages.boardId,
    pingedIds: pinged.flatMap(({ seats = [] }) => playerIdsAt(match, seats)),
    reposts: repostsOf(match),
  };
}

function repostsOf({ phase, terms, ending }: Match): BoardUpdate["reposts"] {
  // A lobby that came to nothing is not worth a new message.
  if (ending) return phase === "lobby" ? "never" : "if-unreachable";
  // Where only a token can edit it, a slow game would leave a board for each visit.
  return terms.pace === "slow" ? "if-deleted" : "if-unreachable";
}

/** Every screen that the events show on. A secret one shows on its own seat's panel alone. */
export async function describeChange(
  context: ActionContext,
  game: Game,
  events: readonly MatchEvent[],
): Promise<Change> {
  const { id, match, venue, messages } = game;
  const showsTo = (seat?: Seat): boolean => events.some(({ secretOf = seat }) => secretOf === seat);
  // A slow duel calls a player when the other has finished, whatever has become of their panel.
  const waiting = firesAhead(match) && match.phase === "firing" ? [] : unreminded(game);
  const times = timesOf(context, game);
  const panels = peopleIn(match)
    .filter(({ seat }) => showsTo(seat) && participantAt(match, seat).status !== "invited")
    .map(async ({ seat, player }): Promise<PanelUpdate> => {
      const preferences = await preferencesOf(context.records.unchecked, player.id);
      const viewed = await amongRivals(context, game, player.id);
      return {
        playerId: player.id,
        view: once(() => withLastFleetButton(withLink(game, viewFor(viewed, seat, times)), preferences)),
        style: await styleIn(context.records.unchecked, game, player.id),
        revision: match.revision,
        wait: waiting.includes(seat) ? stepOf(match) : undefined,
        isSlow: match.terms.pace === "slow",
      };
    });
  return {
    subject: gameSubject(id),
    venue,
    isOver: match.ending !== undefined,
    isByClock: events.some(({ kind }) => kind === "clock-moved"),
    isExplained: messages.isExplained,
    panels: await Promise.all(panels),
    board: showsTo() && showsBoard(game) ? await boardUpdate(context, game) : undefined,
  };
}

/** A party's lobby can be left from elsewhere, as by accepting a duel. */
export function departures({ records }: ActionContext, before: Game, after: Game): Promise<Change[]> {
  const gone = peopleIn(before.match).filter(
    ({ player }) => heldOrInvitedSeat(after.match, player.id) === undefined,
  );
  return Promise.all(
    gone.map(async ({ player: { id: playerId } }): Promise<Change> => {
      const style = await styleIn(records.unchecked, before, playerId);
      const { revision } = after.match;
      const panel: PanelUpdate = { playerId, view: () => ({ kind: "left-party" }), style, revision };
      return { subject: gameSubject(after.id), venue: after.venue, panels: [panel] };
    }),
  );
}
