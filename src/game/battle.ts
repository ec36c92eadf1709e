import type { Chart, Shot } from "./chart.ts";
import { clashesOf, type Fleet, shipsOf } from "./fleet.ts";
import type { Cell } from "./grid.ts";
import type { MoveRefusal } from "./refusals.ts";
import { accept, refuse, type Result } from "./result.ts";
import { type RulesetId, RULESETS } from "./rules.ts";
import { otherSeat, type Pair, pairOf, type Seat, SEATS, withSeat } from "./seats.ts";
import { targetRefusal } from "./target.ts";
import { isAllSunk, survey, type Waters, withShot } from "./waters.ts";

export interface Side extends Waters {
  readonly ready: boolean;
  /** Counts changes to the fleet, so that a button drawn for an older layout can be told. */
  readonly layout: number;
}

/** Two fleets firing at each other, whoever commands them. */
export interface Battle {
  readonly rules: RulesetId;
  readonly extraShot: boolean;
  readonly first: Seat;
  readonly turn: Seat;
  readonly sides: Pair<Side>;
}

/** The shots of one turn: several only under `extraShot`. */
export interface Volley {
  readonly seat: Seat;
  readonly shots: readonly Shot[];
}

type Step = Result<Battle, MoveRefusal>;

export function newBattle(rules: RulesetId, extraShot: boolean, first: Seat, fleets: Pair<Fleet>): Battle {
  const sides = pairOf((seat) => ({ fleet: fleets[seat], shots: [], ready: false, layout: 0 }));
  return { rules, extraShot, first, turn: first, sides };
}

function withSide(battle: Battle, seat: Seat, change: Partial<Side>): Battle {
  return { ...battle, sides: withSeat(battle.sides, seat, { ...battle.sides[seat], ...change }) };
}

/** Replaces a layout. It may clash for now, since the editor moves one ship at a time. */
export function arrange(battle: Battle, seat: Seat, fleet: Fleet): Step {
  const side = battle.sides[seat];
  if (side.ready) return refuse({ why: "already-ready" });
  return accept(withSide(battle, seat, { fleet, layout: side.layout + 1 }));
}

export function declareReady(battle: Battle, seat: Seat): Step {
  const side = battle.sides[seat];
  if (side.ready) return refuse({ why: "already-ready" });
  const rules = RULESETS[battle.rules];
  const [clash] = clashesOf(rules, shipsOf(rules, side.fleet));
  return clash ? refuse({ why: "clash", clash }) : accept(withSide(battle, seat, { ready: true }));
}

export function fire(battle: Battle, seat: Seat, cell: Cell): Step {
  if (!hasBegun(battle)) return refuse({ why: "still-placing" });
  if (victor(battle) !== undefined) return refuse({ why: "game-over" });
  if (battle.turn !== seat) return refuse({ why: "not-your-turn" });
  const refusal = targetRefusal(chartFor(battle, seat), cell);
  if (refusal) return refuse(refusal);

  const enemy = otherSeat(seat);
  const next = withSide(battle, enemy, withShot(battle.sides[enemy], cell));
  const firesAgain = battle.extraShot && chartFor(next, seat).marks[cell] !== "miss";
  return accept({ ...next, turn: firesAgain ? seat : enemy });
}

/** What `seat` knows of the enemy's waters. */
export function chartFor(battle: Battle, seat: Seat): Chart {
  return survey(RULESETS[battle.rules], battle.sides[otherSeat(seat)]);
}

export function hasBegun(battle: Battle): boolean {
  return battle.sides.every(({ ready }) => ready);
}

export function victor(battle: Battle): Seat | undefined {
  return SEATS.find((seat) => isAllSunk(RULESETS[battle.rules], battle.sides[otherSeat(seat)]));
}

function shotsBy(battle: Battle, seat: Seat): number {
  return battle.sides[otherSeat(seat)].shots.length;
}

export function shotsFired(battle: Battle): number {
  return shotsBy(battle, 0) + shotsBy(battle, 1);
}

/** The seats that must place or fire before the battle can go on. */
export function awaited(battle: Battle): Seat[] {
  return hasBegun(battle) ? [battle.turn] : SEATS.filter((seat) => !battle.sides[seat].ready);
}

/** The last two turns, oldest first. `charts` holds each seat's chart of this battle. */
export function latestVolleys({ extraShot, turn }: Battle, charts: Pair<Chart>): Volley[] {
  const endsTurn = ({ result }: Shot): boolean => !extraShot || result === "miss";
  const volleyOf = (seat: Seat): Volley => {
    const { shots } = charts[seat];
    const from = shots.findLastIndex((shot, at) => at < shots.length - 1 && endsTurn(shot)) + 1;
    return { seat, shots: shots.slice(from) };
  };
  const ownLast = charts[turn].shots.at(-1);
  const lastToFire = ownLast && !endsTurn(ownLast) ? turn : otherSeat(turn);
  return [volleyOf(otherSeat(lastToFire)), volleyOf(lastToFire)].filter(({ shots }) => shots.length > 0);
}
