import type { Seat } from "../game/seats.ts";
import type { BoardView, PanelView, ReminderView } from "./styled.ts";
import type { Venue } from "../store/game-records.ts";

interface About {
  readonly gameId: string;
  readonly venue: Venue;
}

/** Names one wait for one player, so that a late reminder can be told from a current one. */
export interface Wait {
  readonly seat: Seat;
  readonly step: number;
}

export interface PlayerUpdate {
  readonly playerId: string;
  /** For that player's eyes alone. */
  readonly panel: PanelView;
  /** Present when the duel waits for them, and this turn's reminder is still to be had. */
  readonly wait: Wait | undefined;
}

export interface DuelChanged extends About {
  readonly kind: "changed";
  readonly board: BoardView;
  readonly boardId: string | undefined;
  readonly players: readonly PlayerUpdate[];
  /** The ids of reminders that no longer hold. */
  readonly staleReminders: readonly string[];
}

export interface ReminderDue extends About {
  readonly kind: "reminder";
  readonly reminder: ReminderView;
  readonly wait: Wait;
}

export type DuelEvent = DuelChanged | ReminderDue;
