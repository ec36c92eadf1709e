import type { Shot } from "../../../game/board/chart.ts";
import { byCell, cellName } from "../../../game/board/grid.ts";
import {
  firedFromMemory,
  type Moment,
  type Reason,
  type Reviewed,
  type ShotPage,
} from "../../../game/views/review.ts";
import type { Style } from "../../../game/terms.ts";
import { paint } from "../../grids/paint.ts";
import { alphabetOf, GLYPHS, hasEmoji, HEAT, inline } from "../../grids/symbols.ts";
import { type Part, type PrivateScreen, privateScreen, text } from "../../parts.ts";
import { seaPicture } from "../../pictures/boards.ts";
import type { Picture } from "../../pictures/screen.ts";
import { type Sea, seaOf } from "../../sea.ts";
import { say } from "../../text/say.ts";
import { dotted, sentences, small, withIcon } from "../common/phrases.ts";
import { playerOf } from "./summary.ts";
import { altText, withPicture } from "../common/waters.ts";

function seaBefore({ before, moment }: ShotPage, shot: Shot): Sea {
  const sea = seaOf(before, { latest: [], chosen: [shot.cell] });
  if (!moment) return sea;
  const highest = Math.max(...moment.chances.values());
  const shares = byCell<number>();
  for (const [cell, chance] of moment.chances) shares[cell] = chance / highest;
  return { ...sea, heat: { shares, best: moment.grade === "best" ? shot.cell : moment.best } };
}

/** Rounding must not make a hit look impossible, or a miss sure to hit. */
function shown(chance: number): number {
  return chance < 1e-9 || chance > 1 - 1e-9 ? chance : Math.min(0.99, Math.max(0.01, chance));
}

function explain(style: Style, reason: Reason, { shot, best }: Moment): string {
  const cells = { cell: cellName(shot.cell), best: cellName(best) };
  if (reason.why === "room")
    return say(style, "reason.room", { ...cells, ...reason, ship: reason.ship.name });
  if ("ship" in reason) return say(style, `reason.${reason.why}`, { ...cells, ship: reason.ship.name });
  if ("hit" in reason) return say(style, `reason.${reason.why}`, { ...cells, hit: cellName(reason.hit) });
  return say(style, `reason.${reason.why}`, cells);
}

function judgement(style: Style, subject: Reviewed, moment: Moment | undefined): string[] {
  if (!moment) return [say(style, "review.no-figure")];
  const { grade, chance, best, bestChance, reason } = moment;
  if (firedFromMemory(subject))
    return [say(style, "review.chance-without-memory", { chance: shown(chance) })];
  const own = say(style, "review.chance", { chance: shown(chance) });
  if (grade === "best") return [sentences(own, say(style, "review.was-best"))];
  return [
    sentences(own, say(style, "review.best", { cell: cellName(best), chance: shown(bestChance) })),
    reason ? withIcon(style, "💡", explain(style, reason, moment)) : say(style, "review.sound"),
  ];
}

function gridKey(style: Style): string | undefined {
  if (style.theme === "words") return undefined;
  const alphabet = alphabetOf(style);
  return dotted(
    `${inline(style, GLYPHS[alphabet].best)} ${say(style, "review.key-best")}`,
    `${inline(style, hasEmoji(style) ? GLYPHS.emoji.chosen : "[ ]")} ${say(style, "review.key-fired")}`,
    `${inline(style, HEAT[alphabet].join(""))} ${say(style, "review.key-heat")}`,
  );
}

/** One shot, on a map of the chances that there were before it. The select of `contents` serves as its title. */
export function shotScreen(
  style: Style,
  subject: Reviewed,
  page: ShotPage,
  contents: Part,
  buttons: Part | undefined,
): PrivateScreen {
  const { number, moment, salvo } = page;
  const shot = subject.shots[number - 1]!;
  const place = { number, count: subject.shots.length };
  const title =
    salvo.length > 1
      ? say(style, "review.shot-in-salvo", { ...place, cells: salvo.map(cellName).join(" ") })
      : say(style, "review.shot", place);
  const lines = [
    say(style, "review.fired", { ...playerOf(subject), cell: cellName(shot.cell), result: shot.result }),
    ...judgement(style, subject, moment),
    small(title),
  ];
  const sea = seaBefore(page, shot);
  const picture =
    hasEmoji(style) &&
    ((): Picture => ({
      svg: seaPicture(sea),
      alt: altText(style, [], [{ title: say(style, "review.known", playerOf(subject)), sea }]),
    }));
  return withPicture(picture, (gallery) =>
    privateScreen(shot.result, [
      contents,
      gallery ?? text(paint(style, sea)),
      text(small(moment && (gallery ? say(style, "review.key-picture") : gridKey(style))), ...lines),
      buttons,
    ]),
  );
}
