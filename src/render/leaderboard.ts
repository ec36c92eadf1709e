import type { DailyStanding, LeaderboardView, Page, Ranked, Standing } from "../game/standings.ts";
import { LEADERBOARD_TABS, type LeaderboardTab, SETTLED_AFTER } from "../game/terms.ts";
import { formatId } from "./ids.ts";
import { playerName } from "./names.ts";
import {
  button,
  divider,
  type Nothing,
  type Part,
  type PrivateScreen,
  privateScreen,
  row,
  text,
} from "./parts.ts";
import { chunks, counted, dotted, heading, relative, small } from "./phrases.ts";

const TAB_LABELS: Readonly<Record<LeaderboardTab, string>> = { duels: "Duels", daily: "Today's hunt" };
const MEDALS = ["🥇", "🥈", "🥉"];

// A name may be 32 emoji, and one text draws at most 199.
const ROWS_PER_TEXT = 5;

function duelScore({ rating, provisional, played, won }: Standing): string {
  return dotted(`**${rating}**${provisional ? "?" : ""}`, `${won}–${played - won}`);
}

function dailyScore({ won, shots, hits }: DailyStanding): string {
  return won ? `**${shots}** missiles` : `${counted(hits, "hit")}, not won`;
}

function table<Row extends Ranked>(
  view: LeaderboardView,
  page: Page<Row>,
  score: (row: Row) => string,
  absent: string,
): (Part | Nothing)[] {
  const isOwn = ({ player }: Row): boolean => player.id === view.viewer.id;
  const line = (entry: Row): string => {
    const place = (view.theme === "emoji" && MEDALS[entry.rank - 1]) || `**#${entry.rank}**`;
    const name = isOwn(entry) ? `**${playerName(entry.player)}** (you)` : playerName(entry.player);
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

function body(view: LeaderboardView): (Part | Nothing)[] {
  if (view.tab === "daily") {
    return [
      text(heading(view.theme, "📅", "Today's hunt")),
      ...table(
        view,
        view.page,
        dailyScore,
        "You have not finished today's hunt. Play it with `/battleship daily`.",
      ),
      text(small(`Fewest missiles first. The next hunt opens ${relative(view.nextAt)}.`)),
    ];
  }
  const absent = view.rated
    ? "You have no rating here yet. Finish a `/battleship challenge` to get one."
    : "Duels are rated only in servers that have added the bot.";
  return [
    text(heading(view.theme, "🏆", "Leaderboard")),
    ...table(view, view.page, duelScore, absent),
    view.page.rows.length > 0 &&
      text(
        small(
          `Rating · won–lost. A rating from fewer than ${SETTLED_AFTER} duels is provisional, and marked "?".`,
        ),
      ),
  ];
}

export function leaderboardCard(view: LeaderboardView): PrivateScreen {
  const { tab, page } = view;
  const { number, hasNext } = page;
  return privateScreen("win", [
    ...body(view),
    (number > 0 || hasNext) &&
      row(
        button(
          "Previous",
          formatId("page", { tab, page: Math.max(0, number - 1), way: "back" }),
          "plain",
          number > 0,
        ),
        button("Next", formatId("page", { tab, page: number + 1, way: "on" }), "plain", hasNext),
      ),
    row(
      ...LEADERBOARD_TABS.map((each) =>
        button(TAB_LABELS[each], formatId("tab", { tab: each }), each === tab ? "main" : "plain"),
      ),
    ),
  ]);
}
