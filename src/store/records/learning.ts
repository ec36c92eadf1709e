import { z } from "zod";
import { KEPT, type Memory } from "../../game/ai/memory/memory.ts";
import { isComplete } from "../../game/board/fleet.ts";
import { isOnGrid } from "../../game/board/grid.ts";
import { RULESET_IDS, RULESETS } from "../../game/board/rules.ts";
import { count, fleet } from "./fields.ts";
import { table } from "../table.ts";

const memory: z.ZodType<Memory> = z.object({
  fleets: z.array(fleet).min(1).max(KEPT.fleets),
  searches: z.array(z.array(count)).max(KEPT.searches),
  trust: z.record(z.string(), z.number().nonnegative()),
});

/** What the admiral has learnt of a player under one ruleset. */
export const memories = table<[playerId: string, rules: string]>("memory")(
  z.object({ rules: z.enum(RULESET_IDS), memory }).refine(
    ({ rules: id, memory: { fleets, searches } }) => {
      const rules = RULESETS[id];
      return (
        fleets.every((each) => isComplete(rules, each)) &&
        searches.flat().every((cell) => isOnGrid(rules.size, cell))
      );
    },
    { when: ({ issues }) => issues.length === 0 },
  ),
);

const listedGame = z.object({
  gameId: z.string(),
  /** Format 2 had none. */
  kind: z.object({ rules: z.enum([...RULESET_IDS, "hunt"]), isSalvo: z.boolean() }).optional(),
  /** Absent until the game has been judged. */
  skill: count.max(100).optional(),
});
export type ListedGame = z.infer<typeof listedGame>;

/** A player's latest games of each kind, oldest first. */
export const skills = table<[playerId: string]>("skill")(z.array(listedGame));
