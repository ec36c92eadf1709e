import type { Mark } from "../board/chart.ts";
import type { Clash } from "../board/fleet.ts";
import type { Cell } from "../board/grid.ts";
import type { ShipName } from "../board/rules.ts";

/** Why the rules turn a move down. `render` supplies the wording. */
export type MoveRefusal =
  | { readonly why: "game-over" | "still-placing" | "already-ready" | "off-grid" }
  | { readonly why: "cell-spent"; readonly cell: Cell; readonly mark: Mark }
  | { readonly why: "own-ship" | "cell-repeated"; readonly cell: Cell }
  | { readonly why: "salvo-size"; readonly allowed: number; readonly given: number }
  | { readonly why: "clash"; readonly clash: Clash };

/** A letter of another alphabet stands where a column would. An `ambiguous-letter` could mean two. */
export interface LetterFault {
  readonly why: "ambiguous-letter" | "foreign-letter";
  readonly script: "cyrillic" | "greek" | "other";
}

/** Why typed text is no cell. */
export type CellFault =
  | LetterFault
  | {
      readonly why:
        | "not-a-cell"
        | "two-numbers"
        | "several-cells"
        | "no-such-column"
        | "no-such-row"
        | "outside-grid";
    };

/** Why typed text is no fleet. `ship` is an index into the ruleset's ships. */
export type FleetFault =
  | LetterFault
  | { readonly why: "wrong-number"; readonly ship: number; readonly given: number }
  | { readonly why: "unreadable" | "not-a-direction"; readonly ship: number; readonly text: string }
  | { readonly why: "trailing-junk"; readonly text: string }
  // `ship` is the first that is missing: ranges come in any order, so it need not be the last.
  | { readonly why: "too-few-ships"; readonly given: number; readonly ship: number }
  | { readonly why: "too-many-ships"; readonly given: number }
  | {
      readonly why: "no-direction" | "runs-off-grid" | "diagonal" | "wrong-length" | "two-directions";
      readonly ship: number;
    }
  | {
      readonly why: "ambiguous";
      readonly ship: number;
      readonly places: readonly [readonly Cell[], readonly Cell[]];
    }
  | { readonly why: "needs-commas" }
  | { readonly why: "wrong-name"; readonly ship: number; readonly name: ShipName }
  | { readonly why: "clash"; readonly clash: Clash };

/** Why a player's action changed nothing, whichever layer turned it down. */
export type Refusal =
  | MoveRefusal
  | { readonly why: "bad-cell"; readonly fault: CellFault }
  | { readonly why: "bad-fleet"; readonly fault: FleetFault }
  | {
      readonly why: "wrong-channel" | "challenged-elsewhere" | "played-elsewhere";
      readonly channelId: string;
    }
  | { readonly why: "too-fast" | "host-first"; readonly retryAt: number }
  | {
      readonly why:
        | "stale"
        | "no-game"
        | "game-gone"
        | "not-a-player"
        | "not-accepted"
        | "nothing-to-place"
        | "no-last-fleet"
        | "fleet-in-play"
        | "too-early-to-claim"
        | "clock-restarted"
        | "not-finished"
        | "nothing-to-review"
        | "nothing-to-share"
        | "own-challenge"
        | "not-invited"
        | "not-challenger"
        | "challenge-taken"
        | "challenge-closed"
        | "already-dueling"
        | "opponent-forgotten"
        | "daily-played"
        | "no-hint"
        | "last-game-over"
        | "other-game-waits"
        | "which-game"
        | "which-duel"
        | "attack-over"
        | "challenger-busy"
        | "already-slow-dueling"
        | "second-slow-duel"
        | "too-many-duels"
        | "rival-has-too-many-duels"
        | "too-many-challenges"
        | "own-duel"
        | "not-host"
        | "party-full"
        | "party-too-small"
        | "party-started"
        | "party-closed"
        | "not-in-party"
        | "no-duel-to-end";
    };

/** What went wrong on the bot's side. */
export type FailureKind = "busy" | "undelivered" | "not-saved" | "in-doubt" | "corrupt" | "newer" | "bug";
