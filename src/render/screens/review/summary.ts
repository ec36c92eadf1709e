import { cellName } from "../../../game/board/grid.ts";
import {
  firedFromMemory,
  GOOD_SKILL,
  type Hiding,
  type Highlight,
  highlightsOf,
  type Review,
  type Reviewed,
  type ReviewView,
  type SkillAndLuck,
  type SummaryPage,
} from "../../../game/views/review.ts";
import type { Style } from "../../../game/terms.ts";
import { hasEmoji } from "../../grids/symbols.ts";
import { type Nothing, type Part, text } from "../../parts.ts";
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

function scoreLines(style: Style, side: Reviewed, score: SkillAndLuck): (string | undefined)[] {
  const { skill } = score;
  const luck = Number(score.luck.toFixed(1));
  const filled = Math.round((BAR_LENGTH * skill) / 100);
  const bar = hasEmoji(style) ? ` ${"🟩".repeat(filled)}${"⬛".repeat(BAR_LENGTH - filled)}` : "";
  const fortune = Math.abs(luck) < EVEN_LUCK ? "even" : luck > 0 ? "lucky" : "unlucky";
  const shots = say(style, "review.shots", { ...playerOf(side), count: side.shots.length });
  const recall = side.recall && withIcon(style, "🧠", say(style, `recall.${side.recall}`));
  if (firedFromMemory(side)) return [shots, recall];
  return [
    shots,
    say(style, "review.skill", { skill }) + bar,
    recall ?? say(style, "review.luck", { sign: signOf(luck), luck: Math.abs(luck), fortune }),
  ];
}

function hidingPart(style: Style, side: Reviewed, { grade, shots, usual, safest }: Hiding): Part | undefined {
  const figures = { shots: Math.round(shots), usual: Math.round(usual), ship: safest.name };
  return text(
    say(style, "review.hiding", { ...playerOf(side), grade }),
    small(say(style, "review.hiding-shots", figures)),
  );
}

/** How well a fleet would hide from a stranger is beside the point once the admiral has learnt it. */
function knownFleetPart(style: Style, side: Reviewed): Part | undefined {
  return text(
    say(style, "review.hiding", { ...playerOf(side), grade: "known" }),
    withIcon(style, "💡", say(style, "review.shuffle")),
  );
}

function lessonLines(style: Style, review: Review): (string | Nothing)[] {
  // The lesser costly choices are left to the pages that follow.
  const highlights = highlightsOf(review).filter(({ kind }) => kind !== "costly");
  const isFlawless = review.costliest.length === 0 && review.skill >= GOOD_SKILL;
  return [
    small(say(style, "review.promised", { expected: review.expectedHits, hits: review.hits })),
    ...highlights.map(({ kind, moment }) =>
      withIcon(
        style,
        HIGHLIGHT_ICONS[kind],
        say(style, "review.highlight", { kind, cell: cellName(moment.shot.cell) }),
      ),
    ),
    isFlawless && withIcon(style, "✨", say(style, "review.no-costly")),
  ];
}

export function summaryParts(
  style: Style,
  { subject, review }: ReviewView,
  { opponent, hiding }: SummaryPage,
): (Part | undefined)[] {
  const isFleetKnown = opponent && firedFromMemory(opponent);
  return [
    text(heading(style, "🔍", say(style, "review.title")), small(say(style, "review.skill-scale"))),
    text(
      ...scoreLines(style, subject, review),
      ...(firedFromMemory(subject) ? [] : lessonLines(style, review)),
    ),
    opponent && text(...scoreLines(style, opponent, opponent.score)),
    isFleetKnown ? knownFleetPart(style, subject) : hiding && hidingPart(style, subject, hiding),
  ];
}
