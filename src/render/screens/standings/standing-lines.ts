import { bold } from "@discordjs/builders";
import type { DailyStanding, Standing } from "../../../game/views/standings.ts";
import type { SeasonStanding } from "../../../game/views/seasons.ts";
import { IDLE_AFTER, type Player, RANKED_AFTER, type Style } from "../../../game/terms.ts";
import { DAY } from "../../../game/time.ts";
import { hasEmoji } from "../../grids/symbols.ts";
import { formatId } from "../../ids.ts";
import { playerName } from "../../names.ts";
import { type Button, button, type Part, text } from "../../parts.ts";
import { say } from "../../text/say.ts";
import { chunks, dotted, duration, MEDALS, small, withIcon } from "../common/phrases.ts";

// A name may be 32 emoji, and one text draws at most 199.
const ROWS_PER_TEXT = 5;
/** In px, so that a long name leaves room for its score. */
const NAME_ROOM = 130;

export function inTexts(lines: readonly string[]): (Part | undefined)[] {
  return chunks(lines, ROWS_PER_TEXT).map((some) => text(...some));
}

function place(style: Style, rank: number, mayHaveMedal: boolean): string {
  return (mayHaveMedal && hasEmoji(style) && MEDALS[rank - 1]) || `**#${rank}**`;
}

function nameOf(style: Style, player: Player, viewer: Player | undefined, room = NAME_ROOM): string {
  const name = playerName(player, room);
  return player.id === viewer?.id ? say(style, "leaderboard.you", { name }) : name;
}

function scoreOf(style: Style, entry: DailyStanding): string {
  if ("shots" in entry)
    return entry.won
      ? say(style, "leaderboard.daily-won", { count: entry.shots })
      : say(style, "leaderboard.daily-lost", { count: entry.hits });
  const { won, seconds, sparesUsed, sunk } = entry;
  if (!won) return say(style, "leaderboard.unsolved", { count: sunk });
  return dotted(
    bold(duration(style, seconds)),
    sparesUsed > 0 && say(style, "leaderboard.spares", { count: sparesUsed }),
  );
}

export function dailyLine(style: Style, entry: DailyStanding, viewer?: Player): string {
  return `${place(style, entry.rank, entry.won)} ${dotted(nameOf(style, entry.player, viewer), scoreOf(style, entry))}`;
}

/** Whether a table is of a day on which the daily was still a hunt. */
export function isOfHunts(rows: readonly DailyStanding[]): boolean {
  return rows.some((entry) => "shots" in entry);
}

export function playDailyButton(style: Style): Button {
  return button(say(style, "button.play-daily"), formatId("start", { request: { mode: "daily" } }), "main");
}

export function seasonLine(style: Style, { rank, player, points }: SeasonStanding, viewer?: Player): string {
  const name = nameOf(style, player, viewer);
  return `${place(style, rank, true)} ${dotted(name, say(style, "season.points", { points }))}`;
}

export function duelLine(style: Style, standing: Standing, viewer?: Player): string {
  const { rank, tier, player, rating, played, won } = standing;
  const points = `**${rating}**${tier === "provisional" ? "?" : ""}`;
  const line = dotted(nameOf(style, player, viewer, Infinity), points, `${won}–${played - won}`);
  return rank === undefined ? line : `${place(style, rank, true)} ${line}`;
}

/** Why a rating has no rank, if it has none. */
export function tierNote(style: Style, { tier }: Standing): string | undefined {
  if (tier === "provisional") return small(say(style, "tier.provisional", { count: RANKED_AFTER }));
  if (tier === "idle") return small(say(style, "tier.idle", { days: IDLE_AFTER / DAY }));
  return small(tier === "unranked" && say(style, "tier.unranked"));
}

export function ratingLine(style: Style, { rating, rank }: Standing): string {
  const words =
    rank === undefined
      ? say(style, "stats.rating", { rating })
      : say(style, "stats.standing", { rating, rank });
  return withIcon(style, "🏅", words);
}
