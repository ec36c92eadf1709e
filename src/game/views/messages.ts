import type { Commander } from "../terms.ts";
import type { Pace } from "../time.ts";
import type { HomeView } from "./home.ts";
import type { BoardView, PlayerView } from "./match.ts";
import type { ChampionsView } from "./seasons.ts";
import type { RoleFailureView } from "./server.ts";
import type { RecapView } from "./standings.ts";
import type { TournamentView } from "./tournament.ts";

// Everything that the bot shows without being asked.

/** What a live public message shows. */
export type PublicView = BoardView | TournamentView | HomeView;

/** What a live private message shows. */
export type PrivateView = PlayerView | EntryView | { readonly kind: "left-party" };

/** What a post shows. */
export type PostView =
  | ReminderView
  | CallView
  | ResultView
  | StarterView
  | TournamentPostView
  | RecapView
  | ChampionsView
  | HomeView
  | RoleFailureView;

/** Where a player stands in a tournament, between its games. */
export interface EntryView {
  readonly kind: "entry";
  readonly tournament: TournamentView;
  readonly playerId: string;
}

export interface ReminderView {
  readonly kind: "reminder";
  readonly gameId: string;
  readonly playerId: string;
  /** Absent when the reminder is for all of a game's players. */
  readonly opponent: Commander | undefined;
  readonly task: "place" | "fire";
  readonly pace: Pace;
  readonly claimAt: number;
  /** Whether it is the second, which comes as a slow deadline nears. */
  readonly isWarning: boolean;
}

/** Calls players to a game that has begun or moved. */
export interface CallView {
  readonly kind: "call";
  readonly to: "start" | "thread" | "new-channel";
  readonly id: string;
  readonly playerIds: readonly string[];
}

/** A game's result, where its board would not be seen. */
export interface ResultView {
  readonly kind: "result";
  readonly game: BoardView;
  readonly boardUrl: string;
}

/** What a challenge becomes once its duel has moved into a thread. */
export interface StarterView {
  readonly kind: "starter";
  readonly game: BoardView;
  readonly threadUrl: string;
}

/** A tournament's call to play, the news that it is put off, or its podium. */
export interface TournamentPostView {
  readonly kind: "tournament-call" | "put-off" | "podium";
  readonly tournament: TournamentView;
  /** Those whom it mentions. */
  readonly playerIds: readonly string[];
  readonly standingsUrl: string;
}
