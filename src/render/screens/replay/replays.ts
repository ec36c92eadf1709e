import type { Player, Style } from "../../../game/terms.ts";
import type { PlayerView } from "../../../game/views/match.ts";
import type { PuzzleView } from "../../../game/views/puzzle.ts";
import type { PublicScreen } from "../../parts.ts";
import { puzzleTitle } from "../puzzle/phrases.ts";
import { battleRetelling } from "./battle.ts";
import { huntRetelling } from "./hunt.ts";
import { partyRetelling } from "./party.ts";
import { replayScreen, type Retelling } from "./screen.ts";

const RETELLINGS: Readonly<Record<PlayerView["kind"], Retelling<PlayerView>>> = {
  battle: battleRetelling,
  hunt: huntRetelling,
  party: partyRetelling,
  // A puzzle is not replayed: the day's would give itself away.
  puzzle: { title: (style, view: PuzzleView) => ({ title: puzzleTitle(style, view) }) },
};

export function titleOf(style: Style, view: PlayerView): ReturnType<Retelling<PlayerView>["title"]> {
  return RETELLINGS[view.kind].title(style, view);
}

export function hasReplay(view: PlayerView): boolean {
  return RETELLINGS[view.kind].story !== undefined;
}

export function sharedReplay(
  style: Style,
  views: readonly PlayerView[],
  sharer: Player,
): PublicScreen | undefined {
  const last = views.at(-1)!;
  const story = RETELLINGS[last.kind].story?.(style, views, last);
  // As the game names them, apart from any namesake in it.
  const seated = last.commanders.find(
    (each): each is Player & { kind: "person" } => each.kind === "person" && each.id === sharer.id,
  );
  return story && replayScreen(style, story, seated ?? sharer);
}
