import type { Player } from "../game/terms.ts";
import type { Actor } from "../app/core/app.ts";

export interface UserOption extends Player {
  readonly account: "person" | "this-bot" | "other-bot";
}

/** A channel or a role comes as its id. */
export type Options = Readonly<Record<string, string | number | boolean | UserOption | undefined>>;

export type Input =
  | { readonly kind: "command"; readonly name: string; readonly options: Options }
  | { readonly kind: "suggest"; readonly name: string; readonly typed: string }
  /** `value` is what was picked in a select, and `user` whom, in a user select. */
  | {
      readonly kind: "press";
      readonly customId: string;
      readonly value: string | undefined;
      readonly user?: UserOption | undefined;
    };

/** All that a command knows of an interaction. */
export interface Request {
  readonly actor: Actor;
  /** What the actor may do in the channel, as Discord's bits. None outside a server. */
  readonly permissions: bigint;
  readonly isBotDm: boolean;
  readonly input: Input;
}

export function textOption(options: Options, name: string): string {
  const value = options[name];
  return typeof value === "string" ? value : "";
}

export function flagOption(options: Options, name: string): boolean | undefined {
  const value = options[name];
  return typeof value === "boolean" ? value : undefined;
}

export function userOption(options: Options, name: string): UserOption | undefined {
  const value = options[name];
  return typeof value === "object" ? value : undefined;
}
