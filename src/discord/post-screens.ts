import type { PublicScreen } from "../render/parts.ts";
import { recapCard } from "../render/screens/recap.ts";
import { tournamentPodium } from "../render/screens/tournament-podium.ts";
import type { Post } from "../sessions/timers.ts";

export function postScreen({ style, view }: Post): PublicScreen {
  return view.kind === "recap" ? recapCard(style, view) : tournamentPodium(style, view);
}
