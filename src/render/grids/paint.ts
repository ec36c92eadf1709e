import type { Style } from "../../game/terms.ts";
import type { Sea } from "../sea.ts";
import { paintEmoji } from "./emoji.ts";
import { paintText } from "./text.ts";
import { paintWords } from "./words.ts";

/** A sea in the reader's theme. Under `picture`, this is what stands in when the picture cannot be sent. */
export function paint(style: Style, sea: Sea): string {
  if (style.theme === "words") return paintWords(style, sea);
  return style.theme === "text" ? paintText(sea) : paintEmoji(sea);
}
