import type { Cell } from "../board/grid.ts";
import { parseCells } from "../notation/cell.ts";
import type { Refusal } from "../views/refusals.ts";
import { refuse } from "../result.ts";
import { targetRefusal } from "../board/target.ts";
import { changed, type Decision, type FiringAction, type Typed } from "./actions.ts";
import { attackOf, firesAhead, shotsAhead } from "./ahead.ts";
import { type Aim, type Match, participantAt, type Seat, withParticipant } from "./match.ts";
import { chartFor, chartToAimBy, rulesOf } from "./seas.ts";
import { hasFiredSince, shotsAllowed } from "./turns.ts";

/**
 * Every shot is first aimed, in secret, and `playDueTurns` fires it when its turn has come, which may be at once. No
 * shot depends on the opponent's, so only the player's own shots make their buttons stale.
 */
export function aim(match: Match, seat: Seat, action: FiringAction): Decision {
  // Where every shot is answered at once, an old button can only name a cell that is open or spent.
  const isStale = action.turn !== undefined && !firesAhead(match) && hasFiredSince(match, seat, action.turn);
  if (isStale) return refuse({ why: "stale" });
  if (match.phase !== "firing")
    return refuse({ why: match.phase === "lobby" ? "not-accepted" : "still-placing" });

  const chosen = chosenBy(match, seat);
  switch (action.kind) {
    case "pick-column":
      return action.column < rulesOf(match).size ? changed(match) : refuse({ why: "off-grid" });
    case "fire":
      return withAim(match, seat, { cells: action.cells ?? chosen, isSent: true });
    case "fire-typed":
      return fireTyped(match, seat, action);
    case "choose":
      return withAim(match, seat, { cells: [...new Set([...chosen, action.cell])], isSent: false });
    case "unchoose":
      return withAim(match, seat, { cells: chosen.filter((cell) => cell !== action.cell), isSent: false });
    case "cancel-shot":
      return withAim(match, seat, { cells: [], isSent: false });
  }
}

/** A salvo loses its last cells with the ships that are sunk while it waits. */
export function chosenBy(match: Match, seat: Seat): Cell[] {
  return participantAt(match, seat).aim?.cells.slice(0, shotsAllowed(match, seat)) ?? [];
}

function fireTyped(match: Match, seat: Seat, { text, vocabularies }: Typed): Decision {
  const parsed = parseCells(rulesOf(match).size, text, vocabularies);
  if (!parsed.ok) return refuse({ why: "bad-cell", fault: parsed.refusal });
  const typed = parsed.value;
  if (typed.length > 1 && match.terms.firing !== "salvo")
    return refuse({ why: "bad-cell", fault: { why: "several-cells" } });
  // Less than a whole salvo finishes the one that was begun by buttons.
  const finishes = typed.length < shotsAllowed(match, seat) && !participantAt(match, seat).aim?.isSent;
  const begun = finishes ? chosenBy(match, seat).filter((cell) => !typed.includes(cell)) : [];
  return withAim(match, seat, { cells: [...begun, ...typed], isSent: true });
}

function withAim(match: Match, seat: Seat, aim: Aim): Decision {
  if (firesAhead(match)) return fireAhead(match, seat, aim);
  const refusal = aimRefusal(match, seat, aim);
  if (refusal) return refuse(refusal);
  // A round waits for them again from now on. A shot lined up out of turn counts only once it lands.
  const isBack = aim.isSent && match.terms.firing === "together";
  const change = { aim: aim.cells.length > 0 ? aim : undefined, ...(isBack && { missed: 0 }) };
  return changed(withParticipant(match, seat, change), { kind: "aimed", secretOf: seat });
}

/** The shot joins those that have been answered, none of which can be taken back. */
function fireAhead(match: Match, seat: Seat, { cells: [cell], isSent }: Aim): Decision {
  if (cell === undefined || !isSent) return refuse({ why: "stale" });
  const chart = attackOf(match, seat);
  const refusal = chart.afloat.length === 0 ? ({ why: "attack-over" } as const) : targetRefusal(chart, cell);
  if (refusal) return refuse(refusal);
  const aim = { cells: [...shotsAhead(match, seat), cell], isSent };
  return changed(withParticipant(match, seat, { aim }), { kind: "aimed", secretOf: seat });
}

function aimRefusal(match: Match, seat: Seat, { cells, isSent }: Aim): Refusal | undefined {
  const [chart, ownChart] = [chartFor(match, seat), chartToAimBy(match, seat)];
  for (const [position, cell] of cells.entries()) {
    const refusal = targetRefusal(chart, cell);
    if (refusal) return refusal;
    if (ownChart.marks[cell]) return { why: "own-ship", cell };
    if (cells.indexOf(cell) < position) return { why: "cell-repeated", cell };
  }
  const allowed = shotsAllowed(match, seat);
  const fits = isSent ? cells.length === allowed : cells.length <= allowed;
  return fits ? undefined : { why: "salvo-size", allowed, given: cells.length };
}
