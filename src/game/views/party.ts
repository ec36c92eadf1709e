import type { Chart, Shot } from "../board/chart.ts";
import type { Ship } from "../board/fleet.ts";
import type { Cell } from "../board/grid.ts";
import type { Header } from "./header.ts";
import type { Totals } from "./standings.ts";
import type { EndReason, Player } from "../terms.ts";

/** A round's hit on one cell, or all its hits on a ship that it sank. */
export interface Strike {
  readonly cells: readonly Cell[];
  readonly owner: number;
  /** The seats that fired there. */
  readonly by: readonly number[];
  readonly sunk: Ship | undefined;
}

export interface Round {
  readonly strikes: readonly Strike[];
  /** In reading order, and without who fired them: the cells that a player avoids give their ships away. */
  readonly misses: readonly Cell[];
  /** The seats that lost their last ship in it. */
  readonly wipedOut: readonly number[];
}

export interface PartyScore {
  readonly seat: number;
  readonly points: number;
  readonly cellsAfloat: number;
  readonly hasResigned: boolean;
  /** Whether the clock has fired every one of their shots, for several rounds. */
  readonly isAbsent: boolean;
  /** From 1. Ties share a rank, and whoever has resigned comes after the rest. */
  readonly rank: number;
}

export interface PartyEnding {
  readonly reason: EndReason;
  readonly winners: readonly number[];
  readonly counted: boolean;
  /** The moderator who ended it. */
  readonly by: Player | undefined;
  /** The seat whose fleet alone is afloat. */
  readonly survivor: number | undefined;
  /** By seat. A party that is not counted reveals none. */
  readonly fleets: readonly (readonly Ship[])[];
}

/** A party as a spectator knows it. Until `ending`, no field depends on an unhit ship, or on who has aimed. */
export interface PartyView extends Header {
  readonly kind: "party";
  readonly host: number | undefined;
  /** When any of its players may start it, once it has enough. */
  readonly anyoneStartsAt: number | undefined;
  /** How many have landed. */
  readonly rounds: number;
  readonly shotsFired: number;
  readonly chart: Chart;
  /** By cell, the seat whose ship was hit there. */
  readonly owners: readonly (number | undefined)[];
  readonly latest: Round | undefined;
  /** Best first. None in the lobby. */
  readonly scores: readonly PartyScore[];
  /** When the lobby expires, or the round lands whoever is late. */
  readonly deadline: number;
  readonly ending: PartyEnding | undefined;
}

/** What a spectator knows, and the player's own fleet and shots. */
export interface PartyPanelView extends Header {
  readonly kind: "party";
  readonly party: PartyView;
  readonly seat: number;
  readonly ships: readonly Ship[];
  /** The party's chart, with their own ships closed to fire. */
  readonly targets: Chart;
  /** The cell that they have chosen for this round. */
  readonly aim: Cell | undefined;
  /** Their shot in the latest round. */
  readonly shot: Shot | undefined;
  /** The deadlines that they have missed in a row. */
  readonly missed: number;
  /** Their record of parties, once this one is counted. */
  readonly totals: Totals | undefined;
  readonly seasonPoints: number | undefined;
}
