import type { Player } from "../terms.ts";
import { HOUR, MINUTE } from "../time.ts";
import {
  type EntrantStatus,
  hasPlayed,
  MENTIONS_AT_ONCE,
  type TournamentEnding,
  type TournamentTerms,
} from "../views/tournament.ts";
import type { Schedule } from "./schedule.ts";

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
  /** Whether one of those has been forgotten, and so could be any opponent from then on. */
  readonly hasShortWinOverAnyone?: boolean | undefined;
  /** How many of their games they lost by never coming. */
  readonly forfeits?: number | undefined;
  /** Whether a moderator had taken them off the server's tables, when they last asked for a game or at the end. */
  readonly isUnranked?: boolean | undefined;
  /** Which of the start's calls mentions them, from 0. It is fixed then, since others may leave between two calls. */
  readonly call?: number | undefined;
}

/** A timed arena. Its games are matches of their own, of which it knows only who plays and who won. */
export interface Tournament {
  readonly terms: TournamentTerms;
  /** Absent once they have had their data erased. */
  readonly organiser?: Player | undefined;
  /** Only a game night has one. */
  readonly schedule?: Schedule | undefined;
  /** How far it has come, or had come when it ended. */
  readonly phase: "lobby" | "running";
  /** When that phase began. */
  readonly since: number;
  /** When the lobby expires, a game night starts, or the bell rings. An outage puts it off. */
  readonly closesAt: number;
  /** When an outage last did so, while that is recent. */
  readonly resumedAt?: number | undefined;
  /** Whether the bell is too near for a new game. */
  readonly isPairingOver?: boolean | undefined;
  /** In the order that they joined. */
  readonly entrants: readonly Entrant[];
  /** The most who had taken part when someone was forgotten, so that leaving that way costs the others nothing. */
  readonly turnout?: number | undefined;
  /** Grows with every change. */
  readonly revision: number;
  readonly ending?: TournamentEnding | undefined;
}

export function newTournament(
  organiser: Player | undefined,
  terms: TournamentTerms,
  now: number,
  schedule?: Schedule,
): Tournament {
  const closesAt = schedule?.startsAt ?? now + LOBBY_LIFE;
  return { terms, organiser, schedule, phase: "lobby", since: now, closesAt, entrants: [], revision: 0 };
}

export function started(lobby: Tournament, now: number): Tournament {
  const entrants = lobby.entrants.map((entrant, at) => ({
    ...entrant,
    call: Math.floor(at / MENTIONS_AT_ONCE),
  }));
  const running = { ...lobby, phase: "running", since: now, resumedAt: undefined, entrants } as const;
  return { ...running, closesAt: now + spanOf(running) };
}

/** Whether it is a game night that has yet to start. */
export function isSigningUp(
  tournament: Tournament,
): tournament is Tournament & { readonly schedule: Schedule } {
  return tournament.phase === "lobby" && tournament.schedule !== undefined && !tournament.ending;
}

/** When a game night that is still to come starts. */
export function comingStartOf(tournament: Tournament): number | undefined {
  return isSigningUp(tournament) ? tournament.closesAt : undefined;
}

/** How long its present phase lasts, outages aside. */
export function spanOf({ phase, terms }: Pick<Tournament, "phase" | "terms">): number {
  return phase === "lobby" ? LOBBY_LIFE : terms.minutes * MINUTE;
}

export function isRunning({ phase, ending }: Tournament): boolean {
  return phase === "running" && !ending;
}

/** When a request for a game lapses, since the card that would become its panel is going out of reach. */
export function waitsUntil({ askedAt }: Pick<Entrant, "askedAt">): number {
  return askedAt + CARD_LIFE;
}

/** Best first. Of two who are level, one who has come stands above one who has only signed up. */
export function ranked({ entrants }: Tournament): Entrant[] {
  const hasCome = (entrant: Entrant): number => Number(entrant.status === "waiting" || hasPlayed(entrant));
  return entrants.toSorted((a, b) => b.points - a.points || b.won - a.won || hasCome(b) - hasCome(a));
}

/** Whether they have been at a game, even one that the bell cut short. */
export function hasTakenPart({ played, forfeits = 0, gameId }: Entrant): boolean {
  return hasPlayed({ played: played - forfeits, gameId });
}

export function turnoutOf({ entrants, turnout = 0 }: Tournament): number {
  return Math.max(turnout, entrants.filter(hasTakenPart).length);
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
