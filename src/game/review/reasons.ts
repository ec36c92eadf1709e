import { type Berth, clash } from "../board/berths.ts";
import type { Chart } from "../board/chart.ts";
import { areNeighbours, type Cell, SIDES, step, surroundings } from "../board/grid.ts";
import type { Reason } from "../views/review.ts";
import { type Casualty, possibleCasualties } from "../ai/damage.ts";
import { hitsOn, type Position, type Squadron } from "../ai/position.ts";

/** A shot at `cell`, and the likelier cell that it passed over. */
interface Comparison {
  readonly chart: Chart;
  readonly position: Position;
  /** The berths through live hits, without those that leave another hit unexplained. */
  readonly damaged: readonly Berth[];
  readonly cell: Cell;
  readonly best: Cell;
}

/** Gives its reason only if all that the reason's message says is true. */
type Explainer = (comparison: Comparison) => Reason | undefined;

/** Why `best` was likelier than `cell`: the plainest thing that sets them apart. */
export function reasonFor(chart: Chart, position: Position, cell: Cell, best: Cell): Reason {
  const comparison = { chart, position, damaged: damagedBerths(position), cell, best };
  for (const explain of [certainHit, certainMiss, line, besideHit, damagedRoom, searchRoom]) {
    const reason = explain(comparison);
    if (reason) return reason;
  }
  return { why: "more-fleets" };
}

const through = (berths: readonly Berth[], cell: Cell): Berth[] =>
  berths.filter(({ cells }) => cells.includes(cell));

function damagedBerths(position: Position): Berth[] {
  const casualties = possibleCasualties(position);
  const fitTogether = (one: Casualty, other: Casualty): boolean =>
    !clash(one.berth, other.berth) &&
    (one.squadron !== other.squadron || position.squadrons[one.squadron]!.count > 1);
  const leavesShipFor = (hit: Cell, own: Casualty): boolean =>
    casualties.some((other) => other.berth.cells.includes(hit) && (other === own || fitTogether(own, other)));
  return casualties
    .filter((own) => position.hits.every((hit) => leavesShipFor(hit, own)))
    .map(({ berth }) => berth);
}

const certainHit: Explainer = ({ chart, position, damaged, best }) => {
  const forcing = position.hits.filter((hit) =>
    through(damaged, hit).every(({ cells }) => cells.includes(best)),
  );
  const cornered = forcing.find(
    (hit) =>
      areNeighbours(hit, best) && through(damaged, hit).every((berth) => hasOneOpenEnd(chart, berth, hit)),
  );
  if (cornered !== undefined) return { why: "only-way", hit: cornered };
  if (forcing[0] !== undefined) return { why: "must-cover", hit: forcing[0] };

  const pinned = position.squadrons.find(({ berths }) => through(berths, best).length === berths.length);
  const ship = chart.afloat.find(({ length }) => length === pinned?.length);
  return ship && { why: "only-place", ship };
};

/** Whether the berth's open cells all lie to one side of `hit`. */
function hasOneOpenEnd({ marks }: Chart, { cells }: Berth, hit: Cell): boolean {
  return new Set(cells.filter((cell) => !marks[cell]).map((cell) => cell < hit)).size === 1;
}

const certainMiss: Explainer = ({ position: { rules, squadrons, hits, sunk }, cell }) => {
  if (squadrons.some(({ berths }) => through(berths, cell).length > 0)) return undefined;
  // A cell in line with a hit might have been the same ship's, so only a corner proves a second ship.
  const others = [...hits.filter((hit) => !areNeighbours(hit, cell)), ...sunk.flatMap(({ cells }) => cells)];
  const touches = !rules.mayTouch && surroundings(rules.size, others).includes(cell);
  return { why: touches ? "would-touch" : "no-fit" };
};

const line: Explainer = (comparison) =>
  continuesLine(comparison, comparison.best) && !continuesLine(comparison, comparison.cell)
    ? { why: "line" }
    : undefined;

/** Whether one ship could lie on a cell and on the two live hits that lead straight up to it. */
function continuesLine({ chart, damaged }: Comparison, target: Cell): boolean {
  return SIDES.some(([across, down]) => {
    const lead = [1, 2].flatMap((far) => step(chart.rules.size, target, [far * across, far * down]) ?? []);
    const hits = lead.filter((cell) => chart.marks[cell] === "hit");
    return through(damaged, target).some((berth) => hitsOn(berth, hits) === 2);
  });
}

const besideHit: Explainer = ({ position: { hits }, damaged, cell, best }) => {
  if (hits.some((hit) => areNeighbours(hit, cell))) return undefined;
  const hit = hits.find((own) => areNeighbours(own, best) && through(through(damaged, own), best).length > 0);
  return hit === undefined ? undefined : { why: "near-hit", hit };
};

const damagedRoom: Explainer = ({ position: { hits, squadrons }, damaged, cell, best }) => {
  const lone = squadrons.flatMap(({ berths }) => berths);
  const isRoomier = (berths: readonly Berth[]): boolean =>
    through(berths, best).length > through(berths, cell).length;
  // A player counts one ship at a time, so that count must agree with the stricter one.
  const hit = hits.find((own) => isRoomier(through(damaged, own)) && isRoomier(through(lone, own)));
  return hit === undefined ? undefined : { why: "damaged-room", hit };
};

const searchRoom: Explainer = ({ chart, position, cell, best }) => {
  const waysAt = (target: Cell, { berths }: Squadron): number => through(berths, target).length;
  const isAwayFromHits = ({ berths, intact }: Squadron): boolean =>
    [cell, best].every((target) => through(berths.slice(intact), target).length === 0);
  const roomier = position.squadrons.findLast(
    (squadron) => isAwayFromHits(squadron) && waysAt(best, squadron) > waysAt(cell, squadron),
  );
  const ship = chart.afloat.find(({ length }) => length === roomier?.length);
  return (
    roomier && ship && { why: "room", ship, ways: waysAt(best, roomier), ownWays: waysAt(cell, roomier) }
  );
};
