import type { Memory } from "../ai/memory/memory.ts";
import type { Fleet } from "../board/fleet.ts";
import type { Cell } from "../board/grid.ts";
import type { Vocabulary } from "../notation/vocabulary.ts";
import type { Random } from "../random.ts";
import type { Refusal } from "../views/refusals.ts";
import { accept, type Result } from "../result.ts";
import type { Adjustment, Player } from "../terms.ts";
import type { Times } from "../time.ts";
import type { Match, Seat } from "./match.ts";

/** What a player typed, and the words that it may use. */
export interface Typed {
  readonly text: string;
  readonly vocabularies: readonly Vocabulary[];
}

type LobbyAction =
  /** `isBusy` if another game needs either player, so that a challenge with no pace must be slow. */
  | { readonly kind: "join"; readonly player: Player; readonly isBusy?: boolean }
  | { readonly kind: "decline" | "cancel" | "add-computer" | "start" };

/** `layout` is the one that the player was looking at, if they pressed a button. */
export type PlacingAction = { readonly layout?: number } & (
  | { readonly kind: "shuffle" | "ready" }
  | { readonly kind: "adjust"; readonly ship: number; readonly adjustment: Adjustment }
  | { readonly kind: "place"; readonly fleet: Fleet }
  | ({ readonly kind: "place-typed" } & Typed)
);

/** `turn` is the number of shots that had been fired when the button was drawn. */
export type FiringAction = { readonly turn?: number } & (
  | /** The first of a shot's two taps. It only checks that the second could follow. */
    { readonly kind: "pick-column"; readonly column: number }
  /** Fires now or, out of turn, when the turn comes. Without cells, it sends those already chosen. */
  | { readonly kind: "fire"; readonly cells?: readonly Cell[] }
  | ({ readonly kind: "fire-typed" } & Typed)
  | { readonly kind: "choose" | "unchoose"; readonly cell: Cell }
  | { readonly kind: "cancel-shot" }
);

/** What happens to a match from outside it. It needs no seat. */
type OutsideAction =
  | { readonly kind: "tick" }
  /** For a wait that its player was never told of. */
  | { readonly kind: "restart-clock" }
  | {
      readonly kind: "call-off";
      readonly reason: "moderated" | "channel-gone" | "thread-locked" | "unreached";
      readonly by?: Player;
    }
  | { readonly kind: "forget"; readonly playerId: string };

/** What only someone who holds a seat can do. */
export type SeatedAction =
  | PlacingAction
  | FiringAction
  | { readonly kind: "hint"; readonly turn: number }
  | { readonly kind: "resign" | "claim" | "play-on" | "withdraw" | "look" };

export type Action = LobbyAction | SeatedAction | OutsideAction;

/** What an action did. One with a `secretOf` may change that seat's screen alone. */
export type MatchEvent =
  | {
      readonly kind: "seats-changed" | "ready" | "fired" | "clock-moved" | "ended";
      readonly secretOf?: never;
    }
  | { readonly kind: "arranged" | "aimed" | "looked"; readonly secretOf: Seat };

export const SEATS_CHANGED: MatchEvent = { kind: "seats-changed" };
export const CLOCK_MOVED: MatchEvent = { kind: "clock-moved" };

/** All that the rules need from the world. */
export interface Circumstances extends Times {
  readonly random: Random;
  /** What the admiral has learnt from its opponent's finished games. */
  readonly memory?: Memory | undefined;
}

interface Progress {
  readonly match: Match;
  /** None when nothing changed. */
  readonly events: readonly MatchEvent[];
}

export type Decision = Result<Progress, Refusal>;

export function changed(match: Match, ...events: MatchEvent[]): Decision {
  return accept({ match, events });
}
