import { type Chart, chartOf, type Shot } from "../chart.ts";
import { type Fleet, type Ship, shipsOf } from "../fleet.ts";
import type { Cell } from "../grid.ts";
import { HUNT_RULES, partyRules, type Ruleset, RULESETS } from "../rules.ts";
import { survey } from "../waters.ts";
import type { Match, Sea, Seat } from "./match.ts";

/** The rules of one sea. A party's list the ships of all its fleets, seat by seat. */
export function rulesOf({ terms, seats }: Match): Ruleset {
  if (terms.mode === "party") return partyRules(seats.length);
  return terms.mode === "hunt" ? HUNT_RULES : RULESETS[terms.rules];
}

/** The sea that a seat fires at. A hunt's owner has none. */
export function targetOf({ seas }: Match, seat: Seat): Sea | undefined {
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

/** Every ship on a sea, with whose it is. A ship's index is its place in this list. */
function shipsOn(match: Match, sea: Sea): { owner: Seat; ship: Ship }[] {
  const owners = sea.flatMap(({ owner, fleet }) => fleet.map(() => owner));
  const placements = sea.flatMap(({ fleet }) => fleet);
  return shipsOf(rulesOf(match), placements).map((ship) => ({ owner: owners[ship.index]!, ship }));
}

export function shipsOfSeat(match: Match, seat: Seat): Ship[] {
  const sea = homeOf(match, seat);
  return sea ? shipsOn(match, sea).flatMap(({ owner, ship }) => (owner === seat ? [ship] : [])) : [];
}

function homeOf({ seas }: Match, seat: Seat): Sea | undefined {
  return seas.find((sea) => sea.some(({ owner }) => owner === seat));
}

export function cellsFiredBy({ log }: Match, seat: Seat): Cell[] {
  const cells: Cell[] = [];
  for (const turn of log) for (const [by, cell] of turn) if (by === seat) cells.push(cell);
  return cells;
}

/** One tap asks for the same chart many times: to judge the shot, to find a winner, and for each view. */
const latestCharts = new WeakMap<Sea, { log: Match["log"]; chart: Chart }>();

/** What everyone knows of a sea. */
function chartOfSea(match: Match, sea: Sea = []): Chart {
  const known = latestCharts.get(sea);
  if (known?.log === match.log && known.chart.rules === rulesOf(match)) return known.chart;
  const chart = surveyOf(match, sea);
  latestCharts.set(sea, { log: match.log, chart });
  return chart;
}

function surveyOf(match: Match, sea: Sea): Chart {
  const targets = match.seats.map((_, seat) => targetOf(match, seat));
  const shots = new Set<Cell>();
  for (const turn of match.log) for (const [seat, cell] of turn) if (targets[seat] === sea) shots.add(cell);
  const rules = rulesOf(match);
  if (shots.size === 0) return chartOf(rules, []);
  return survey(rules, { fleet: sea.flatMap(({ fleet }) => fleet), shots: [...shots] });
}

/** What a seat knows of the sea that it fires at. */
export function chartFor(match: Match, seat: Seat): Chart {
  return chartOfSea(match, targetOf(match, seat));
}

/** The chart to choose from. On a shared sea, a seat's own ships are as good as found. */
export function chartToAimBy(match: Match, seat: Seat): Chart {
  const chart = chartFor(match, seat);
  if (targetOf(match, seat) !== homeOf(match, seat)) return chart;
  const own = shipsAfloat(match, seat).map((ship): Shot => ({ cell: ship.cells[0]!, result: "sunk", ship }));
  return chartOf(chart.rules, [...chart.shots, ...own]);
}

export function shipsAfloat(match: Match, seat: Seat): Ship[] {
  const { sunk } = chartOfSea(match, homeOf(match, seat));
  return shipsOfSeat(match, seat).filter((ship) => !sunk.some(({ index }) => index === ship.index));
}
