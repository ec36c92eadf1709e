import type { Side } from "../../../game/sides.ts";
import type { Style } from "../../../game/terms.ts";
import type { BattleView } from "../../../game/views/match.ts";
import { FULL_GAME_SHOTS } from "../../../game/views/tournament.ts";
import type { Button } from "../../parts.ts";
import { say } from "../../text/say.ts";
import { small, withIcon } from "../common/phrases.ts";
import { tournamentButton } from "./board.ts";

// A tournament's part in the panel of one of its games.

/** For a game that goes on after its tournament has ended. */
export function tournamentOverLine(style: Style, { tournament }: BattleView, side: Side): string | undefined {
  if (!tournament?.isOver) return undefined;
  const score = tournament.scores?.[side];
  const line = score
    ? say(style, "tournament.over-scored", { gained: score.gained })
    : say(style, "tournament.over-unscored");
  return withIcon(style, "🔔", line);
}

/** What a finished game did for this side in its tournament, if it belongs to one. */
export function tournamentPoints(style: Style, battle: BattleView, side: Side): string | undefined {
  const { tournament, ending } = battle;
  if (!tournament) return undefined;
  const score = tournament.scores?.[side];
  if (!score) return small(say(style, "tournament.too-late"));
  if (tournament.isOver) return tournamentOverLine(style, battle, side);
  const { gained, points, rank } = score;
  const line =
    rank === undefined
      ? say(style, "tournament.unranked", { points })
      : say(style, "tournament.gained", { gained, points, rank });
  const isShort = battle.charts.some(({ shots }) => shots.length < FULL_GAME_SHOTS);
  const why =
    isShort && ending?.winner === side && say(style, "tournament.short", { shots: FULL_GAME_SHOTS });
  return [withIcon(style, "🏁", line), small(why)].filter(Boolean).join("\n");
}

/** It takes the place of Rematch, while there can be a next game. */
export function nextGameButton(style: Style, { tournament }: BattleView): Button | undefined {
  return tournament?.scores && !tournament.isOver
    ? tournamentButton(style, "nextGame", tournament.id)
    : undefined;
}
