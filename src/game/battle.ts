import type { Chart, Shot } from "./chart.ts";
import { clashesOf, type Fleet, shipsOf } from "./fleet.ts";
import type { Cell } from "./grid.ts";
import { accept, type MoveRefusal, refuse, type Result } from "./refusals.ts";
import { type RulesetId, RULESETS } from "./rules.ts";
import { targetRefusal } from "./target.ts";
import { otherSeat, type Pair, pairOf, type Seat, SEATS, withSeat } from "./terms.ts";
import { survey, type Waters, withShot } from "./waters.ts";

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
  return accept({ ...next, turn: firesAgain(battle, chartFor(next, seat).shots.at(-1)) ? seat : enemy });
}

function firesAgain(battle: Battle, shot: Shot | undefined): boolean {
  return battle.extraShot && shot?.result !== "miss";
}

// A side never changes, and one move asks for its chart several times.
const charts = new WeakMap<Side, Chart>();

/** What `seat` knows of the enemy's waters. */
export function chartFor(battle: Battle, seat: Seat): Chart {
  const enemy = battle.sides[otherSeat(seat)];
  const chart = charts.get(enemy) ?? survey(RULESETS[battle.rules], enemy);
  charts.set(enemy, chart);
  return chart;
}

export function hasBegun(battle: Battle): boolean {
  return battle.sides.every(({ ready }) => ready);
}

export function victor(battle: Battle): Seat | undefined {
  return SEATS.find((seat) => chartFor(battle, seat).afloat.length === 0);
}

export function shotsBy(battle: Battle, seat: Seat): number {
  return battle.sides[otherSeat(seat)].shots.length;
}

export function shotsFired(battle: Battle): number {
  return shotsBy(battle, 0) + shotsBy(battle, 1);
}

/** The seats that must place or fire before the battle can go on. */
export function awaited(battle: Battle): Seat[] {
  return hasBegun(battle) ? [battle.turn] : SEATS.filter((seat) => !battle.sides[seat].ready);
}

/** Every turn so far, oldest first. */
export function volleys(battle: Battle): Volley[] {
  const shots = pairOf((seat) => chartFor(battle, seat).shots);
  const told: [number, number] = [0, 0];
  const all: Volley[] = [];
  for (let seat = battle.first; told[seat] < shots[seat].length; seat = otherSeat(seat)) {
    const from = told[seat]++;
    while (told[seat] < shots[seat].length && firesAgain(battle, shots[seat][told[seat] - 1])) told[seat]++;
    all.push({ seat, shots: shots[seat].slice(from, told[seat]) });
  }
  return all;
}
