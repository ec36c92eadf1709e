import type { GameRequest, Style } from "../../../game/terms.ts";
import { formatId } from "../../ids.ts";
import {
  type Accent,
  type Button,
  button,
  type Nothing,
  type PrivateScreen,
  privateScreen,
  row,
  text,
} from "../../parts.ts";
import { say } from "../../text/say.ts";
import { heading, large, sentences, small } from "./phrases.ts";

/**
 * A button that opens a question stands in its screen's last row, so a double tap falls on this one's last row.
 * That holds the way back, and what cannot be undone stands above it.
 */
export function question(
  accent: Accent,
  lines: readonly (string | Nothing)[],
  proceed: Button,
  back: Button,
): PrivateScreen {
  return privateScreen(accent, [text(...lines), row(proceed), row(back)]);
}

export function resignQuestion(
  style: Style,
  game: string,
  lines: readonly (string | Nothing)[],
): PrivateScreen {
  return question(
    "warning",
    [heading(style, "🚩", say(style, "prompt.resign-title")), ...lines],
    button(say(style, "button.confirm-resign"), formatId("surrender", { game }), "danger"),
    button(say(style, "button.keep-playing"), formatId("look", { game }), "main"),
  );
}

export function replaceQuestion(
  style: Style,
  game: string,
  request: GameRequest,
  stake: { summary: string; price: string } | undefined,
): PrivateScreen {
  return question(
    "warning",
    [
      heading(style, "⚓", say(style, "prompt.replace-title")),
      small(stake?.summary),
      sentences(say(style, "prompt.replace"), stake?.price),
    ],
    button(say(style, "button.give-up"), formatId("replace", { game, request }), "danger"),
    button(say(style, "button.resume"), formatId("look", { game }), "main"),
  );
}

export function confirmForget(style: Style): PrivateScreen {
  return question(
    "sunk",
    [large(say(style, "prompt.forget-title")), say(style, "prompt.forget")],
    button(say(style, "button.erase"), formatId("forget", {}), "danger"),
    button(say(style, "button.keep-data"), formatId("keep", {}), "main"),
  );
}
