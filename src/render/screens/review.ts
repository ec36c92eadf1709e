import { byCell, cellName } from "../../game/grid.ts";
import type { Moment, Review } from "../../game/review.ts";
import type { Style } from "../../game/terms.ts";
import type { ReviewView } from "../../game/views.ts";
import { paint } from "../grids/paint.ts";
import { alphabetOf, GLYPHS, hasEmoji, HEAT, inline } from "../grids/symbols.ts";
import { formatId } from "../ids.ts";
import { button, type Part, type PrivateScreen, privateScreen, row, text } from "../parts.ts";
import { type Sea, seaOf } from "../sea.ts";
import { say } from "../text/say.ts";
import { dotted, heading, signOf, small, withIcon } from "./phrases.ts";

const BAR_LENGTH = 10;

// Under this many hits either way, luck is not worth a name.
const EVEN_LUCK = 1;

interface Highlight {
  readonly icon: string;
  readonly kind: "luckiest" | "costliest" | "costly";
  readonly moment: Moment;
}

function highlights({ luckiest, costliest }: Review): Highlight[] {
  return [
    ...(luckiest ? [{ icon: "🍀", kind: "luckiest" as const, moment: luckiest }] : []),
    ...costliest.map((moment, index): Highlight => ({
      icon: "🔻",
      kind: index === 0 ? "costliest" : "costly",
      moment,
    })),
  ];
}

function heatMap({ chart, chances, best, bestChance, shot }: Moment): Sea {
  const shares = byCell<number>();
  for (const [cell, chance] of chances) shares[cell] = chance / bestChance;
  return { ...seaOf(chart, { latest: [], chosen: [shot.cell] }), heat: { shares, best } };
}

function summary(style: Style, { review, shots }: ReviewView): (Part | undefined)[] {
  const { skill, hits, expectedHits } = review;
  const luck = Number(review.luck.toFixed(1));
  const filled = Math.round((BAR_LENGTH * skill) / 100);
  const bar = hasEmoji(style) ? "🟩".repeat(filled) + "⬛".repeat(BAR_LENGTH - filled) : undefined;
  const fortune = Math.abs(luck) < EVEN_LUCK ? "even" : luck > 0 ? "lucky" : "unlucky";
  return [
    text(
      heading(style, "🔍", say(style, "review.title")),
      small(say(style, "review.basis", { count: shots.length })),
    ),
    text(
      say(style, "review.skill", { skill: Math.round(skill) }),
      bar,
      small(say(style, "review.skill-scale")),
    ),
    text(
      say(style, "review.luck", { sign: signOf(luck), luck: Math.abs(luck), fortune }),
      small(say(style, "review.promised", { expected: expectedHits, hits })),
    ),
    text(
      ...highlights(review).map(({ icon, kind, moment }) =>
        withIcon(
          style,
          icon,
          say(style, "review.highlight", { kind, number: moment.number, cell: cellName(moment.shot.cell) }),
        ),
      ),
      review.costliest.length === 0 && withIcon(style, "✨", say(style, "review.no-costly")),
    ),
  ];
}

function detail(style: Style, { icon, kind, moment }: Highlight): (Part | undefined)[] {
  const { number, shot, chance, best, bestChance } = moment;
  const heat = HEAT[alphabetOf(style)];
  return [
    text(heading(style, icon, say(style, "review.moment", { kind, number }))),
    text(paint(style, heatMap(moment))),
    text(
      say(style, "review.fired", { cell: cellName(shot.cell), chance, result: shot.result }),
      best === shot.cell
        ? say(style, "review.was-best")
        : say(style, "review.best", { cell: cellName(best), chance: bestChance }),
      small(
        dotted(
          `${inline(style, GLYPHS[alphabetOf(style)].best)} ${say(style, "review.key-best")}`,
          best !== shot.cell &&
            `${inline(style, !hasEmoji(style) ? "[ ]" : GLYPHS.emoji.aim)} ${say(style, "review.key-yours")}`,
          `${inline(style, heat.join(""))} ${say(style, "review.key-heat")}`,
        ),
      ),
    ),
  ];
}

/** Step 0 is the summary, and each later one a moment worth a second look. */
export function reviewCard(style: Style, view: ReviewView, wanted: number): PrivateScreen {
  const all = highlights(view.review);
  const step = Math.min(wanted, all.length);
  const highlight = all[step - 1];
  const to = (other: number): string => formatId("moment", { game: view.gameId, step: other });
  return privateScreen("calm", [
    ...(highlight ? detail(style, highlight) : summary(style, view)),
    all.length > 0 &&
      row(
        button(say(style, "button.previous"), to(Math.max(0, step - 1)), "plain", step > 0),
        button(say(style, "button.next"), to(step + 1), "main", step < all.length),
      ),
  ]);
}
