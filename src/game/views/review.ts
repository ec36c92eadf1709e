import type { Chart, Shot } from "../board/chart.ts";
import type { Cell } from "../board/grid.ts";
import type { RulesetId, ShipKind } from "../board/rules.ts";
import type { Side } from "../sides.ts";
import type { Commander } from "../terms.ts";
import type { Recall } from "./standings.ts";

/** Why another cell was likelier than the one chosen. */
export type Reason =
  /** No ship afloat could lie on the chosen cell: for want of room, or as it would touch another. */
  | { readonly why: "no-fit" | "would-touch" }
  /** The other cell was certain: the ship at `hit` could go on nowhere else, or covered it however it lay. */
  | { readonly why: "only-way" | "must-cover"; readonly hit: Cell }
  /** The other cell was certain, since every place left for this ship covered it. */
  | { readonly why: "only-place"; readonly ship: ShipKind }
  /** The other cell continued a line of hits, and the chosen one did not. */
  | { readonly why: "line" }
  /** The other cell lay beside `hit`, or the ship at `hit` had more ways to lie through it. */
  | { readonly why: "near-hit" | "damaged-room"; readonly hit: Cell }
  /** A ship had more ways to lie through the other cell than through the chosen one. */
  | { readonly why: "room"; readonly ship: ShipKind; readonly ways: number; readonly ownWays: number }
  /** Nothing simpler sets the two apart: more of the fleets that fit the chart have a ship on the other cell. */
  | { readonly why: "more-fleets" };

/** One shot, judged by what could be known before it. Chances run from 0 to 1, and are right to 0.05. */
export interface Moment {
  /** The shot's number, from 1. */
  readonly number: number;
  readonly shot: Shot;
  /** The chart before the shot, or before its salvo. */
  readonly chart: Chart;
  /** The chance of a ship in each open cell. */
  readonly chances: ReadonlyMap<Cell, number>;
  readonly chance: number;
  /** The likelier cell that the shot passed over, or its own if there was none. */
  readonly best: Cell;
  readonly bestChance: number;
  /** `best` is as likely as any, near enough; `sound` is less likely, but saves shots later. */
  readonly grade: "best" | "sound" | "weak" | "costly";
  /** For a weak or costly shot. */
  readonly reason: Reason | undefined;
}

/** How well one side fired. */
export interface SkillAndLuck {
  /** From 0, for firing at random, to 100, for always choosing the likeliest cell or one that the admiral would. */
  readonly skill: number;
  /** The hits that the chosen cells promised. */
  readonly expectedHits: number;
  readonly hits: number;
  /** Hits beyond those promised; negative when unlucky. */
  readonly luck: number;
}

/** A finished game, from one player's side. */
export interface Review extends SkillAndLuck {
  readonly luckiest: Moment | undefined;
  /** Up to three misses, costliest first. */
  readonly costliest: readonly Moment[];
}

/** Below this skill, a player has something to learn even if no one shot cost much. */
export const GOOD_SKILL = 90;

export interface TrendKind {
  readonly rules: RulesetId | "hunt";
  readonly isSalvo: boolean;
}

/** A player's skill in their latest games of one kind. */
export interface SkillTrend {
  /** Absent for games that were listed without their kind, and have been erased since. */
  readonly kind?: TrendKind | undefined;
  /** Oldest first. */
  readonly skills: readonly number[];
}

/** How long a fleet lasts against the admiral, whatever its real opponent did. */
export interface Hiding {
  /** The mean shots to sink it, and to sink a shuffled fleet. */
  readonly shots: number;
  readonly usual: number;
  readonly grade: "well" | "average" | "poorly";
  /** The ship that was most often found last. */
  readonly safest: ShipKind;
}

/** One side of a reviewed game. */
export interface Reviewed {
  readonly commander: Commander;
  readonly isReader: boolean;
  readonly shots: readonly Shot[];
  /**
   * How the admiral's memory decided this side's attack, if it did. `search` is on the side of the player that it
   * hid from. The others are on the admiral's, whose shots were then neither skill nor luck.
   */
  readonly recall: Recall | undefined;
}

export function firedFromMemory({ recall }: Reviewed): boolean {
  return recall === "fleet" || recall === "habits";
}

/** A moment that is worth a second look. */
export interface Highlight {
  readonly kind: "luckiest" | "costliest" | "costly";
  readonly moment: Moment;
}

export interface SummaryPage {
  readonly kind: "summary";
  /** The other side, if it fired. */
  readonly opponent: (Reviewed & { readonly score: SkillAndLuck }) | undefined;
  /** A hunter has no fleet. */
  readonly hiding: Hiding | undefined;
}

export interface ShotPage {
  readonly kind: "shot";
  readonly number: number;
  /** All that was known when the shot was chosen. */
  readonly before: Chart;
  /** The cells that were chosen together, its own among them. */
  readonly salvo: readonly Cell[];
  /** Absent where the chances cannot be known well enough to show. */
  readonly moment: Moment | undefined;
}

/** One page of one side's review. */
export interface ReviewView {
  readonly gameId: string;
  readonly side: Side;
  readonly subject: Reviewed;
  readonly review: Review;
  readonly hasOtherSide: boolean;
  /** 0 is the summary. The highlights follow it, and then every shot in turn. */
  readonly step: number;
  readonly page: SummaryPage | ShotPage;
}

export function highlightsOf({ luckiest, costliest }: Review): Highlight[] {
  return [
    ...(luckiest ? [{ kind: "luckiest" as const, moment: luckiest }] : []),
    ...costliest.map((moment, rank): Highlight => ({ kind: rank === 0 ? "costliest" : "costly", moment })),
  ];
}
