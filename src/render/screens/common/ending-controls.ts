import type { Style } from "../../../game/terms.ts";
import { formatId } from "../../ids.ts";
import { type Button, button, type Nothing, type Part, row, text } from "../../parts.ts";
import { say } from "../../text/say.ts";

export function rematchButton(style: Style, game: string): Button {
  return button(say(style, "button.rematch"), formatId("rematch", { game }), "go");
}

export function reviewButton(style: Style, game: string): Button {
  return button(say(style, "button.review"), formatId("review", { game }));
}

export function replayButton(style: Style, game: string): Button {
  return button(say(style, "button.share"), formatId("shareReplay", { game }));
}

interface EndingControls {
  /** What starts another game, or posts in the channel. */
  readonly again: readonly (Button | Nothing)[];
  readonly figures: readonly (string | Nothing)[];
  readonly refusal: string | undefined;
  /** Buttons that change nothing. */
  readonly last: readonly (Button | Nothing)[];
}

/**
 * The foot of an ending. The winning shot was a tap in the last three rows, so the figures and the harmless
 * buttons lie there, and keep `again` above a double tap.
 */
export function endingControls({ again, figures, refusal, last }: EndingControls): (Part | undefined)[] {
  const lastRow = row(...last);
  if (!lastRow) return [text(...figures), text(refusal), row(...again)];
  return [row(...again), text(...figures), text(refusal), lastRow];
}
