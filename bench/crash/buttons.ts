import { pick, type Random } from "../../src/game/random.ts";
import { buttonsOf, textsOf } from "../../src/playground/simulator/components.ts";
import type { Message } from "../../src/playground/simulator/model.ts";
import { type Control, parseId, type Press } from "../../src/render/ids.ts";
import { say } from "../../src/render/text/say.ts";

export interface Button {
  readonly id: string;
  readonly press: Press;
}

/** The buttons that can be pressed. Players here go by ids, so that no wording matters. */
export function buttonsOn(message: Message): Button[] {
  return buttonsOf(message).flatMap((button) => {
    if (button.disabled || !("custom_id" in button)) return [];
    const press = parseId(button.custom_id);
    return press ? [{ id: button.custom_id, press }] : [];
  });
}

/** Any one button of the first of these actions that the message offers. */
export function choose(random: Random, message: Message, ...actions: Control[]): Button | undefined {
  const buttons = buttonsOn(message);
  const offered = actions
    .map((action) => buttons.filter(({ press }) => press.action === action))
    .find(({ length }) => length > 0);
  return offered && pick(random, offered);
}

/** The game that a message shows. A refusal or an errorReply has no buttons, and shows none. */
export function gameOn(message: Message): string | undefined {
  return buttonsOf(message)
    .flatMap((button) => ("custom_id" in button ? (parseId(button.custom_id) ?? []) : []))
    .flatMap(({ args }) => ("game" in args ? [args.game] : []))[0];
}

/** Whether a shot would only be lined up, which nothing but the panel's words tells. */
export function isAimingAhead(message: Message): boolean {
  const hint = say({ locale: "en" }, "firing.aim-ahead");
  return textsOf(message).some((text) => text.includes(hint));
}
