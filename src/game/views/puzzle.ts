import type { Chart } from "../board/chart.ts";
import type { Ship } from "../board/fleet.ts";
import type { Cell, Line } from "../board/grid.ts";
import type { EndReason, Player, PuzzleSize } from "../terms.ts";
import type { Header } from "./header.ts";
import type { DailyResult, DailyView } from "./standings.ts";

/** Why some cells must hold a ship. */
export type Proof = {
  /** There is at least one. */
  readonly certain: readonly Cell[];
  /** The line's open cells, or those of all the places left for the ship. */
  readonly shown: readonly Cell[];
} & (
  | /** A line has only as many open cells as its number. */
    { readonly reason: "full-line"; readonly line: Line }
  /** Every place left for the longest ship covers them. */
  | { readonly reason: "longest-ship"; readonly length: number; readonly places: number }
  /** The same, without the places that would leave some line short. */
  | {
      readonly reason: "short-line";
      readonly length: number;
      readonly places: number;
      readonly ruledOut: readonly RuledOut[];
    }
);

/** A place for a ship that would leave `line` fewer open cells than its number. */
export interface RuledOut {
  readonly cells: readonly Cell[];
  readonly line: Line;
}

/** A certain cell of a chart, and the easiest reason for it. */
export interface Hint {
  readonly chart: Chart;
  readonly cell: Cell;
  readonly proof: Proof;
}

export interface PuzzleEnding {
  readonly reason: EndReason;
  readonly counted: boolean;
  readonly seconds: number;
  /** Withheld while a daily's day runs. */
  readonly fleet: readonly Ship[] | undefined;
  /** The last miss, and what could have been known just before it. */
  readonly lesson: { readonly missed: Cell; readonly hint: Hint } | undefined;
  readonly daily: DailyResult | undefined;
  readonly seasonPoints: number | undefined;
}

export interface PuzzleView extends Header {
  readonly kind: "puzzle";
  readonly player: Player;
  /** Practice has none. */
  readonly daily: DailyView | undefined;
  readonly chart: Chart;
  /** Each shot and hint in order, with nothing of where it fell. */
  readonly moves: readonly ("sunk" | "miss" | "hint")[];
  readonly sparesUsed: number;
  /** The one that they last asked for, until its cell is sunk. */
  readonly hint: Hint | undefined;
  readonly ending: PuzzleEnding | undefined;
}

/** What is shown before a puzzle is dealt, and so before its clock starts. */
export interface PuzzleRulesView {
  readonly example: Hint;
  /** Practice has none. */
  readonly daily: { readonly day: number; readonly size: PuzzleSize } | undefined;
}
