import type { Chart, Shot } from "../../../game/board/chart.ts";
import { DEFAULT_SOLO, type Player, type Style } from "../../../game/terms.ts";
import { hasEmoji } from "../../grids/symbols.ts";
import { formatId } from "../../ids.ts";
import { playerName } from "../../names.ts";
import { button, type Nothing, type Part, type PublicScreen, publicScreen, row, text } from "../../parts.ts";
import { type Replay, replayFilm, replayStill, type ReplayStep } from "../../pictures/replay.ts";
import { animated, illustrated } from "../../pictures/screen.ts";
import { say } from "../../text/say.ts";
import { small } from "../common/phrases.ts";
import { altText, type Waters, watersParts } from "../common/waters.ts";

/** A finished game, told for anyone to read. */
export interface Story extends Replay {
  /** Who won, and how. */
  readonly lines: readonly (string | Nothing)[];
  /** Those lines for alt text, where they name the players by marks that it lacks. */
  readonly altLines?: readonly (string | Nothing)[];
  /** As they were at the end. */
  readonly grids: readonly Waters[];
}

/** How one kind of view stands in the logbook, and is replayed. */
export interface Retelling<View> {
  title(style: Style, view: View): { readonly title: string; readonly terms?: string };
  /** `views` run from before the first shot to `last`, and all hold the game's ending. */
  story?(style: Style, views: readonly View[], last: View): Story | undefined;
}

/** What landed between two steps of a game, given each step's charts. */
export function newsOf(
  style: Style,
  before: readonly Chart[] | undefined,
  after: readonly Chart[],
): Omit<ReplayStep, "tiles"> {
  const shots = after.flatMap((chart, at): readonly Shot[] => chart.shots.slice(before?.[at]?.shots.length));
  const sunk = shots.flatMap((shot) => (shot.result === "sunk" ? shot.ship : []));
  return {
    result: (["sunk", "hit", "miss"] as const).find((result) => shots.some((shot) => shot.result === result)),
    news: sunk[0] && say(style, "replay.sunk", { count: sunk.length, ship: sunk[0].name }),
  };
}

/** The animation, with its last frame to fall back on, and then the grids in text. */
export function replayScreen(style: Style, story: Story, sharer: Player): PublicScreen {
  const { lines, altLines = lines, grids } = story;
  const build = (gallery?: Part): PublicScreen =>
    publicScreen("win", [
      ...(gallery ? [gallery] : grids.flatMap((waters) => watersParts(style, waters))),
      text(...lines, small(say(style, "stats.shared-by", { name: playerName(sharer) }))),
      row(button(say(style, "button.play-computer"), formatId("start", { request: DEFAULT_SOLO }))),
    ]);
  if (!hasEmoji(style)) return build();
  const still = illustrated(() => ({ svg: replayStill(story), alt: altText(style, altLines, grids) }), build);
  const alt = altText(style, [say(style, "replay.alt"), ...altLines], grids);
  return animated({ film: replayFilm(story), alt }, build, still);
}
