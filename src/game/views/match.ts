import type { Chart, Shot } from "../board/chart.ts";
import type { Clash, Ship } from "../board/fleet.ts";
import type { Cell } from "../board/grid.ts";
import type { Header } from "./header.ts";
import type { PartyPanelView, PartyView } from "./party.ts";
import type { PuzzleView } from "./puzzle.ts";
import type { Ruleset } from "../board/rules.ts";
import type { Pair, Side } from "../sides.ts";
import type { DailyResult, DailyView, PlayerResult, Totals } from "./standings.ts";
import type { Commander, Difficulty, EndReason, Firing, Player } from "../terms.ts";
import type { Pace } from "../time.ts";
import type { TournamentTie } from "./tournament.ts";

/** The shots of one turn. */
export interface Volley {
  readonly side: Side;
  readonly shots: readonly Shot[];
  /** The cells among them that were picked at random, since time had run out. */
  readonly random?: readonly Cell[] | undefined;
}

export interface Clock {
  readonly pace: Pace;
  /** For a challenge whose pace depends on when it is accepted. */
  readonly isPaceOpen: boolean;
  readonly claimAt: number;
  /** When the challenge expires, or the duel is closed. */
  readonly closeAt: number;
  /** The one player who is kept waiting. There is none while both are placing. */
  readonly waiting: Side | undefined;
  /** That player, once they have waited long enough to claim the win. */
  readonly claimant: Side | undefined;
}

/** What the loser lacked: the shots that they went on to need, or else the hits. */
export interface Margin {
  readonly unit: "shots" | "hits";
  readonly count: number;
}

/** Where a player stands in a duel whose shots are answered at once. */
export interface AttackView {
  /** How many of their shots have yet to land. */
  readonly ahead: number;
  /** Once they have sunk the whole fleet: the most that the opponent can take, and win. */
  readonly toBeat: { readonly unit: "shots" | "misses"; readonly count: number } | "out-of-reach" | undefined;
}

export interface BattleEnding {
  readonly margin: Margin | undefined;
  readonly reason: EndReason;
  readonly winner: Side | undefined;
  readonly counted: boolean;
  /** The moderator who ended it. */
  readonly by: Player | undefined;
  /** Revealed only by a game that counts. */
  readonly fleets: Pair<readonly Ship[]> | undefined;
  readonly results: Pair<PlayerResult>;
}

/** A battle as a spectator knows it. Until `ending`, no field depends on where an unhit ship lies. */
export interface BattleView extends Header {
  readonly kind: "battle";
  readonly rules: Ruleset;
  readonly firing: Firing;
  readonly commanders: Pair<Commander>;
  readonly ready: Pair<boolean>;
  readonly turn: Side;
  readonly shotsFired: number;
  /** What each side knows of the other's waters. */
  readonly charts: Pair<Chart>;
  /** Whether a resignation would count. */
  readonly isAtStake: boolean;
  /** The last two turns, oldest first. */
  readonly latest: readonly Volley[];
  /** Whether the bot is a member of the server, which then rates its duels. */
  readonly isInServer: boolean;
  /** Duels alone have one. */
  readonly clock: Clock | undefined;
  readonly ending: BattleEnding | undefined;
  readonly tournament?: TournamentTie | undefined;
}

/** What a spectator knows, and the player's own fleet. */
export interface PanelView extends Header {
  readonly kind: "battle";
  /** In a slow duel, with the shots that this player has fired ahead. */
  readonly battle: BattleView;
  readonly attack?: AttackView;
  readonly side: Side;
  readonly ships: readonly Ship[];
  readonly clashes: readonly Clash[];
  readonly layout: number;
  /** The cells that the player has chosen and that have not landed, of the `allowed` that their next turn takes. */
  readonly aim: { readonly cells: readonly Cell[]; readonly isSent: boolean; readonly allowed: number };
  /** The blitz deadlines that they have missed in a row. */
  readonly missed: number;
  /** The ships that were moved clear of others when their time to place ran out. */
  readonly movedShips?: readonly number[] | undefined;
  /** Whether a layout from an earlier game can be offered. */
  readonly hasLastFleet?: boolean;
  /** Which layout, the present one or else that one, an earlier duel has shown to this opponent. */
  readonly rivalHasSeen?: "this" | "last" | undefined;
  /** Leads to the public side of the game. */
  readonly link?: { readonly to: "board" | "thread"; readonly url: string } | undefined;
}

export interface HuntEnding {
  readonly reason: EndReason;
  readonly counted: boolean;
  readonly totals: Totals | undefined;
  /** Withheld while a daily hunt's day runs, and from a hunt that is not counted. */
  readonly fleet: readonly Ship[] | undefined;
  readonly daily: DailyResult | undefined;
}

export interface HuntView extends Header {
  readonly kind: "hunt";
  readonly player: Player;
  readonly difficulty: Difficulty;
  readonly daily: DailyView | undefined;
  readonly chart: Chart;
  readonly missiles: number;
  readonly ending: HuntEnding | undefined;
}

export type PlayerView = PanelView | HuntView | PuzzleView | PartyPanelView;

/** What a public game's board shows. */
export type BoardView = BattleView | PartyView;
