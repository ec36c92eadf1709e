import type { RulesetId } from "../board/rules.ts";
import type { Firing, Player } from "../terms.ts";
import { SECOND } from "../time.ts";
import type { BattleView } from "./match.ts";

export const TOURNAMENT_MINUTES = { min: 5, usual: 30, max: 180 } as const;
export const TOURNAMENT_SIZE = { min: 2, max: 100 } as const;

/** How far ahead a game night can be set, how many a server can have, and how many unplayed end a weekly one. */
export const GAME_NIGHTS = { days: 30, max: 10, quietWeeks: 3 } as const;

/** As many mentions as fit in a message that pings, in any language. */
export const MENTIONS_AT_ONCE = 50;

/** A win scores `win`, or `onStreak` after `streak` wins in a row. */
export const TOURNAMENT_POINTS = { win: 2, onStreak: 4, streak: 2 } as const;

/** A game is short until each player has fired this many shots. */
export const FULL_GAME_SHOTS = 5;

/** Nobody is paired this long before the bell. */
const LAST_PAIRING = 90 * SECOND;

export function lastPairingAt({ closesAt }: { readonly closesAt: number }): number {
  return closesAt - LAST_PAIRING;
}

export const TOURNAMENT_ENDINGS = ["bell", "called-off", "expired", "unreachable"] as const;

/** Only those who are waiting are paired. A game, or a wait that lapses, leaves a player resting until they ask again. */
export const ENTRANT_STATUSES = ["waiting", "resting", "left"] as const;
export type EntrantStatus = (typeof ENTRANT_STATUSES)[number];

export interface TournamentTerms {
  readonly rules: RulesetId;
  readonly firing: Firing;
  readonly minutes: number;
}

export interface TournamentEnding {
  readonly reason: (typeof TOURNAMENT_ENDINGS)[number];
  /** Who called it off. */
  readonly by?: Player | undefined;
}

export interface TournamentRow {
  /** Equal points share a rank. A player whom a moderator has unranked has none. */
  readonly rank: number | undefined;
  readonly player: Player;
  readonly points: number;
  readonly played: number;
  readonly won: number;
  /** Whether their next win scores more. */
  readonly isOnStreak: boolean;
  readonly status: EntrantStatus;
  /** When their wait lapses, if they are waiting. */
  readonly waitsUntil: number;
  /** When they will be paired after all, if the only others who are waiting have just played them. */
  readonly keptApartUntil?: number | undefined;
  /** The game that they are playing. */
  readonly gameId: string | undefined;
}

/** What sets a tournament that starts by itself apart. */
export interface GameNight {
  readonly isWeekly: boolean;
  /** Whether the bot was down at the start that was first announced. */
  readonly isPutOff: boolean;
  /** Whether it has ended a weekly one, by being the last of too many in which nobody played. */
  readonly isLast: boolean;
}

export type RankedRow = TournamentRow & { readonly rank: number };

/** A tournament has no secrets, so everyone has the same view. */
export interface TournamentView {
  readonly kind: "tournament";
  readonly id: string;
  readonly terms: TournamentTerms;
  readonly phase: "lobby" | "running";
  readonly night: GameNight | undefined;
  /** When the lobby expires, a game night starts, or the bell rings. */
  readonly closesAt: number;
  /** Whether the bell is too near for a new game. */
  readonly isPairingOver: boolean;
  /** Whether the bot has just come back from an outage, which may have stopped the panels. */
  readonly wasInterrupted: boolean;
  /** Best first. */
  readonly rows: readonly TournamentRow[];
  readonly ending: TournamentEnding | undefined;
}

/** What a spectator is shown: one of a tournament's games, if any is being played. */
export interface WatchView {
  readonly tournament: TournamentView;
  readonly game: BattleView | undefined;
}

/** What a game did for one of its players, kept so that its ending always reads the same. */
export interface TournamentScore {
  readonly gained: number;
  readonly points: number;
  readonly rank?: number | undefined;
}

/** What a game knows of the tournament that it belongs to. */
export interface TournamentTie {
  readonly id: string;
  /** Whether the tournament ended before the game did. */
  readonly isOver?: boolean | undefined;
  /** By seat, once its ending or the bell has scored the game. A player who has been forgotten has none. */
  readonly scores?: readonly (TournamentScore | null)[] | undefined;
}

/** Why typed text is no start for a game night. */
export type StartFault =
  | "unreadable"
  | "no-hour"
  | "ambiguous"
  | "wrong-weekday"
  | "zone-name"
  | "skipped"
  | "past"
  | "too-far";

export type TournamentRefusal =
  | "gone"
  | "over"
  | "full"
  | "started"
  | "too-few"
  | "not-entered"
  | "scheduled"
  | "not-official";

/** A game that the bell cut short counts. */
export function hasPlayed({ played, gameId }: Pick<Partial<TournamentRow>, "played" | "gameId">): boolean {
  return Boolean(played) || gameId !== undefined;
}

/** Those who stand in the table. */
export function rankedRows({ rows }: TournamentView): RankedRow[] {
  return rows.filter((row): row is RankedRow => row.rank !== undefined);
}

/** Those who stand on or under the podium. Only the bell makes one, and only points earn a place. */
export function podiumOf(view: TournamentView): RankedRow[] {
  return view.ending?.reason === "bell" ? rankedRows(view).filter(({ points }) => points > 0) : [];
}

export function winnersOf(view: TournamentView): RankedRow[] {
  return podiumOf(view).filter(({ rank }) => rank === 1);
}
