import type { Style } from "../../../game/terms.ts";
import { button, type Part, row } from "../../parts.ts";
import { say } from "../../text/say.ts";

/** Previous and Next, unless there is only one page. */
export function pageButtons(
  style: Style,
  { number, hasNext }: { readonly number: number; readonly hasNext: boolean },
  idOf: (page: number, way: "back" | "on") => string,
): Part | undefined {
  if (number === 0 && !hasNext) return undefined;
  return row(
    button(say(style, "button.previous"), idOf(Math.max(0, number - 1), "back"), "plain", number > 0),
    button(say(style, "button.next"), idOf(number + 1, "on"), "plain", hasNext),
  );
}
