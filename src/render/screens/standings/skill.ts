import type { Style } from "../../../game/terms.ts";
import type { SkillTrend, TrendKind } from "../../../game/views/review.ts";
import { say } from "../../text/say.ts";
import { dotted, small, withIcon } from "../common/phrases.ts";

/** Fewer games than this show no trend, and nor does a change of fewer points between their halves. */
const TREND = { games: 4, points: 5 };
/** As many as a phone has room for. */
const OTHER_KINDS = 2;

const meanOf = (skills: readonly number[]): number =>
  skills.reduce((sum, skill) => sum + skill) / skills.length;

function trendOf(skills: readonly number[]): "rising" | "falling" | "steady" | "none" {
  if (skills.length < TREND.games) return "none";
  const half = Math.floor(skills.length / 2);
  const change = meanOf(skills.slice(-half)) - meanOf(skills.slice(0, half));
  return Math.abs(change) < TREND.points ? "steady" : change > 0 ? "rising" : "falling";
}

function kindName(style: Style, { rules, isSalvo }: TrendKind): string {
  const name = say(style, "skill.kind", { rules });
  return isSalvo ? say(style, "skill.salvo", { kind: name }) : name;
}

/** For a record card: the first kind of game in full, and the mean of each of the others. */
export function skillLines(style: Style, [latest, ...others]: readonly SkillTrend[]): (string | undefined)[] {
  if (!latest) return [];
  const { kind, skills } = latest;
  // Games of unknown kinds may differ in their rules alone.
  const trend = kind ? trendOf(skills) : "none";
  const figures = { mean: Math.round(meanOf(skills)), count: skills.length, trend };
  const means = others
    .flatMap((other) =>
      other.kind ? `${kindName(style, other.kind)} ${Math.round(meanOf(other.skills))}` : [],
    )
    .slice(0, OTHER_KINDS);
  return [
    withIcon(style, trend === "falling" ? "📉" : "📈", say(style, "skill.trend", figures)),
    small(
      dotted(
        kind && say(style, "skill.games", { kind: kindName(style, kind), skills: skills.join(" ") }),
        ...means,
      ),
    ),
  ];
}
