import type { DailyStanding, Standing } from "../../../game/views/standings.ts";
import { IDLE_AFTER, type Player, RANKED_AFTER, type Style } from "../../../game/terms.ts";
import { DAY } from "../../../game/time.ts";
import { hasEmoji } from "../../grids/symbols.ts";
import { playerName } from "../../names.ts";
import { type Part, text } from "../../parts.ts";
import { say } from "../../text/say.ts";
import { chunks, dotted, small, withIcon } from "../common/phrases.ts";

const MEDALS = ["🥇", "🥈", "🥉"];

// A name may be 32 emoji, and one text draws at most 199.
const ROWS_PER_TEXT = 5;

export function inTexts(lines: readonly string[]): (Part | undefined)[] {
  return chunks(lines, ROWS_PER_TEXT).map((some) => text(...some));
}

function place(style: Style, rank: number, mayHaveMedal: boolean): string {
  return (mayHaveMedal && hasEmoji(style) && MEDALS[rank - 1]) || `**#${rank}**`;
}

function nameOf(style: Style, player: Player, viewer: Player | undefined): string {
  const name = playerName(player);
  return player.id === viewer?.id ? say(style, "leaderboard.you", { name }) : name;
}

export function dailyLine(style: Style, entry: DailyStanding, viewer?: Player): string {
  const { rank, player, won, shots, hits } = entry;
  const score = won
    ? say(style, "leaderboard.daily-won", { count: shots })
    : say(style, "leaderboard.daily-lost", { count: hits });
  return `${place(style, rank, won)} ${dotted(nameOf(style, player, viewer), score)}`;
}

export function duelLine(style: Style, standing: Standing, viewer: Player): string {
  const { rank, tier, player, rating, played, won } = standing;
  const points = `**${rating}**${tier === "provisional" ? "?" : ""}`;
  const line = dotted(nameOf(style, player, viewer), points, `${won}–${played - won}`);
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
