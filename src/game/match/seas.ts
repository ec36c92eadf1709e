import { type Chart, chartOf, type Shot } from "../board/chart.ts";
import { type Fleet, type Ship, shipsOf } from "../board/fleet.ts";
import type { Cell } from "../board/grid.ts";
import { HUNT_RULES, partyRules, type Ruleset, RULESETS } from "../board/rules.ts";
import { survey } from "../board/waters.ts";
import { PUZZLE_RULES } from "../puzzle/sizes.ts";
import type { Match, SeaFleets, Seat } from "./match.ts";

/** The rules of one sea. A party's list the ships of all its fleets, seat by seat. */
export function rulesOf({ terms, seats }: Match): Ruleset {
  if ("rules" in terms) return RULESETS[terms.rules];
  if ("size" in terms) return PUZZLE_RULES[terms.size];
  return terms.mode === "party" ? partyRules(seats.length) : HUNT_RULES;
}

/** The sea that a seat fires at. A hunt's owner has none. */
export function targetOf({ seas }: Match, seat: Seat): SeaFleets | undefined {
  return seas.find((sea) => sea.some(({ owner }) => owner !== seat));
}

/** A hunter has none. */
export function fleetOf({ seas }: Match, seat: Seat): Fleet | undefined {
  return seas.flat().find(({ owner }) => owner === seat)?.fleet;
}

export function withFleet(match: Match, seat: Seat, fleet: Fleet): Match {
  const seas = match.seas.map((sea) => sea.map((each) => (each.owner === seat ? { ...each, fleet } : each)));
  return { ...match, seas };
}

/** What has been worked out about a sea. One tap asks for the same things many times, and so does the next. */
interface Worked {
  readonly rules: Ruleset;
  /** By seat. A ship's index is its place among all the sea's ships. */
  readonly ships: ReadonlyMap<Seat, readonly Ship[]>;
  latest?: { readonly log: Match["log"]; readonly chart: Chart };
}

const worked = new WeakMap<SeaFleets, Worked>();

function workedOut(match: Match, sea: SeaFleets): Worked {
  const rules = rulesOf(match);
  const known = worked.get(sea);
  if (known?.rules === rules) return known;
  const all = shipsOf(
    rules,
    sea.flatMap(({ fleet }) => fleet),
  );
  const fresh = {
    rules,
    ships: new Map(sea.map(({ owner, fleet }) => [owner, all.splice(0, fleet.length)])),
  };
  worked.set(sea, fresh);
  return fresh;
}

export function shipsOfSeat(match: Match, seat: Seat): readonly Ship[] {
  const sea = ownSeaOf(match, seat);
  return (sea && workedOut(match, sea).ships.get(seat)) ?? [];
}

function ownSeaOf({ seas }: Match, seat: Seat): SeaFleets | undefined {
  return seas.find((sea) => sea.some(({ owner }) => owner === seat));
}

export function cellsFiredBy({ log }: Match, seat: Seat): Cell[] {
  const cells: Cell[] = [];
  for (const turn of log) for (const [by, cell] of turn) if (by === seat) cells.push(cell);
  return cells;
}

/** What everyone knows of a sea. */
function chartOfSea(match: Match, sea: SeaFleets | undefined): Chart {
  if (!sea) return chartOf(rulesOf(match), []);
  const known = workedOut(match, sea);
  const { rules, latest } = known;
  if (latest?.log === match.log) return latest.chart;

  const shots = cellsFiredAt(match, sea);
  const isSame =
    latest?.chart.shots.length === shots.length &&
    latest.chart.shots.every(({ cell }, index) => cell === shots[index]);
  const chart = isSame ? latest.chart : survey(rules, { fleet: sea.flatMap(({ fleet }) => fleet), shots });
  known.latest = { log: match.log, chart };
  return chart;
}

/** Each once, although several in a party may have chosen it in one round. */
function cellsFiredAt(match: Match, sea: SeaFleets): Cell[] {
  const targets = match.seats.map((_, seat) => targetOf(match, seat));
  const cells = new Set<Cell>();
  for (const turn of match.log) for (const [seat, cell] of turn) if (targets[seat] === sea) cells.add(cell);
  return [...cells];
}

/** What a seat knows of the sea that it fires at. */
export function chartFor(match: Match, seat: Seat): Chart {
  return chartOfSea(match, targetOf(match, seat));
}

/** The chart to choose from. On a shared sea, a seat's own ships are as good as found. */
export function chartToAimBy(match: Match, seat: Seat): Chart {
  const chart = chartFor(match, seat);
  if (targetOf(match, seat) !== ownSeaOf(match, seat)) return chart;
  const own = shipsAfloat(match, seat).map((ship): Shot => ({ cell: ship.cells[0]!, result: "sunk", ship }));
  return chartOf(chart.rules, [...chart.shots, ...own]);
}

export function shipsAfloat(match: Match, seat: Seat): Ship[] {
  const { sunk } = chartOfSea(match, ownSeaOf(match, seat));
  return shipsOfSeat(match, seat).filter((ship) => !sunk.some(({ index }) => index === ship.index));
}
