import { seatOf } from "../../src/game/match/match.ts";
import { cellsFiredBy } from "../../src/game/match/seas.ts";
import type { Press } from "../../src/render/ids.ts";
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
  const seat = game && seatOf(game.match, move.playerId);
  if (!game || seat === undefined) return false;
  const { match } = game;
  const own = match.seats[seat];
  switch (move.kind) {
    // Having a seat is all that these two leave behind.
    case "start":
    case "accept":
      return true;
    case "arrange":
      return own !== undefined && own.layout >= move.layout;
    case "ready":
      return own?.status === "ready";
    case "shot":
      return cellsFiredBy(match, seat).includes(move.cell);
    case "resign":
      return match.ending?.reason === "resigned" && !match.ending.winners.includes(seat);
    case "finish":
      return match.ending !== undefined;
  }
}
