import type { LeaderboardView, Standing } from "../../../game/views/standings.ts";
import { LEADERBOARD_TABS, RANKED_AFTER, type Style } from "../../../game/terms.ts";
import { DAY } from "../../../game/time.ts";
import { formatId } from "../../ids.ts";
import {
  button,
  divider,
  type Nothing,
  type Part,
  type PrivateScreen,
  privateScreen,
  row,
  text,
} from "../../parts.ts";
import { say } from "../../text/say.ts";
import { pageButtons } from "../common/paging.ts";
import { heading, moment, sentences, small } from "../common/phrases.ts";
import { dailyLine, duelLine, inTexts, isOfHunts, tierNote } from "./standing-lines.ts";

type DuelsView = Extract<LeaderboardView, { tab: "duels" }>;
type DailyView = Exclude<LeaderboardView, DuelsView>;

/** What the viewer is told under a page that lacks their row. */
function aboutViewer({ page, viewer }: LeaderboardView, ...lines: (string | Nothing)[]): (Part | Nothing)[] {
  if (page.rows.some(({ player }) => player.id === viewer.id)) return [];
  return [page.rows.length > 0 && divider(), text(...lines)];
}

function duels(style: Style, view: DuelsView): (Part | Nothing)[] {
  const {
    page: { rows, own },
    viewer,
    rated,
  } = view;
  const line = (standing: Standing): string => duelLine(style, standing, viewer);
  const provisional = rows.filter(({ rank }) => rank === undefined);
  return [
    text(
      heading(style, "🏆", say(style, "leaderboard.title")),
      small(rows.length > 0 && say(style, "leaderboard.key")),
    ),
    ...inTexts(rows.filter(({ rank }) => rank !== undefined).map(line)),
    provisional.length > 0 &&
      text(
        say(style, "leaderboard.provisional"),
        small(say(style, "leaderboard.provisional-key", { count: RANKED_AFTER })),
      ),
    ...inTexts(provisional.map(line)),
    ...(own
      ? aboutViewer(view, line(own), tierNote(style, own))
      : aboutViewer(view, say(style, rated ? "leaderboard.absent" : "leaderboard.unrated"))),
  ];
}

function ownAttempt(style: Style, { tab, page, viewer, unranked }: DailyView): string {
  if (page.own) return dailyLine(style, page.own, viewer);
  if (unranked) return say(style, "daily.unranked", { why: unranked });
  if (tab === "daily") return say(style, "leaderboard.daily-absent");
  return say(style, page.rows.length > 0 ? "leaderboard.yesterday-absent" : "leaderboard.yesterday-empty");
}

function dailies(style: Style, view: DailyView): (Part | Nothing)[] {
  const { tab, page, viewer, day, nextAt } = view;
  const isHunt = isOfHunts(page.rows);
  const title = isHunt
    ? say(style, "hunt.daily-title", { day: day * DAY })
    : say(style, tab === "daily" ? "puzzle.daily" : "recap.title");
  const key = sentences(
    say(style, isHunt ? "leaderboard.hunt-key" : "leaderboard.puzzle-key"),
    tab === "daily" && say(style, "daily.next", { time: moment(nextAt) }),
  );
  return [
    text(heading(style, "📅", title)),
    ...inTexts(page.rows.map((entry) => dailyLine(style, entry, viewer))),
    ...aboutViewer(view, ownAttempt(style, view)),
    text(small(key)),
  ];
}

export function leaderboardCard(style: Style, view: LeaderboardView): PrivateScreen {
  const { tab, page } = view;
  return privateScreen("win", [
    ...(view.tab === "duels" ? duels(style, view) : dailies(style, view)),
    pageButtons(style, page, (to, way) => formatId("page", { tab, page: to, way })),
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
