import type { Player } from "../terms.ts";
import { HOUR, MINUTE } from "../time.ts";
import type { EntrantStatus, TournamentEnding, TournamentTerms } from "../views/tournament.ts";

const LOBBY_LIFE = HOUR;

/** A little less than a token's life, so that a waiting card can still be changed when its wait ends. */
const CARD_LIFE = 14 * MINUTE;

export interface Entrant {
  readonly player: Player;
  readonly status: EntrantStatus;
  /** When they last asked for a game. */
  readonly askedAt: number;
  /** The game that they are playing. */
  readonly gameId?: string | undefined;
  readonly lastOpponentId?: string | undefined;
  readonly points: number;
  readonly played: number;
  readonly won: number;
  /** Wins in a row. */
  readonly streak: number;
  /** The ids of those whom they have beaten in a short game. A second such win scores nothing. */
  readonly shortWinsOver: readonly string[];
  /** Whether a moderator had taken them off the server's tables, when they last asked for a game or at the end. */
  readonly isUnranked?: boolean | undefined;
}

/** A timed arena. Its games are matches of their own, of which it knows only who plays and who won. */
export interface Tournament {
  readonly terms: TournamentTerms;
  /** Absent once they have had their data erased. */
  readonly organiser?: Player | undefined;
  /** How far it has come, or had come when it ended. */
  readonly phase: "lobby" | "running";
  /** When that phase began. */
  readonly since: number;
  /** When the lobby expires, or the bell rings. An outage puts it off. */
  readonly closesAt: number;
  /** When an outage last did so, while that is recent. */
  readonly resumedAt?: number | undefined;
  /** Whether the bell is too near for a new game. */
  readonly isPairingOver?: boolean | undefined;
  /** In the order that they joined. */
  readonly entrants: readonly Entrant[];
  /** Grows with every change. */
  readonly revision: number;
  readonly ending?: TournamentEnding | undefined;
}

export function newTournament(organiser: Player, terms: TournamentTerms, now: number): Tournament {
  const closesAt = now + LOBBY_LIFE;
  return { terms, organiser, phase: "lobby", since: now, closesAt, entrants: [], revision: 0 };
}

/** How long its present phase lasts, outages aside. */
export function spanOf({ phase, terms }: Pick<Tournament, "phase" | "terms">): number {
  return phase === "lobby" ? LOBBY_LIFE : terms.minutes * MINUTE;
}

export function isRunning({ phase, ending }: Tournament): boolean {
  return phase === "running" && !ending;
}

/** When a request for a game lapses, since the card that would become its panel is going out of reach. */
export function waitsUntil({ askedAt }: Entrant): number {
  return askedAt + CARD_LIFE;
}

export function entrantOf({ entrants }: Tournament, playerId: string): Entrant | undefined {
  return entrants.find(({ player }) => player.id === playerId);
}

export function withEntrant(tournament: Tournament, playerId: string, change: Partial<Entrant>): Tournament {
  const entrants = tournament.entrants.map((it) => (it.player.id === playerId ? { ...it, ...change } : it));
  return { ...tournament, entrants };
}

export function withoutEntrant(tournament: Tournament, playerId: string): Tournament {
  return { ...tournament, entrants: tournament.entrants.filter(({ player }) => player.id !== playerId) };
}

/** The ids of everyone whom it names. */
export function namedIn({ entrants, organiser, ending }: Tournament): string[] {
  const people = [...entrants.map(({ player }) => player), organiser, ending?.by];
  const opponents = entrants.flatMap(({ lastOpponentId, shortWinsOver }) =>
    shortWinsOver.concat(lastOpponentId ?? []),
  );
  return [...new Set([...people.flatMap((person) => person?.id ?? []), ...opponents])];
}
