import type { PublicScreen } from "../render/parts.ts";
import { recapCard } from "../render/screens/recap.ts";
import type { Post } from "../sessions/timers.ts";

export function postScreen({ style, view }: Post): PublicScreen {
  return recapCard(style, view);
}
