import { otherSeat } from "../../src/game/seats.ts";
import type { Press } from "../../src/render/ids.ts";
import { seatOf } from "../../src/sessions/seats.ts";
import type { Game } from "../../src/store/game-records.ts";

/** Something that a player did, which the database must hold once the bot has answered it. */
export type Move = { readonly gameId: string; readonly playerId: string } & (
  | { readonly kind: "start" | "accept" | "ready" | "resign" | "finish" }
  | { readonly kind: "arrange"; readonly layout: number }
  | { readonly kind: "shot"; readonly cell: number }
);

/** Undefined for a press that only looks. */
export function moveOf({ action, args }: Press, playerId: string): Move | undefined {
  switch (action) {
    case "accept":
    case "ready":
      return { kind: action, gameId: args.game, playerId };
    case "shuffle":
    case "nudge":
      return { kind: "arrange", gameId: args.game, playerId, layout: args.layout + 1 };
    case "fire":
      return { kind: "shot", gameId: args.game, playerId, cell: args.cell };
    case "surrender":
      return { kind: "resign", gameId: args.game, playerId };
    default:
      return undefined;
  }
}

export function isStored(move: Move, game: Game | undefined): boolean {
  const seat = game && seatOf(game, move.playerId);
  if (!game || seat === undefined) return false;
  const own = game.mode === "hunt" ? undefined : game.battle.sides[seat];
  switch (move.kind) {
    // Having a seat is all that these two leave behind.
    case "start":
    case "accept":
      return true;
    case "arrange":
      return own !== undefined && own.layout >= move.layout;
    case "ready":
      return own?.ready === true;
    case "shot":
      return shotsOf(game, move.playerId).includes(move.cell);
    case "resign":
      return game.ending?.reason === "resigned" && game.ending.winner === otherSeat(seat);
    case "finish":
      return game.ending !== undefined;
  }
}

/** The cells that a player has fired at. */
export function shotsOf(game: Game, playerId: string): readonly number[] {
  if (game.mode === "hunt") return game.hunt.shots;
  return game.battle.sides[game.owner.id === playerId ? 1 : 0].shots;
}
