import type { Match, Seat } from "../match/match.ts";
import type { ModeName } from "../terms.ts";
import type { Times } from "../time.ts";
import type { BoardView, PlayerView } from "../views/match.ts";
import { duel } from "./duel.ts";
import { hunt } from "./hunt.ts";
import type { Mode, Viewed } from "./mode.ts";
import { party } from "./party.ts";
import { puzzle } from "./puzzle.ts";
import { solo } from "./solo.ts";

const BY_NAME: { readonly [Name in ModeName]: Mode<Name> } = { duel, solo, hunt, party, puzzle };

export function modeOf({ terms }: Match): Mode {
  return BY_NAME[terms.mode];
}

/** What a seat may know. */
export function viewFor(game: Viewed, seat: Seat, times: Times): PlayerView {
  return modeOf(game.match).panel(game, seat, times);
}

/** What anyone may know of a public game. */
export function boardView(game: Viewed, times: Times): BoardView {
  const view = modeOf(game.match).board?.(game, times);
  if (!view) throw new Error("A private game has no board");
  return view;
}
