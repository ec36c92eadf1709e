import type { Style } from "../../../game/terms.ts";
import type { Page } from "../../../game/views/standings.ts";
import { button, type Part, row } from "../../parts.ts";
import { say } from "../../text/say.ts";

/** One page of a whole list, which may have shrunk since `wanted` was offered. */
export function pageOfList<Row>(list: readonly Row[], size: number, wanted: number): Omit<Page<Row>, "own"> {
  const last = Math.max(0, Math.ceil(list.length / size) - 1);
  const number = Math.min(wanted, last);
  return { number, rows: list.slice(number * size, (number + 1) * size), hasNext: number < last };
}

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
