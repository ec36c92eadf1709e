import { cellName } from "../../../game/board/grid.ts";
import {
  type Hiding,
  type Highlight,
  highlightsOf,
  type Reviewed,
  type ReviewView,
  type SkillAndLuck,
  type SummaryPage,
} from "../../../game/views/review.ts";
import type { Style } from "../../../game/terms.ts";
import { hasEmoji } from "../../grids/symbols.ts";
import { type Part, text } from "../../parts.ts";
import { say } from "../../text/say.ts";
import { commanderAs } from "../../text/subjects.ts";
import { withShortName } from "../common/fit.ts";
import { heading, signOf, small, withIcon } from "../common/phrases.ts";

const BAR_LENGTH = 5;
/** Under this many hits either way, luck is not worth a name. */
const EVEN_LUCK = 1;
/** In px. */
const NAME_WIDTH = 120;

const HIGHLIGHT_ICONS: Readonly<Record<Highlight["kind"], string>> = {
  luckiest: "🍀",
  costliest: "🔻",
  costly: "🔻",
};

export function playerOf({ commander, isReader }: Reviewed): Record<"player" | "playerName", string> {
  return commanderAs("player", withShortName(commander, NAME_WIDTH), isReader);
}

function scoreLines(style: Style, side: Reviewed, score: SkillAndLuck): string[] {
  const { skill } = score;
  const luck = Number(score.luck.toFixed(1));
  const filled = Math.round((BAR_LENGTH * skill) / 100);
  const bar = hasEmoji(style) ? ` ${"🟩".repeat(filled)}${"⬛".repeat(BAR_LENGTH - filled)}` : "";
  const fortune = Math.abs(luck) < EVEN_LUCK ? "even" : luck > 0 ? "lucky" : "unlucky";
  return [
    say(style, "review.shots", { ...playerOf(side), count: side.shots.length }),
    say(style, "review.skill", { skill }) + bar,
    say(style, "review.luck", { sign: signOf(luck), luck: Math.abs(luck), fortune }),
  ];
}

function hidingPart(style: Style, side: Reviewed, { grade, shots, usual, safest }: Hiding): Part | undefined {
  const figures = { shots: Math.round(shots), usual: Math.round(usual), ship: safest.name };
  return text(
    say(style, "review.hiding", { ...playerOf(side), grade }),
    small(say(style, "review.hiding-shots", figures)),
  );
}

export function summaryParts(
  style: Style,
  { subject, review }: ReviewView,
  { opponent, hiding }: SummaryPage,
): (Part | undefined)[] {
  // The lesser costly choices are left to the pages that follow.
  const highlights = highlightsOf(review).filter(({ kind }) => kind !== "costly");
  return [
    text(heading(style, "🔍", say(style, "review.title")), small(say(style, "review.skill-scale"))),
    text(
      ...scoreLines(style, subject, review),
      small(say(style, "review.promised", { expected: review.expectedHits, hits: review.hits })),
      ...highlights.map(({ kind, moment }) =>
        withIcon(
          style,
          HIGHLIGHT_ICONS[kind],
          say(style, "review.highlight", { kind, cell: cellName(moment.shot.cell) }),
        ),
      ),
      review.costliest.length === 0 && withIcon(style, "✨", say(style, "review.no-costly")),
    ),
    opponent && text(...scoreLines(style, opponent, opponent.score)),
    hiding && hidingPart(style, subject, hiding),
  ];
}
