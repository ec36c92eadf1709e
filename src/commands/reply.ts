import type { BoardUpdate, Change, Subject } from "../app/core/changes.ts";
import type { PrivateScreen, PublicScreen } from "../render/parts.ts";
import type { Saved } from "../app/core/app.ts";
import type { Notice } from "../render/screens/common/notices.ts";
import type { Focus } from "../render/screens/game.ts";

export interface PanelRole {
  readonly kind: "panel";
  readonly subject: Subject;
  readonly revision: number;
  readonly isOver: boolean;
  readonly focus: Focus;
}

export interface BoardRole {
  readonly kind: "board";
  readonly subject: Subject;
  readonly update: BoardUpdate;
  /** What to say if the server shows it to its poster alone. */
  readonly ifHidden?: Notice | undefined;
  /** What to say if the bot cannot use the channel by itself. */
  readonly ifCutOff?: Notice | undefined;
}

/** What a message is to a game or a tournament, so that later changes can reach it. */
export type Role = PanelRole | BoardRole | { readonly kind: "reminder"; readonly subject: Subject };

/** What autocomplete offers. A text alone is also the value that it fills in. */
export type Suggestion = string | { readonly name: string; readonly value: string };

export type ReplyStep = { readonly role?: Role | undefined } & (
  | { readonly kind: "suggest"; readonly choices: readonly Suggestion[] }
  /** `update` takes the place of the private message that was pressed, if one was. */
  | { readonly kind: "update" | "replyPrivately"; readonly screen: PrivateScreen }
  /** `ifHidden` follows if Discord shows the message to the actor alone. */
  | { readonly kind: "replyPublicly"; readonly screen: PublicScreen; readonly ifHidden?: ReplyStep }
  /** Redraws the public message that was pressed, or only takes hold of it. `orElse` follows if it cannot. */
  | { readonly kind: "updateClicked"; readonly screen?: PublicScreen; readonly orElse?: ReplyStep }
);

export interface Response {
  /** In order. */
  readonly reply: readonly ReplyStep[];
  readonly changes?: readonly Change[];
  /** Whether the command's secret options are now public knowledge, as a duel's shot is once it has landed. */
  readonly areOptionsKnown?: boolean;
  /** A failure that the reply already tells of, for the log. */
  readonly error?: unknown;
}

/** For a message that stands where a panel would. */
export function standInRole(subject: Subject, revision: number): PanelRole {
  return { kind: "panel", subject, revision, isOver: false, focus: {} };
}

export function update(screen: PrivateScreen, role?: Role): ReplyStep {
  return { kind: "update", screen, role };
}

export function replyPrivately(screen: PrivateScreen, role?: Role): ReplyStep {
  return { kind: "replyPrivately", screen, role };
}

/** Answers an action. Even a look, or a refusal, may have saved changes, such as a reminder that must go again. */
export function respond({ changes }: Saved<object>, ...steps: (ReplyStep | undefined)[]): Response {
  return { reply: steps.filter((step) => step !== undefined), changes };
}

/** For a request that took no action. */
export function replyWith(...reply: ReplyStep[]): Response {
  return { reply };
}
