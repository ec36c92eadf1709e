import type { PlayerView } from "./match.ts";

/** One of a player's finished games. */
export interface LoggedGame {
  /** Its ending, as the player saw it. */
  readonly view: PlayerView;
  readonly result: "won" | "lost" | "uncounted";
  readonly endedAt: number;
  readonly isDaily: boolean;
  readonly hasReview: boolean;
  readonly canShare: boolean;
  /** Where it was played, if that was against people in another server or DM, who cannot be challenged from here. */
  readonly elsewhereUrl: string | undefined;
}
