import type { DailyStanding, RecapView } from "../../../game/views/standings.ts";
import type { Style } from "../../../game/terms.ts";
import { DAY } from "../../../game/time.ts";
import { formatId } from "../../ids.ts";
import { playerName } from "../../names.ts";
import { button, divider, type Part, type PublicScreen, publicScreen, row, text } from "../../parts.ts";
import { say } from "../../text/say.ts";
import { heading, small, withIcon } from "../common/phrases.ts";
import { weekParts } from "./seasons.ts";
import { dailyLine, inTexts, isOfHunts } from "./standing-lines.ts";

/** So that the week fits on a phone too. */
const MONDAY_ROWS = 5;

function crown(style: Style, winners: readonly DailyStanding[]): string {
  const [first] = winners;
  if (!first) return withIcon(style, "🌊", say(style, "recap.unsunk"));
  const words =
    winners.length === 1
      ? say(style, "recap.crown", { name: playerName(first.player) })
      : say(style, "recap.crown-shared");
  return withIcon(style, "👑", words);
}

function winnersIn({ rows }: RecapView): DailyStanding[] {
  return rows.filter(({ rank, won }) => rank === 1 && won);
}

function yesterday(style: Style, view: RecapView): (Part | undefined)[] {
  const { day, rows, players, streak, week } = view;
  const shown = week ? rows.slice(0, MONDAY_ROWS) : rows;
  return [
    text(
      heading(style, "📅", say(style, isOfHunts(rows) ? "recap.hunt-title" : "recap.title")),
      small(say(style, "recap.turnout", { day: day * DAY, count: players })),
      crown(style, winnersIn(view)),
    ),
    ...inTexts(shown.map((entry) => dailyLine(style, entry))),
    text(streak > 0 && withIcon(style, "🔥", say(style, "recap.streak", { days: streak }))),
  ];
}

export function recapCard(style: Style, view: RecapView): PublicScreen {
  const { rows, week } = view;
  return publicScreen(winnersIn(view).length > 0 ? "win" : "quiet", [
    ...(rows.length > 0 ? yesterday(style, view) : []),
    rows.length > 0 && week && divider(),
    ...(week ? weekParts(style, week) : []),
    text(small(say(style, "recap.invitation"))),
    row(button(say(style, "button.play"), formatId("start", { request: { mode: "daily" } }), "go")),
  ]);
}
