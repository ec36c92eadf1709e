import type { Side } from "../../../game/sides.ts";
import type { Style } from "../../../game/terms.ts";
import type { BattleView } from "../../../game/views/match.ts";
import type { Button } from "../../parts.ts";
import { say } from "../../text/say.ts";
import { small, withIcon } from "../common/phrases.ts";
import { tournamentButton } from "./board.ts";

// A tournament's part in the ending of one of its games.

/** What a finished game did for this side in its tournament, if it belongs to one. */
export function tournamentPoints(style: Style, { tournament }: BattleView, side: Side): string | undefined {
  if (!tournament) return undefined;
  const score = tournament.scores?.[side];
  return score
    ? withIcon(style, "🏁", say(style, "tournament.gained", score))
    : small(say(style, "tournament.too-late"));
}

/** It takes the place of Rematch, while there can be a next game. */
export function nextGameButton(style: Style, { tournament }: BattleView): Button | undefined {
  return tournament?.scores && tournamentButton(style, "nextGame", tournament.id);
}
