import type { Style } from "../../game/terms.ts";
import type { BoardView } from "../../game/views/match.ts";
import type { PostView, PrivateView, PublicView } from "../../game/views/messages.ts";
import type { RoleFault } from "../../game/views/server.ts";
import type { Venue } from "../../store/records/games.ts";
import type { PostOutcome } from "./outbox.ts";

// All that passes between `app` and the messages in Discord: changes and deliveries go out, and reports come back.

/** What a set of messages is about. Each has a record, with an outbox and an alarm. */
export interface Subject {
  readonly kind: "game" | "tournament" | "server";
  readonly id: string;
}

/** A view, with how to draw it, and the revision of its subject that it shows. */
export interface Update<View> {
  readonly view: View;
  readonly style: Style;
  readonly revision: number;
}

/** For a subject's one public message that is kept up to date. */
export interface BoardUpdate<View = PublicView> extends Update<View> {
  readonly subject: Subject;
  readonly venue: Venue;
  readonly messageId: string | undefined;
  /** The players whom that message has pinged, and so goes on mentioning. */
  readonly pingedIds?: readonly string[];
  /** When a tap has it posted anew: if it has been deleted, or also if it is out of the bot's reach. */
  readonly reposts: "never" | "if-deleted" | "if-unreachable";
}

/** For that player's eyes alone. */
export interface PanelUpdate extends Omit<Update<PrivateView>, "view"> {
  /** Built on demand: the answer to a player's own tap has usually shown it already. */
  readonly view: () => PrivateView;
  readonly playerId: string;
  /** The wait of which they must be reminded at once, if this cannot be shown to them. */
  readonly wait?: number | undefined;
  /** Whether they should be taken to have stopped watching soon after their last tap. */
  readonly isSlow?: boolean;
}

/** What a saved action means for the messages of one subject. */
export interface Change {
  readonly subject: Subject;
  readonly venue: Venue;
  readonly isOver?: boolean;
  /** Whether a deadline, rather than a player, moved it on. */
  readonly isByClock?: boolean;
  /** Whether somebody has been told what the bot cannot do in the channel. */
  readonly isExplained?: boolean | undefined;
  readonly board?: BoardUpdate | undefined;
  readonly panels?: readonly PanelUpdate[];
  /** The subject whose private messages become these panels. */
  readonly takesPanelsFrom?: Subject;
  readonly hasPostsDue?: boolean;
}

/** A new public message, which is never edited unless it becomes the board. */
export interface Announcement {
  readonly kind: "announcement";
  readonly view: PostView;
  readonly style: Style;
  /** Where it goes, if not to its subject's channel. */
  readonly channelId?: string | undefined;
  /** Whom it is for, and so pings. */
  readonly pings?: {
    readonly always?: readonly string[];
    /** If their panel has not shown them the news. */
    readonly ifAway?: readonly string[];
    /** If other messages have followed `boardId`, or the board is not known. */
    readonly ifBuried?: readonly string[] | undefined;
    readonly boardId?: string | undefined;
    /** Those who want no pings, although it may be for them. */
    readonly never?: readonly string[];
  };
  /** Whether it is left out when it is for nobody, unless it has `ifBuried` and the board is buried. */
  readonly isOptional?: boolean;
  /** The players who must be able to read the channel and press its buttons, or it has told them nothing. */
  readonly readers?: readonly string[] | undefined;
  /** Whether the panels that it pushes up a phone's screen are sent again below it. */
  readonly movesPanels?: boolean;
}

/** A member, and a role of their server. */
export interface Holding {
  readonly roleId: string;
  readonly playerId: string;
}

export interface RoleChange {
  readonly kind: "role";
  readonly holder: Holding;
  readonly isGiven: boolean;
}

/** What sending one post takes. */
export type Delivery =
  | Announcement
  | RoleChange
  /** Has the board show this, if need be as a new message. */
  | { readonly kind: "board"; readonly update: BoardUpdate }
  | {
      readonly kind: "edit";
      readonly channelId: string;
      readonly messageId: string;
      readonly view: PostView;
      readonly style: Style;
    }
  | { readonly kind: "remove"; readonly channelId?: string | undefined; readonly messageId: string }
  /** Looks for the message of an earlier try, which is to be removed. */
  | { readonly kind: "find" }
  /** Its words could not be chosen. */
  | { readonly kind: "error"; readonly error: unknown }
  /** Starts a thread from the board. */
  | { readonly kind: "thread"; readonly update: BoardUpdate<BoardView>; readonly isSlow: boolean };

/** A post that has been saved as being sent. A `settled` report must follow. */
export interface DuePost {
  readonly name: string;
  /** No message that an earlier try made is older. */
  readonly owedAt: number;
  /** From 1. An earlier try may have got through. */
  readonly tries: number;
  /** Absent when there is no longer anything to say. */
  readonly delivery: Delivery | undefined;
}

/** What Discord has shown about a subject's messages. */
export type Report =
  | { readonly kind: "settled"; readonly name: string; readonly outcome: PostOutcome }
  /** That message has been posted, or pressed, as the board. */
  | { readonly kind: "board-shown"; readonly messageId: string }
  | { readonly kind: "board-gone"; readonly messageId: string }
  /** A late answer has drawn the board on a message in the channel that it has left. */
  | { readonly kind: "board-overdrawn"; readonly messageId: string }
  | {
      readonly kind: "channel-lost";
      readonly channelId: string;
      readonly reason: "channel-gone" | "thread-locked";
    }
  /** Without a player, every panel is about to be. */
  | { readonly kind: "panel-lost"; readonly playerId?: string; readonly wait?: number }
  | { readonly kind: "reminder-pressed"; readonly messageId: string }
  /** The bot is about to give the role, or has taken it back. */
  | { readonly kind: "role-held"; readonly holder: Holding; readonly isHeld: boolean }
  | { readonly kind: "role-failed"; readonly roleId: string; readonly fault: RoleFault }
  | { readonly kind: "explained" };
