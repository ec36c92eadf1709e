import type { Chart } from "../board/chart.ts";
import { type Cell, SIDES, step, surroundings } from "../board/grid.ts";
import type { Reason } from "../views/review.ts";
import type { Position, Squadron } from "../ai/position.ts";

/** Why `best` was likelier than `cell`: the plainest thing that sets them apart. */
export function reasonFor(chart: Chart, position: Position, cell: Cell, best: Cell): Reason {
  const { rules } = chart;
  const { squadrons, sunk } = position;
  const waysAt = (target: Cell, { berths }: Squadron): number =>
    berths.filter(({ cells }) => cells.includes(target)).length;

  if (squadrons.every((squadron) => waysAt(cell, squadron) === 0)) {
    const known = [...position.hits, ...sunk.flatMap(({ cells }) => cells)];
    const touches = !rules.mayTouch && surroundings(rules.size, known).includes(cell);
    return { why: touches ? "would-touch" : "no-fit" };
  }

  const [lead, ownLead] = [hitsLeadingTo(chart, best), hitsLeadingTo(chart, cell)];
  if (lead > 1 && lead > ownLead) return { why: "line" };

  const damagedAt = (target: Cell): number =>
    squadrons
      .flatMap(({ berths, intact }) => berths.slice(intact))
      .filter(({ cells }) => cells.includes(target)).length;
  if ((lead > 0 && ownLead === 0) || (damagedAt(best) > 0 && damagedAt(cell) === 0))
    return { why: "near-hit" };
  if (damagedAt(best) > damagedAt(cell)) return { why: "damaged-room" };

  const roomier = squadrons.findLast((squadron) => waysAt(best, squadron) > waysAt(cell, squadron));
  const ship = chart.afloat.find(({ length }) => length === roomier?.length);
  if (!roomier || !ship || ownLead > 0) return { why: "other-ships" };
  return { why: "room", ship, ways: waysAt(best, roomier), ownWays: waysAt(cell, roomier) };
}

/** The longest straight run of live hits that a shot at this cell would extend, or join up. */
function hitsLeadingTo({ rules, marks }: Chart, cell: Cell): number {
  const [up = 0, left = 0, right = 0, down = 0] = SIDES.map((heading) => {
    let run = 0;
    let next = step(rules.size, cell, heading);
    for (; next !== undefined && marks[next] === "hit"; next = step(rules.size, next, heading)) run++;
    return run;
  });
  return Math.max(up + down, left + right);
}
