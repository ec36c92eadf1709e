import { type Memory, remember } from "../ai/memory/memory.ts";
import { decidingRecall, type Revealed } from "../ai/memory/recall.ts";
import type { Recall } from "../views/standings.ts";
import type { Match, Seat } from "./match.ts";
import { cellsFiredBy, chartFor, fleetOf, rulesOf } from "./seas.ts";

// In a solo game the player has seat 0, and the computer seat 1.

export function memoryAfter(match: Match, memory: Memory | undefined): Memory {
  return remember(memory, rulesOf(match), fleetOf(match, 0)!, cellsFiredBy(match, 0));
}

/** How memory decided a finished game against the admiral, if it did. */
export function recallIn(match: Match, memory: Memory | undefined): Recall | undefined {
  const revealed = (seat: Seat): Revealed => ({ fleet: fleetOf(match, seat)!, chart: chartFor(match, seat) });
  return decidingRecall(memory, revealed(0), revealed(1));
}

/** How many shots each of a seat's turns had, if they were chosen together. */
export function salvosOf({ terms, log }: Match, seat: Seat): number[] | undefined {
  return terms.firing === "salvo"
    ? log.filter(([first]) => first?.[0] === seat).map((turn) => turn.length)
    : undefined;
}
