import type { DailyStanding, LeaderboardView, Page, Ranked, Standing } from "../../game/standings.ts";
import { LEADERBOARD_TABS, SETTLED_AFTER, type Style } from "../../game/terms.ts";
import { hasEmoji } from "../grids/symbols.ts";
import { formatId } from "../ids.ts";
import { playerName } from "../names.ts";
import {
  button,
  divider,
  type Nothing,
  type Part,
  type PrivateScreen,
  privateScreen,
  row,
  text,
} from "../parts.ts";
import { say } from "../text/say.ts";
import { chunks, dotted, heading, relative, small } from "./phrases.ts";

const MEDALS = ["🥇", "🥈", "🥉"];

// A name may be 32 emoji, and one text draws at most 199.
const ROWS_PER_TEXT = 5;

function duelScore({ rating, provisional, played, won }: Standing): string {
  return dotted(`**${rating}**${provisional ? "?" : ""}`, `${won}–${played - won}`);
}

function dailyScore(style: Style, { won, shots, hits }: DailyStanding): string {
  return won
    ? say(style, "leaderboard.daily-won", { count: shots })
    : say(style, "leaderboard.daily-lost", { count: hits });
}

function table<Row extends Ranked>(
  style: Style,
  view: LeaderboardView,
  page: Page<Row>,
  score: (row: Row) => string,
  absent: string,
): (Part | Nothing)[] {
  const isOwn = ({ player }: Row): boolean => player.id === view.viewer.id;
  const line = (entry: Row): string => {
    const place = (hasEmoji(style) && MEDALS[entry.rank - 1]) || `**#${entry.rank}**`;
    const name = isOwn(entry)
      ? say(style, "leaderboard.you", { name: playerName(entry.player) })
      : playerName(entry.player);
    return `${place} ${dotted(name, score(entry))}`;
  };
  const lines = page.rows.map(line);
  const isElsewhere = !page.rows.some(isOwn);
  return [
    ...chunks(lines, ROWS_PER_TEXT).map((some) => text(...some)),
    isElsewhere && lines.length > 0 && divider(),
    isElsewhere && text(page.own ? line(page.own) : absent),
  ];
}

function body(style: Style, view: LeaderboardView): (Part | Nothing)[] {
  if (view.tab === "daily") {
    return [
      text(heading(style, "📅", say(style, "leaderboard.tab-daily"))),
      ...table(
        style,
        view,
        view.page,
        (entry) => dailyScore(style, entry),
        say(style, "leaderboard.daily-absent"),
      ),
      text(small(say(style, "leaderboard.daily-key", { time: relative(view.nextAt) }))),
    ];
  }
  const absent = view.rated ? say(style, "leaderboard.absent") : say(style, "leaderboard.unrated");
  return [
    text(heading(style, "🏆", say(style, "leaderboard.title"))),
    ...table(style, view, view.page, duelScore, absent),
    view.page.rows.length > 0 && text(small(say(style, "leaderboard.key", { count: SETTLED_AFTER }))),
  ];
}

export function leaderboardCard(style: Style, view: LeaderboardView): PrivateScreen {
  const { tab, page } = view;
  const { number, hasNext } = page;
  return privateScreen("win", [
    ...body(style, view),
    (number > 0 || hasNext) &&
      row(
        button(
          say(style, "button.previous"),
          formatId("page", { tab, page: Math.max(0, number - 1), way: "back" }),
          "plain",
          number > 0,
        ),
        button(
          say(style, "button.next"),
          formatId("page", { tab, page: number + 1, way: "on" }),
          "plain",
          hasNext,
        ),
      ),
    row(
      ...LEADERBOARD_TABS.map((each) =>
        button(
          say(style, `leaderboard.tab-${each}`),
          formatId("tab", { tab: each }),
          each === tab ? "main" : "plain",
        ),
      ),
    ),
  ]);
}
