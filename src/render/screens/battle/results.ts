import { otherSide } from "../../../game/sides.ts";
import type { Style } from "../../../game/terms.ts";
import type { BattleView } from "../../../game/views/match.ts";
import { say } from "../../text/say.ts";
import { commanderAs } from "../../text/subjects.ts";
import { withIcon } from "../common/phrases.ts";
import type { ResultWords } from "../common/screens.ts";

/** How a duel ended, in one sentence that names both players. */
export function battleResult(style: Style, { commanders, ending }: BattleView): ResultWords | undefined {
  if (!ending) return undefined;
  const { winner, reason } = ending;
  if (winner === undefined) {
    const players = { ...commanderAs("first", commanders[0]), ...commanderAs("second", commanders[1]) };
    return { sentence: withIcon(style, "⚓", say(style, "result.no-winner", players)), accent: "quiet" };
  }
  const how = reason === "sunk" || reason === "resigned" ? reason : "out-of-time";
  const players = {
    ...commanderAs("winner", commanders[winner]),
    ...commanderAs("loser", commanders[otherSide(winner)]),
  };
  return { sentence: withIcon(style, "🏆", say(style, `result.${how}`, players)), accent: "win" };
}
