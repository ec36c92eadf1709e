import type { Match } from "../../src/game/match/match.ts";
import { historyOf } from "../../src/game/match/history.ts";
import { viewFor } from "../../src/game/modes/modes.ts";
import type { Style } from "../../src/game/terms.ts";
import { sharedReplay } from "../../src/render/screens/replay/replays.ts";
import { ADA, at } from "../game/match/playing.ts";

export function replayOf(match: Match, style: Style = { theme: "emoji", locale: "en-US" }) {
  const views = historyOf(match).map((step) => viewFor({ id: "z".repeat(9), match: step }, 0, at()));
  return sharedReplay(style, views, ADA)!;
}
