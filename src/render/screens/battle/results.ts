import { otherSide } from "../../../game/sides.ts";
import type { Style } from "../../../game/terms.ts";
import type { BattleEnding, BattleView } from "../../../game/views/match.ts";
import { type PublicScreen, publicScreen, row, text } from "../../parts.ts";
import { linkButton } from "../../sections.ts";
import { say } from "../../text/say.ts";
import { commanderAs } from "../../text/subjects.ts";
import { mentionsOf } from "../common/mentions.ts";
import { sentences, withIcon } from "../common/phrases.ts";

/** How a duel ended, in one sentence that names both players. */
export function resultSentence(
  style: Style,
  { commanders }: BattleView,
  { winner, reason }: BattleEnding,
): string {
  if (winner === undefined) {
    const players = { ...commanderAs("first", commanders[0]), ...commanderAs("second", commanders[1]) };
    return withIcon(style, "⚓", say(style, "result.no-winner", players));
  }
  const how = reason === "sunk" || reason === "resigned" ? reason : "out-of-time";
  const players = {
    ...commanderAs("winner", commanders[winner]),
    ...commanderAs("loser", commanders[otherSide(winner)]),
  };
  return withIcon(style, "🏆", say(style, `result.${how}`, players));
}

/** For a channel that has moved on from the board, and for the players who are `away`. */
export function resultLine(
  style: Style,
  battle: BattleView,
  ending: BattleEnding,
  { boardUrl, away }: { boardUrl: string; away: readonly string[] },
): PublicScreen {
  const call = away.length > 0 && say(style, "result.call", { mentions: mentionsOf(style, away) });
  return publicScreen(
    ending.winner === undefined ? "quiet" : "win",
    [
      text(sentences(call, resultSentence(style, battle, ending))),
      row(linkButton(say(style, "button.see-board"), boardUrl)),
    ],
    away,
  );
}
