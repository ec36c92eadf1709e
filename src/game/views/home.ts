import type { Player } from "../terms.ts";
import type { SeasonStanding } from "./seasons.ts";

/** A server's pinned message. */
export interface HomeView {
  readonly kind: "home";
  /** Its first day. */
  readonly season: number;
  readonly leaders: readonly SeasonStanding[];
  /** Those of the latest season that had any. */
  readonly champions: { readonly season: number; readonly players: readonly Player[] } | undefined;
  /** How many have finished today's puzzle. */
  readonly turnout: number;
  /** The newest that anyone may accept. */
  readonly challenges: readonly { readonly player: Player; readonly url: string }[];
  /** The next, or one that is under way, which has no `startsAt`. */
  readonly tournament: { readonly startsAt: number | undefined; readonly url: string } | undefined;
}
