import type { Shot } from "../../../game/board/chart.ts";
import { cellName } from "../../../game/board/grid.ts";
import { highlightsOf, type ReviewView } from "../../../game/views/review.ts";
import { otherSide } from "../../../game/sides.ts";
import type { Style } from "../../../game/terms.ts";
import { formatId } from "../../ids.ts";
import { button, type Part, type PrivateScreen, privateScreen, row, select } from "../../parts.ts";
import { say } from "../../text/say.ts";
import { shotScreen } from "./shot.ts";
import { summaryParts } from "./summary.ts";

/** A select holds 25 options. These leave room for the summary, four highlights, the last shot and the page being read. */
const LISTED_SHOTS = 18;

/** Leads to the summary, the highlights, and shots spread evenly over the game. */
function contents(style: Style, { gameId: game, side, review, subject: { shots }, step }: ReviewView): Part {
  const highlights = highlightsOf(review);
  const shotName = (number: number, { cell }: Shot): string =>
    say(style, "review.go-shot", { number, cell: cellName(cell) });
  // A phone cuts a long label short, so a highlight's number goes on the line below.
  const pages = [
    { label: say(style, "review.go-summary") },
    ...highlights.map(({ kind, moment }) => ({
      label: say(style, "review.moment", { kind }),
      description: shotName(moment.number, moment.shot),
    })),
    ...shots.map((shot, before) => ({ label: shotName(before + 1, shot) })),
  ];
  const stride = Math.ceil(shots.length / LISTED_SHOTS);
  const isListed = (at: number): boolean =>
    at <= highlights.length || (at - highlights.length - 1) % stride === 0 || at === pages.length - 1;
  return select(
    formatId("reviewJump", { game, side }),
    pages.flatMap((page, at) =>
      at === step || isListed(at) ? { ...page, value: String(at), default: at === step } : [],
    ),
  );
}

function buttons(style: Style, view: ReviewView): Part | undefined {
  const { gameId: game, side, step, review, subject } = view;
  const last = highlightsOf(review).length + subject.shots.length;
  const to = (other: number, whose = side): string =>
    formatId("reviewStep", { game, side: whose, step: other });
  return row(
    step > 0 && button(say(style, "button.previous"), to(step - 1)),
    button(say(style, "button.next"), to(step + 1), "main", step < last),
    step === 0 && view.hasOtherSide && button(say(style, "button.other-side"), to(0, otherSide(side))),
  );
}

export function reviewCard(style: Style, view: ReviewView): PrivateScreen {
  const { page } = view;
  const controls = [contents(style, view), buttons(style, view)] as const;
  return page.kind === "summary"
    ? privateScreen("calm", [...summaryParts(style, view, page), ...controls])
    : shotScreen(style, view.subject, page, ...controls);
}
