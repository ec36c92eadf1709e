import type { Circumstances, Decision } from "../match/actions.ts";
import { closesAt, deadlineOf } from "../match/clock.ts";
import { isPublic, type Match, type Participant, type Seat } from "../match/match.ts";
import type { Random } from "../random.ts";
import type { Category, GameRequest, ModeName, Player } from "../terms.ts";
import { DAY, type Times } from "../time.ts";
import type { BoardView, PlayerView } from "../views/match.ts";
import type { Header } from "../views/header.ts";
import type { DailyView, PlayerResult } from "../views/standings.ts";
import type { TournamentTie } from "../views/tournament.ts";
import { withLookalikes } from "../views/names.ts";

/** All in which one way of playing differs from another. Seats, seas, shots and clocks are common to all. */
export interface Mode<Name extends ModeName = ModeName> {
  /** Whether two people play each other. Such a match is rated, tells its result, and may have a thread. */
  readonly isHeadToHead: boolean;
  /** Whether each seat's shots are a search of its own, which Review can judge and `stats` can keep as a best. */
  readonly hasReview: boolean;
  /** Whether the admiral learns from how seat 0 hid and searched. */
  readonly teachesAdmiral: boolean;
  /** For a lobby that anyone joins, until its host starts it. */
  readonly hosting?: Hosting;

  /** The tallies that a result goes into. The ending shows the first one's total. */
  categories(match: Match<Name>, isDaily: boolean): readonly [Category, ...Category[]];

  /** Ends the match if the turn that has just landed decides it. */
  verdict(match: Match<Name>): Match;
  /** For a match under way. */
  resign(match: Match<Name>, seat: Seat): Match;
  /** Ends the match if a missed blitz deadline decides it. Otherwise the clock's shots land. */
  timeOut?(match: Match<Name>, times: Times): Match;
  /** Tells the player of a certain cell, at a price. */
  hint?(match: Match<Name>): Decision;
  /** Undefined when there is nobody left to play again. */
  rematch(match: Match<Name>, seat: Seat, circumstances: Circumstances): RematchPlan | undefined;

  // A view names every field: spreading a match would leak its fleets, and still compile.

  /** What a seat may know. */
  panel(game: Viewed<Name>, seat: Seat, times: Times): PlayerView;
  /** What anyone may know. A private game has no board. */
  board?(game: Viewed<Name>, times: Times): BoardView;
}

export interface Hosting {
  /** Whom the host can add. */
  readonly computer: Participant;
  readonly deal: (match: Match, random: Random) => Match["seas"];
}

/** A lobby to open, or a private game to ask for. */
type RematchPlan = { readonly lobby: Match } | { readonly request: GameRequest; readonly first?: Seat };

/** A match, with what its views tell besides. */
export interface Viewed<Name extends ModeName = ModeName> {
  readonly id: string;
  readonly match: Match<Name>;
  /** By seat. */
  readonly results?: readonly PlayerResult[] | undefined;
  readonly daily?: (Pick<DailyView, "day" | "place"> & { readonly endsAt?: number | undefined }) | undefined;
  readonly venue?: { readonly isBotInServer: boolean };
  readonly tournament?: TournamentTie | undefined;
  /** Those whom the reader faces in other games, and must not take for anyone in this one. */
  readonly otherRivals?: readonly Player[];
}

export function headerOf({ id, match, otherRivals = [] }: Viewed, times: Times): Omit<Header, "kind"> {
  const { terms, seats, phase, ending } = match;
  return {
    gameId: id,
    commanders: withLookalikes(
      seats.map(({ commander }) => commander),
      otherRivals,
    ),
    phase,
    pace: terms.pace,
    deadline: isPublic(match) ? (phase === "lobby" ? closesAt : deadlineOf)(match, times) : undefined,
    ending: ending && { reason: ending.reason, counted: ending.counted },
  };
}

export function dailyViewOf({ daily }: Viewed, { now }: Times): DailyView | undefined {
  if (!daily) return undefined;
  const { day, place, endsAt = (day + 1) * DAY } = daily;
  return { day, place, nextAt: now < endsAt ? endsAt : undefined };
}
