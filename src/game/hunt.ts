import type { Chart } from "./chart.ts";
import type { Fleet } from "./fleet.ts";
import type { Cell } from "./grid.ts";
import type { MoveRefusal } from "./refusals.ts";
import { accept, refuse, type Result } from "./result.ts";
import { HUNT_RULES } from "./rules.ts";
import { targetRefusal } from "./target.ts";
import { type Difficulty, MISSILES } from "./terms.ts";
import { isAllSunk, survey, type Waters, withShot } from "./waters.ts";

/** A hidden fleet that does not fire back, and a limited store of missiles. */
export interface Hunt extends Waters {
  readonly difficulty: Difficulty;
}

export function newHunt(difficulty: Difficulty, fleet: Fleet): Hunt {
  return { difficulty, fleet, shots: [] };
}

export function huntChart(hunt: Hunt): Chart {
  return survey(HUNT_RULES, hunt);
}

export function missilesLeft(hunt: Hunt): number {
  return MISSILES[hunt.difficulty] - hunt.shots.length;
}

/** Sinking the last ship with the last missile wins. */
export function huntOutcome(hunt: Hunt): "sunk" | "out-of-missiles" | undefined {
  if (isAllSunk(HUNT_RULES, hunt)) return "sunk";
  return missilesLeft(hunt) === 0 ? "out-of-missiles" : undefined;
}

export function launch(hunt: Hunt, cell: Cell): Result<Hunt, MoveRefusal> {
  if (huntOutcome(hunt)) return refuse({ why: "game-over" });
  const refusal = targetRefusal(huntChart(hunt), cell);
  return refusal ? refuse(refusal) : accept({ ...hunt, ...withShot(hunt, cell) });
}
