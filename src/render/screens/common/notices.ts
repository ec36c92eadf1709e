import type { Refusal, FailureKind } from "../../../game/views/refusals.ts";
import type { Style } from "../../../game/terms.ts";
import { type PrivateScreen, privateScreen, text } from "../../parts.ts";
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

export function refusalNotice(style: Style, refusal: Refusal): PrivateScreen {
  return privateScreen("warning", [text(refusalWords(style, refusal))]);
}

export function failureNotice(style: Style, trouble: FailureKind): PrivateScreen {
  return privateScreen("warning", [text(say(style, `trouble.${trouble}`))]);
}
