import type { Style } from "../../../game/terms.ts";
import { list, say } from "../../text/say.ts";
import { small, withIcon } from "../common/phrases.ts";

/** Fewer games than this show no trend, and nor does a change of fewer points between their halves. */
const TREND = { games: 4, points: 5 };

const meanOf = (skills: readonly number[]): number =>
  skills.reduce((sum, skill) => sum + skill) / skills.length;

function trendOf(skills: readonly number[]): "rising" | "falling" | "steady" | "none" {
  if (skills.length < TREND.games) return "none";
  const half = Math.floor(skills.length / 2);
  const change = meanOf(skills.slice(-half)) - meanOf(skills.slice(0, half));
  return Math.abs(change) < TREND.points ? "steady" : change > 0 ? "rising" : "falling";
}

/** For a record card. `skills` are those of the player's latest games, oldest first. */
export function skillLines(style: Style, skills: readonly number[]): (string | undefined)[] {
  if (skills.length === 0) return [];
  const trend = trendOf(skills);
  const figures = { mean: Math.round(meanOf(skills)), count: skills.length, trend };
  return [
    withIcon(style, trend === "falling" ? "📉" : "📈", say(style, "skill.trend", figures)),
    small(skills.length > 1 && say(style, "skill.games", { skills: list(style, skills.map(String)) })),
  ];
}
