import type { DailyStanding, RecapView } from "../../../game/views/standings.ts";
import type { Style } from "../../../game/terms.ts";
import { DAY } from "../../../game/time.ts";
import { formatId } from "../../ids.ts";
import { playerName } from "../../names.ts";
import { button, type PublicScreen, publicScreen, row, text } from "../../parts.ts";
import { say } from "../../text/say.ts";
import { heading, small, withIcon } from "../common/phrases.ts";
import { dailyLine, inTexts, isOfHunts } from "./standing-lines.ts";

function crown(style: Style, winners: readonly DailyStanding[]): string {
  const [first] = winners;
  if (!first) return withIcon(style, "🌊", say(style, "recap.unsunk"));
  const words =
    winners.length === 1
      ? say(style, "recap.crown", { name: playerName(first.player) })
      : say(style, "recap.crown-shared");
  return withIcon(style, "👑", words);
}

export function recapCard(style: Style, { day, rows, players, streak }: RecapView): PublicScreen {
  const winners = rows.filter(({ rank, won }) => rank === 1 && won);
  return publicScreen(winners.length > 0 ? "win" : "quiet", [
    text(
      heading(style, "📅", say(style, isOfHunts(rows) ? "recap.hunt-title" : "recap.title")),
      small(say(style, "recap.turnout", { day: day * DAY, count: players })),
      crown(style, winners),
    ),
    ...inTexts(rows.map((entry) => dailyLine(style, entry))),
    text(
      streak > 0 && withIcon(style, "🔥", say(style, "recap.streak", { days: streak })),
      small(say(style, "recap.invitation")),
    ),
    row(button(say(style, "button.play"), formatId("start", { request: { mode: "daily" } }), "go")),
  ]);
}
