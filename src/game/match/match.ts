import type { Fleet } from "../board/fleet.ts";
import type { Cell } from "../board/grid.ts";
import type { RulesetId } from "../board/rules.ts";
import type { Commander, Difficulty, EndReason, Firing, ModeName, Player, PuzzleSize } from "../terms.ts";
import type { Pace } from "../time.ts";

/** An index into a match's seats. Seat 0 started the match. */
export type Seat = number;

interface BattleTerms {
  readonly rules: RulesetId;
  readonly firing: Firing;
}

/** What the players agreed to. Only a match between people has a pace, and so a clock. */
export type Terms =
  | (BattleTerms & {
      readonly mode: "duel";
      readonly pace: Pace;
      /** Whether nobody chose the pace. It is then `slow`, unless both are there as the challenge is accepted. */
      readonly isPaceOpen?: boolean | undefined;
    })
  | (BattleTerms & { readonly mode: "solo"; readonly pace?: never })
  | {
      readonly mode: "hunt";
      readonly difficulty: Difficulty;
      readonly firing: "single";
      readonly pace?: never;
    }
  | { readonly mode: "puzzle"; readonly size: PuzzleSize; readonly firing: "single"; readonly pace?: never }
  | { readonly mode: "party"; readonly firing: "together"; readonly pace: "blitz" };

/** Cells that a player has chosen in secret. Once sent, they are fired as soon as the rules allow: see also `ahead.ts`. */
export interface Aim {
  readonly cells: readonly Cell[];
  readonly isSent: boolean;
  /** Whether the clock sent them. They then land at once, so this is never stored. */
  readonly isLate?: boolean;
}

export interface Participant {
  readonly commander: Commander;
  readonly status: "invited" | "placing" | "ready" | "gone";
  /** Counts changes to the fleet, so that a button drawn for an older layout can be told. */
  readonly layout: number;
  /** When they last used their panel. While a live or slow duel is being placed, only moving a ship counts. */
  readonly activeAt?: number | undefined;
  readonly aim?: Aim | undefined;
  /** Deadlines missed in a row. */
  readonly missed: number;
  /** How many shots were fired for them when their time ran out. */
  readonly randomShots?: number | undefined;
  /** Those among the last that they fired. */
  readonly latestRandom?: readonly Cell[] | undefined;
  /** The ship that they last moved in the editor. */
  readonly editedShip?: number | undefined;
  /** The ships that were moved clear of others when their time to place ran out. */
  readonly movedShips?: readonly number[] | undefined;
  /** The cells of a puzzle that hints have named, and how many shots had been fired by then. */
  readonly hints?: readonly { readonly cell: Cell; readonly turn: number }[] | undefined;
}

/** The fleets on one grid. */
export type SeaFleets = readonly { readonly owner: Seat; readonly fleet: Fleet }[];

/** One shot, a salvo, a run of extra shots, or a party's round. */
export type Turn = readonly (readonly [seat: Seat, cell: Cell])[];

export interface MatchEnding {
  readonly reason: EndReason;
  /** None when the match came to nothing, and several when a party's win is shared. */
  readonly winners: readonly Seat[];
  readonly counted: boolean;
  /** How long a match against the stopwatch took, outages aside. */
  readonly seconds?: number | undefined;
  /** For a loser who had sunk the whole fleet ahead: how many of their shots had yet to land. */
  readonly shotsShort?: number | undefined;
  /** The moderator who ended it. */
  readonly by?: Player | undefined;
}

/** Any game of Battleship. It holds hidden fleets, so only views of it leave `game` and `app`. */
export interface Match<Name extends ModeName = ModeName> {
  readonly terms: Terms & { readonly mode: Name };
  /** How far it has come, or had come when it ended. */
  readonly phase: "lobby" | "placing" | "firing";
  readonly seats: readonly Participant[];
  /** A duel has two. A hunt or a puzzle has one, whose owner never fires, and a party one that all share. */
  readonly seas: readonly SeaFleets[];
  readonly first: Seat;
  readonly log: readonly Turn[];
  /** When it began to wait for what it waits for now. */
  readonly since: number;
  /** When its stopwatch started, if it has one. */
  readonly timedFrom?: number | undefined;
  /** When its lobby last came to have enough players. */
  readonly quorumAt?: number | undefined;
  /** Whether the clock has announced that this wait has gone on long enough to claim the win. */
  readonly isOverdue: boolean;
  /** Grows with every change, secret ones too. */
  readonly revision: number;
  readonly ending?: MatchEnding | undefined;
}

export function seatsOf({ seats }: Match): Seat[] {
  return seats.map((_, seat) => seat);
}

export function participantAt({ seats }: Match, seat: Seat): Participant {
  const participant = seats[seat];
  if (!participant) throw new RangeError(`The match has no seat ${seat}`);
  return participant;
}

export function withParticipant(match: Match, seat: Seat, change: Partial<Participant>): Match {
  return { ...match, seats: match.seats.with(seat, { ...participantAt(match, seat), ...change }) };
}

export function rivalsOf(match: Match, seat: Seat): Seat[] {
  return seatsOf(match).filter((other) => other !== seat);
}

/** In a match of two seats. */
export function opponentOf(seat: Seat): Seat {
  return 1 - seat;
}

export function commanderAt(match: Match, seat: Seat): Commander {
  return participantAt(match, seat).commander;
}

/** The person in a seat, or invited to it. */
export function playerAt(match: Match, seat: Seat): Player | undefined {
  const commander = match.seats[seat]?.commander;
  if (commander?.kind !== "person") return undefined;
  const { id, name, username } = commander;
  return { id, name, username };
}

export function playerIdsAt(match: Match, seats: readonly Seat[]): string[] {
  return seats.flatMap((seat) => playerAt(match, seat)?.id ?? []);
}

/** Every person that the match seats or invites. */
export function peopleIn(match: Match): { seat: Seat; player: Player }[] {
  return seatsOf(match)
    .filter((seat) => commanderAt(match, seat).kind === "person")
    .map((seat) => ({ seat, player: playerAt(match, seat)! }));
}

/** The seat that a person holds, or is invited to. */
export function heldOrInvitedSeat(match: Match, playerId: string): Seat | undefined {
  const seat = match.seats.findIndex(
    ({ commander }) => commander.kind === "person" && commander.id === playerId,
  );
  return seat < 0 ? undefined : seat;
}

/** An invitee holds no seat until they accept. */
export function heldSeat(match: Match, playerId: string): Seat | undefined {
  const seat = heldOrInvitedSeat(match, playerId);
  return seat !== undefined && participantAt(match, seat).status !== "invited" ? seat : undefined;
}

/** A challenge, or a party's lobby, that still waits for players. */
export function isOpen({ phase, ending }: Match): boolean {
  return phase === "lobby" && !ending;
}

export function isUnderWay({ phase, ending }: Match): boolean {
  return phase !== "lobby" && !ending;
}

/** Whether a person holds a seat in a match under way, and has not resigned it. */
export function isPlaying(match: Match, playerId: string): boolean {
  const seat = heldSeat(match, playerId);
  return isUnderWay(match) && seat !== undefined && participantAt(match, seat).status !== "gone";
}

/** Whoever has been in the lobby longest. */
export function hostOf(match: Match): Seat | undefined {
  return peopleIn(match)[0]?.seat;
}

/** Whether people play it against each other, in a channel. */
export function isPublic({ terms }: Match): boolean {
  return terms.pace !== undefined;
}
