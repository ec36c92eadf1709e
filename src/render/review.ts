import { type Cell, cellName } from "../game/grid.ts";
import type { Moment, Review } from "../game/review.ts";
import type { Theme } from "../game/terms.ts";
import type { ReviewView } from "../game/views.ts";
import { drawGrid } from "./grid.ts";
import { formatId } from "./ids.ts";
import { button, type Part, type PrivateScreen, privateScreen, row, text } from "./parts.ts";
import { counted, dotted, heading, percent, small, withIcon } from "./phrases.ts";
import { GLYPHS, inline } from "./symbols.ts";

/** From the least likely cell to the most. */
const HEAT: Readonly<Record<Theme, readonly string[]>> = {
  emoji: ["🟦", "🟩", "🟨", "🟧", "🟥"],
  text: [".", "1", "2", "3", "4", "5", "6", "7", "8", "9"],
};
const BEST: Readonly<Record<Theme, string>> = { emoji: "⭐", text: "*" };

const BAR_LENGTH = 10;

// Under this many hits either way, luck is not worth a name.
const EVEN_LUCK = 1;

interface Highlight {
  readonly icon: string;
  readonly title: string;
  readonly moment: Moment;
}

function highlights({ luckiest, costliest }: Review): Highlight[] {
  return [
    ...(luckiest ? [{ icon: "🍀", title: "Luckiest hit", moment: luckiest }] : []),
    ...costliest.map((moment, index) => ({
      icon: "🔻",
      title: index === 0 ? "Costliest choice" : "Costly choice",
      moment,
    })),
  ];
}

function heatMap(theme: Theme, { chart, chances, best, bestChance, shot }: Moment): string {
  const heat = HEAT[theme];
  const symbolAt = (cell: Cell): string => {
    const mark = chart.marks[cell];
    if (mark) return GLYPHS[theme][mark];
    if (cell === best) return BEST[theme];
    if (cell === shot.cell && theme === "emoji") return GLYPHS.emoji.aim;
    const share = (chances.get(cell) ?? 0) / bestChance;
    return heat[Math.min(heat.length - 1, Math.floor(share * heat.length))] ?? GLYPHS[theme].water;
  };
  return drawGrid(theme, { size: chart.rules.size, symbolAt, focus: shot.cell });
}

function summary({ theme, review, shots }: ReviewView): (Part | undefined)[] {
  const { skill, hits, expectedHits } = review;
  const luck = Number(review.luck.toFixed(1));
  const filled = Math.round((BAR_LENGTH * skill) / 100);
  const bar = theme === "emoji" ? "🟩".repeat(filled) + "⬛".repeat(BAR_LENGTH - filled) : undefined;
  const fortune = Math.abs(luck) < EVEN_LUCK ? "about even" : luck > 0 ? "lucky" : "unlucky";
  return [
    text(
      heading(theme, "🔍", "Game review"),
      small(`Your ${counted(shots.length, "shot")}, judged by what could be known before each.`),
    ),
    text(
      `**Skill: ${Math.round(skill)}** of 100`,
      bar,
      small("0 is firing at random; 100 is choosing as well as the Admiral."),
    ),
    text(
      `**Luck: ${luck < 0 ? "−" : "+"}${Math.abs(luck).toFixed(1)} hits**, ${fortune}`,
      small(`The cells that you picked promised ${expectedHits.toFixed(1)} hits, and you got ${hits}.`),
    ),
    text(
      ...highlights(review).map(({ icon, title, moment }) =>
        withIcon(theme, icon, `${title}: shot ${moment.number} at ${cellName(moment.shot.cell)}`),
      ),
      review.costliest.length === 0 && withIcon(theme, "✨", "No costly choices."),
    ),
  ];
}

function detail(theme: Theme, { icon, title, moment }: Highlight): (Part | undefined)[] {
  const { number, shot, chance, best, bestChance } = moment;
  const heat = HEAT[theme];
  return [
    text(heading(theme, icon, `${title}: shot ${number}`)),
    text(heatMap(theme, moment)),
    text(
      `You fired at **${cellName(shot.cell)}**, a ${percent(chance)} chance, and ${shot.result === "miss" ? "missed" : "hit"}.`,
      best === shot.cell
        ? "It was the best cell."
        : `The best cell was **${cellName(best)}**, at ${percent(bestChance)}.`,
      small(
        dotted(
          `${inline(theme, BEST[theme])} best`,
          best !== shot.cell && `${inline(theme, theme === "text" ? "[ ]" : GLYPHS.emoji.aim)} yours`,
          `${inline(theme, heat.join(""))} unlikely to likely`,
        ),
      ),
    ),
  ];
}

/** Step 0 is the summary, and each later one a moment worth a second look. */
export function reviewCard(view: ReviewView, wanted: number): PrivateScreen {
  const all = highlights(view.review);
  const step = Math.min(wanted, all.length);
  const highlight = all[step - 1];
  const to = (other: number): string => formatId("moment", { game: view.gameId, step: other });
  return privateScreen("calm", [
    ...(highlight ? detail(view.theme, highlight) : summary(view)),
    all.length > 0 &&
      row(
        button("Previous", to(Math.max(0, step - 1)), "plain", step > 0),
        button("Next", to(step + 1), "main", step < all.length),
      ),
  ]);
}
