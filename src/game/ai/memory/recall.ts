import type { Chart } from "../../board/chart.ts";
import type { Fleet } from "../../board/fleet.ts";
import type { Recall } from "../../views/standings.ts";
import { commonHabits } from "../habits.ts";
import { berthsIn, hitsOn } from "../position.ts";
import { sum } from "../sums.ts";
import { posteriorsOf } from "../habit-fits.ts";
import { USUAL_SHOTS } from "../usual.ts";
import { expectedHabits, type Memory } from "./memory.ts";
import { hidingFactors } from "./searches.ts";

/** One side of a finished game: its revealed fleet, and the chart of the shots that it fired. */
export interface Revealed {
  readonly fleet: Fleet;
  readonly chart: Chart;
}

/** Memory counts when it made the player's fleet, or its own hiding place, this many times likelier. */
const DECISIVE = { fleet: 4, hiding: 1.8 };
/** A win is quick when it takes at most this share of the usual shots. */
const QUICK = 0.85;

/** How memory decided a game, if it did. `memory` is what the admiral knew while it played. */
export function decidingRecall(
  memory: Memory | undefined,
  player: Revealed,
  admiral: Revealed,
): Recall | undefined {
  if (!memory || admiral.chart.afloat.length > 0) return undefined;
  const { rules, shots } = admiral.chart;
  const isQuick = shots.length <= QUICK * USUAL_SHOTS[rules.id];
  const foreseen = isQuick ? foreseenBy(memory, player) : undefined;
  return foreseen ?? (outlasted(memory, admiral.fleet, player.chart) ? "search" : undefined);
}

function foreseenBy(memory: Memory, { fleet, chart: { rules } }: Revealed): Recall | undefined {
  const ships = berthsIn(rules, fleet);
  const habits = expectedHabits(rules, memory);
  const posteriors = posteriorsOf(rules, ships, habits);
  if (sum(posteriors) < DECISIVE.fleet * sum(posteriorsOf(rules, ships, commonHabits(rules))))
    return undefined;
  const { name } = habits[posteriors.indexOf(Math.max(...posteriors))]!;
  return name === "repeat" || name === "mirror" ? "fleet" : "habits";
}

/** Whether the player sank all but ships that memory had placed, and never found those. */
function outlasted({ searches }: Memory, fleet: Fleet, { rules, shots, sunk }: Chart): boolean {
  const factors = hidingFactors(rules, searches);
  const fired = shots.map(({ cell }) => cell);
  return berthsIn(rules, fleet).every(
    (berth, ship) =>
      sunk.some(({ index }) => index === ship) ||
      (factors[ship]![berth.index]! >= DECISIVE.hiding && hitsOn(berth, fired) === 0),
  );
}
