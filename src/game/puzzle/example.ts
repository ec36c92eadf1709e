import { cellAt } from "../board/grid.ts";
import { survey } from "../board/waters.ts";
import type { Hint } from "../views/puzzle.ts";
import { hintFor } from "./proofs.ts";
import { puzzleRuleset } from "./sizes.ts";

const FLEET = [cellAt(0, 0), cellAt(0, 2)].map((origin) => ({ origin, direction: "h" as const }));

/** The first step of the smallest puzzle, which the rules show. */
export const EXAMPLE: Hint = hintFor(survey(puzzleRuleset(3, [2, 1]), { fleet: FLEET, shots: [] }))!;
