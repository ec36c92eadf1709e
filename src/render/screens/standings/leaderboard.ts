import { withLookalikes } from "../../../game/views/names.ts";
import type { LeaderboardView } from "../../../game/views/standings.ts";
import { type LeaderboardTab, type Player, RANKED_AFTER, type Style } from "../../../game/terms.ts";
import { DAY } from "../../../game/time.ts";
import { formatId } from "../../ids.ts";
import { playerName } from "../../names.ts";
import {
  type Button,
  button,
  divider,
  type Nothing,
  type Part,
  type PrivateScreen,
  privateScreen,
  type PublicScreen,
  publicScreen,
  row,
  text,
} from "../../parts.ts";
import { say } from "../../text/say.ts";
import { pageButtons } from "../common/paging.ts";
import { dateAndTime, heading, moment, sentences, small } from "../common/phrases.ts";
import { dailyLine, duelLine, inTexts, isOfHunts, seasonLine, tierNote } from "./standing-lines.ts";

type ViewOf<Tab extends LeaderboardTab> = LeaderboardView & { readonly tab: Tab };

interface TableParts {
  readonly rows: readonly (Part | Nothing)[];
  /** What the viewer is told under a page that lacks their row. */
  readonly own: readonly (string | Nothing)[];
  readonly key?: string | Nothing;
}

function season(style: Style, view: ViewOf<"season" | "last-season">, viewer?: Player): TableParts {
  const { tab, page, endsAt, isUnranked } = view;
  const isEmpty = page.rows.length === 0;
  const absent = say(style, `season.${tab === "season" ? "" : "last-"}${isEmpty ? "empty" : "absent"}`);
  return {
    rows: [
      text(heading(style, "🏆", say(style, "season.title", { season: view.season * DAY }))),
      ...inTexts(page.rows.map((standing) => seasonLine(style, standing, viewer))),
    ],
    own: [page.own ? seasonLine(style, page.own, viewer) : isUnranked ? say(style, "tier.unranked") : absent],
    key: tab === "season" && say(style, "season.ends", { time: dateAndTime(endsAt) }),
  };
}

function duels(
  style: Style,
  { page: { rows, own }, isInServer }: ViewOf<"duels">,
  viewer?: Player,
): TableParts {
  const lines = (isRanked: boolean): string[] =>
    rows
      .filter(({ rank }) => isRanked === (rank !== undefined))
      .map((standing) => duelLine(style, standing, viewer));
  const provisional = lines(false);
  return {
    rows: [
      text(
        heading(style, "🏆", say(style, "leaderboard.title")),
        small(rows.length > 0 && say(style, "leaderboard.key")),
      ),
      ...inTexts(lines(true)),
      provisional.length > 0 &&
        text(
          say(style, "leaderboard.provisional"),
          small(say(style, "leaderboard.provisional-key", { count: RANKED_AFTER })),
        ),
      ...inTexts(provisional),
    ],
    own: own
      ? [duelLine(style, own, viewer), tierNote(style, own)]
      : [say(style, isInServer ? "leaderboard.absent" : "leaderboard.unrated")],
  };
}

function ownAttempt(style: Style, { tab, page, viewer, unranked }: ViewOf<"daily" | "yesterday">): string {
  if (page.own) return dailyLine(style, page.own, viewer);
  if (unranked) return say(style, "daily.unranked", { why: unranked });
  if (tab === "daily") return say(style, "leaderboard.daily-absent");
  return say(style, page.rows.length > 0 ? "leaderboard.yesterday-absent" : "leaderboard.yesterday-empty");
}

function dailies(style: Style, view: ViewOf<"daily" | "yesterday">, viewer?: Player): TableParts {
  const { tab, page, day, nextAt } = view;
  const isHunt = isOfHunts(page.rows);
  const title = isHunt
    ? say(style, "hunt.daily-title", { day: day * DAY })
    : say(style, tab === "daily" ? "puzzle.daily" : "recap.title");
  return {
    rows: [
      text(heading(style, "📅", title)),
      ...inTexts(page.rows.map((entry) => dailyLine(style, entry, viewer))),
    ],
    own: [ownAttempt(style, view)],
    key: sentences(
      say(style, isHunt ? "leaderboard.hunt-key" : "leaderboard.puzzle-key"),
      tab === "daily" && say(style, "daily.next", { time: moment(nextAt) }),
    ),
  };
}

/** The row of `viewer` says that it is theirs. */
function tableOf(style: Style, view: LeaderboardView, viewer?: Player): TableParts {
  if (view.tab === "duels") return duels(style, view, viewer);
  return "season" in view ? season(style, view, viewer) : dailies(style, view, viewer);
}

export function leaderboardCard(style: Style, view: LeaderboardView): PrivateScreen {
  const { tab, page, viewer, isInServer } = view;
  const { rows, own, key } = tableOf(style, view, viewer);
  const isListed = page.rows.some(({ player }) => player.id === viewer.id);
  const tabButton = (each: LeaderboardTab): Button =>
    button(
      say(style, `leaderboard.tab-${each}`),
      formatId("tab", { tab: each }),
      each === tab ? "main" : "plain",
    );
  const isSeason = "season" in view;
  return privateScreen("win", [
    ...rows,
    !isListed && page.rows.length > 0 && divider(),
    !isListed && text(...own),
    text(small(key)),
    pageButtons(style, page, (to, way) => formatId("page", { tab, page: to, way })),
    isSeason && row(tabButton("last-season"), button(say(style, "button.points"), formatId("points", {}))),
    row(
      isInServer && tabButton("season"),
      ...(["duels", "daily", "yesterday"] as const).map(tabButton),
      // On every tab, or a double tap on one would find Share where the tab was.
      button(say(style, "button.share"), formatId("shareTable", { tab }), "plain", page.rows.length > 0),
    ),
  ]);
}

export function sharedTable(style: Style, view: LeaderboardView): PublicScreen {
  const { rows, key } = tableOf(style, view);
  const [sharer] = withLookalikes(
    [view.viewer],
    view.page.rows.map(({ player }) => player),
  );
  return publicScreen("win", [
    ...rows,
    text(small(key), small(say(style, "stats.shared-by", { name: playerName(sharer!) }))),
    row(button(say(style, "button.leaderboard"), formatId("tab", { tab: view.tab }))),
  ]);
}
