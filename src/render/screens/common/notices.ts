import type { BoardView } from "../../../game/views/match.ts";
import type { Refusal, FailureKind } from "../../../game/views/refusals.ts";
import type { Style } from "../../../game/terms.ts";
import { formatId } from "../../ids.ts";
import { button, type PrivateScreen, privateScreen, row, text } from "../../parts.ts";
import type { MessageKey } from "../../text/language.ts";
import { say } from "../../text/say.ts";
import { refusalWords } from "./refusals.ts";

// These have no emoji, so they suit every theme.

export type Notice = MessageKey extends infer Key
  ? Key extends `notice.${infer Name}`
    ? Name
    : never
  : never;

const GOOD_NEWS: readonly Notice[] = [
  "duel-ended",
  "challenge-declined",
  "party-ended",
  "party-left",
  "tournament-called-off",
  "tournament-kept",
  "one-moment",
  "kept",
  "forgotten",
];

export function notice(style: Style, name: Notice): PrivateScreen {
  return privateScreen(GOOD_NEWS.includes(name) ? "quiet" : "warning", [text(say(style, `notice.${name}`))]);
}

/** Its button opens the game, if that is known, and otherwise does what `show` does. */
export function outdatedNotice(style: Style, game: string | undefined): PrivateScreen {
  const id = game === undefined ? formatId("show", {}) : formatId("look", { game });
  return privateScreen("quiet", [
    text(say(style, "notice.outdated")),
    row(button(say(style, "button.back-to-game"), id, "main")),
  ]);
}

export function refusalNotice(style: Style, refusal: Refusal): PrivateScreen {
  return privateScreen("warning", [text(refusalWords(style, refusal))]);
}

export function failureNotice(style: Style, failure: FailureKind): PrivateScreen {
  return privateScreen("warning", [text(say(style, `trouble.${failure}`))]);
}

/** What its opener must be told if a lobby is hidden from the others, or if the bot cannot use its channel. */
export function lobbyNotices(view: BoardView): Record<"ifHidden" | "ifCutOff", Notice | undefined> {
  const { kind, commanders } = view;
  const isSlow = view.kind === "battle" && view.pace === "slow" && !view.clock?.isPaceOpen;
  const isOpen = commanders[1]?.kind === "anyone";
  return {
    ifHidden: kind === "party" ? "party-hidden" : isOpen ? "open-challenge-hidden" : undefined,
    ifCutOff: isSlow ? "slow-without-channel" : undefined,
  };
}
