import { type Match, type Seat, heldSeat } from "../../src/game/match/match.ts";
import { cellsFiredBy } from "../../src/game/match/seas.ts";
import type { Press } from "../../src/render/ids.ts";
import type { Game } from "../../src/store/records/games.ts";

/** Something that a player did, which the database must hold once the bot has answered it. */
export type Move = { readonly gameId: string; readonly playerId: string } & (
  | { readonly kind: "start" | "accept" | "computer" | "begin" | "ready" | "resign" | "finish" }
  | { readonly kind: "arrange"; readonly layout: number }
  /** An `aim` waits for its turn, or for the rest of a party. */
  | { readonly kind: "shot" | "aim"; readonly cell: number }
  | { readonly kind: "choose"; readonly cell: number; readonly turn: number }
  | { readonly kind: "salvo"; readonly turn: number }
);

/** Undefined for a press that only looks. `mustWait` if a shot would not be fired at once. */
export function moveOf({ action, args }: Press, playerId: string, mustWait = false): Move | undefined {
  switch (action) {
    case "accept":
    case "ready":
      return { kind: action, gameId: args.game, playerId };
    case "partyJoin":
      return { kind: "accept", gameId: args.game, playerId };
    case "partyComputer":
      return { kind: "computer", gameId: args.game, playerId };
    case "partyStart":
      return { kind: "begin", gameId: args.game, playerId };
    case "shuffle":
    case "nudge":
      return { kind: "arrange", gameId: args.game, playerId, layout: args.layout + 1 };
    case "fire":
      return { kind: mustWait ? "aim" : "shot", gameId: args.game, playerId, cell: args.cell };
    case "choose":
      return { kind: action, gameId: args.game, playerId, cell: args.cell, turn: args.turn };
    case "salvo":
      return { kind: action, gameId: args.game, playerId, turn: args.turn };
    case "surrender":
      return { kind: "resign", gameId: args.game, playerId };
    default:
      return undefined;
  }
}

function hasFired({ log }: Match, seat: Seat, afterShots: number): boolean {
  return log
    .flat()
    .slice(afterShots)
    .some(([by]) => by === seat);
}

export function isStored(move: Move, game: Game | undefined): boolean {
  const seat = game && heldSeat(game.match, move.playerId);
  if (!game || seat === undefined) return false;
  const { match } = game;
  const own = match.seats[seat];
  // What has not been fired is dropped when the game ends, or its player resigns from a party.
  const isDropped = match.ending !== undefined || own?.status === "gone";
  const holds = (cell: number): boolean => own?.aim?.cells.includes(cell) ?? false;
  switch (move.kind) {
    // Having a seat is all that these two leave behind.
    case "start":
    case "accept":
      return true;
    case "computer":
      return match.seats.some(({ commander }) => commander.kind === "computer");
    case "begin":
      return match.phase === "firing";
    case "arrange":
      return own !== undefined && own.layout >= move.layout;
    case "ready":
      return own?.status === "ready";
    case "shot":
      return cellsFiredBy(match, seat).includes(move.cell);
    case "aim":
      return holds(move.cell) || cellsFiredBy(match, seat).includes(move.cell) || isDropped;
    case "choose":
      return holds(move.cell) || hasFired(match, seat, move.turn) || isDropped;
    case "salvo":
      return own?.aim?.isSent === true || hasFired(match, seat, move.turn) || isDropped;
    case "resign":
      if (match.terms.mode === "party") return own?.status === "gone";
      return match.ending?.reason === "resigned" && !match.ending.winners.includes(seat);
    case "finish":
      return match.ending !== undefined;
  }
}
