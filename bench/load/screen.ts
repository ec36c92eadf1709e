import { buttonsOf, textsOf } from "../../src/playground/simulator/components.ts";
import type { Message } from "../../src/playground/simulator/model.ts";

/** A message as the benchmark's players read it. */
export interface Screen {
  readonly message: Message;
  /** The ids of its enabled buttons. */
  readonly buttons: readonly string[];
}

export function read(message: Message): Screen {
  const buttons = buttonsOf(message).flatMap((it) => ("custom_id" in it && !it.disabled ? it.custom_id : []));
  return { message, buttons };
}

export function actionOf(button: string): string {
  return button.split(":", 2)[1] ?? "";
}

export function offered(screen: Screen | undefined, action: string): string[] {
  return screen?.buttons.filter((button) => button.startsWith(`bs:${action}:`)) ?? [];
}

export function isOver(panel: Screen): boolean {
  return offered(panel, "rematch").length > 0;
}

/** Scattered, yet the same for the same screen, so that the floor's recording is played as it was made. */
function anyOf(buttons: readonly string[]): string | undefined {
  let hash = 0;
  for (const character of buttons[0] ?? "") hash = Math.imul(hash ^ character.charCodeAt(0), 0x9e3779b1);
  return buttons[(hash >>> 16) % buttons.length];
}

/** Takes the first cell offered beside a hit. Without one, any column and then any row. */
export function moveOn(panel: Screen, aimsAhead = false): string | undefined {
  const [ready] = offered(panel, "ready");
  if (ready) return ready;
  const mayAim = aimsAhead
    ? offered(panel, "cancelShot").length === 0
    : textsOf(panel.message).some((text) => text.includes("Your turn"));
  if (!mayAim) return undefined;
  const [cells, columns] = [offered(panel, "fire"), offered(panel, "aim")];
  return columns.length > 0 ? (cells[0] ?? anyOf(columns)) : anyOf(cells);
}
