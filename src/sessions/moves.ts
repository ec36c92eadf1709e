import { arrange, type Battle, declareReady, fire, victor } from "../game/battle.ts";
import { dealFleet } from "../game/deal.ts";
import { adjust } from "../game/editor.ts";
import type { Fleet } from "../game/fleet.ts";
import type { Cell } from "../game/grid.ts";
import { huntOutcome, launch } from "../game/hunt.ts";
import { parseCell } from "../game/notation/cell.ts";
import { parseFleet } from "../game/notation/fleet.ts";
import type { Refusal } from "../game/refusals.ts";
import { accept, refuse, type Result } from "../game/result.ts";
import { type Ruleset, RULESETS } from "../game/rules.ts";
import { otherSeat, type Seat } from "../game/seats.ts";
import type { Adjustment } from "../game/terms.ts";
import type { Duel, Game, Solo } from "../store/game-records.ts";
import { claimant } from "./clock.ts";
import { withComputerTurn } from "./computer.ts";
import { loadGame } from "./games.ts";
import { type Outcome, refused } from "./outcome.ts";
import { advance, finish } from "./progress.ts";
import { isChallenge, rulesOf, seatOf, shotCount } from "./seats.ts";
import { type Actor, perform, type Sessions, type Work } from "./sessions.ts";
import { playerView } from "./views.ts";

/** Something that a seated player does. It gives the game as saved, or why nothing was. */
export type Move = (work: Work, game: Game, seat: Seat) => Promise<Result<Game, Refusal>>;

/** Makes a move, or with none only looks. Either way the player gets the game as it now stands. */
export function play(sessions: Sessions, actor: Actor, gameId: string, move?: Move): Promise<Outcome> {
  return perform(sessions, gameId, actor, async (work) => {
    const game = await loadGame(work, gameId);
    if (!game) return refused("game-gone");
    const seat = seatOf(game, actor.player.id);
    if (seat === undefined) return refused("not-a-player");

    const step = !move
      ? accept(game)
      : game.ending
        ? refuse({ why: "game-over" })
        : await move(work, game, seat);
    return step.ok
      ? { view: await playerView(work, step.value, seat) }
      : { view: await playerView(work, game, seat), refusal: step.refusal };
  });
}

async function withBattle(work: Work, game: Duel | Solo, step: Result<Battle, Refusal>): ReturnType<Move> {
  if (!step.ok) return step;
  const battle = game.mode === "solo" ? withComputerTurn(step.value, game.level, work.random) : step.value;
  const winner = victor(battle);
  const next = { ...game, battle };
  return accept(await (winner === undefined ? advance(work, next) : finish(work, next, "sunk", winner)));
}

/** `layout` is the one that the player was looking at, if they pressed a button. */
function placing(
  layout: number | undefined,
  change: (work: Work, battle: Battle, seat: Seat) => Result<Battle, Refusal>,
): Move {
  return async (work, game, seat) => {
    if (game.mode === "hunt") return refuse({ why: "nothing-to-place" });
    const side = game.battle.sides[seat];
    if (side.ready) return refuse({ why: "already-ready" });
    if (layout !== undefined && layout !== side.layout) return refuse({ why: "stale" });
    return withBattle(work, game, change(work, game.battle, seat));
  };
}

function arranging(layout: number, change: (work: Work, rules: Ruleset, fleet: Fleet) => Fleet): Move {
  return placing(layout, (work, battle, seat) =>
    arrange(battle, seat, change(work, RULESETS[battle.rules], battle.sides[seat].fleet)),
  );
}

export function shuffle(layout: number): Move {
  return arranging(layout, (work, rules) => dealFleet(rules, work.random));
}

export function adjustShip(layout: number, ship: number, adjustment: Adjustment): Move {
  return arranging(layout, (_, rules, fleet) => adjust(rules, fleet, ship, adjustment));
}

export function placeTyped(text: string): Move {
  return placing(undefined, (_, battle, seat) => {
    const fleet = parseFleet(RULESETS[battle.rules], text);
    return fleet.ok ? arrange(battle, seat, fleet.value) : refuse({ why: "bad-fleet", fault: fleet.refusal });
  });
}

export function ready(layout: number): Move {
  return placing(layout, (_, battle, seat) => declareReady(battle, seat));
}

async function shoot(work: Work, game: Game, seat: Seat, cell: Cell): ReturnType<Move> {
  if (isChallenge(game)) return refuse({ why: "not-accepted" });
  if (game.mode !== "hunt") return withBattle(work, game, fire(game.battle, seat, cell));

  const step = launch(game.hunt, cell);
  if (!step.ok) return step;
  const next = { ...game, hunt: step.value };
  const outcome = huntOutcome(next.hunt);
  const winner = outcome === "sunk" ? seat : otherSeat(seat);
  return accept(await (outcome ? finish(work, next, outcome, winner) : advance(work, next)));
}

/** `turn` is the number of shots that had been fired when the button was drawn. */
export function fireAt(turn: number, cell: Cell): Move {
  return async (work, game, seat) =>
    turn === shotCount(game) ? shoot(work, game, seat, cell) : refuse({ why: "stale" });
}

/** The first of a shot's two taps. It only checks that the second could follow. */
export function aimAt(turn: number, column: number): Move {
  return async (_, game) => {
    if (turn !== shotCount(game)) return refuse({ why: "stale" });
    return column < rulesOf(game).size ? accept(game) : refuse({ why: "off-grid" });
  };
}

export function fireTyped(text: string): Move {
  return async (work, game, seat) => {
    const cell = parseCell(rulesOf(game).size, text);
    return cell.ok ? shoot(work, game, seat, cell.value) : refuse({ why: "bad-cell", fault: cell.refusal });
  };
}

/** Backs a player out of any unfinished game. `seat` may be one that they were only invited to. */
export function giveUp<G extends Game>(work: Work, game: G, seat: Seat): Promise<G> {
  if (isChallenge(game)) return finish(work, game, seat === 0 ? "cancelled" : "declined");
  return finish(work, game, "resigned", otherSeat(seat));
}

/** Changes nothing, but is refused like any move once the game is over. */
export const stay: Move = async (_, game) => accept(game);

export const resign: Move = async (work, game, seat) => accept(await giveUp(work, game, seat));

export const claimWin: Move = async (work, game, seat) =>
  game.mode === "duel" && claimant(work, game) === seat
    ? accept(await finish(work, game, "claimed", seat))
    : refuse({ why: "too-early-to-claim" });
