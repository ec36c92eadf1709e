import type { Style } from "../../game/terms.ts";
import type { Sea } from "../sea.ts";
import { paintEmoji } from "./emoji.ts";
import { paintText } from "./text.ts";

/** A sea in the reader's theme. */
export function paint({ theme }: Style, sea: Sea): string {
  return theme === "emoji" ? paintEmoji(sea) : paintText(sea);
}
