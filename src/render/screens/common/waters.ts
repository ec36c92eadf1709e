import type { Cell } from "../../../game/board/grid.ts";
import type { Side } from "../../../game/sides.ts";
import type { Style } from "../../../game/terms.ts";
import type { BattleView } from "../../../game/views/match.ts";
import { paint } from "../../grids/paint.ts";
import { shipsInWords } from "../../grids/words.ts";
import { unmarked } from "../../names.ts";
import { type Nothing, type Part, type Screen, text } from "../../parts.ts";
import { illustrated, type Picture } from "../../pictures/screen.ts";
import type { Sea } from "../../sea.ts";

/** A grid and its title, in markdown. */
export interface Waters {
  readonly title: string;
  readonly sea: Sea;
  /** Whether it is the reader's own, of which words tell the ships and not the opponent's misses. */
  readonly isOwn?: boolean;
}

function drawn(style: Style, { sea, isOwn }: Waters): string {
  return style.theme === "words" && isOwn ? shipsInWords(style, sea) : paint(style, sea);
}

/** The title stands apart from the grid, so that nothing in a name can disturb it. */
export function watersParts(style: Style, waters: Waters): (Part | undefined)[] {
  return [text(waters.title), text(drawn(style, waters))];
}

/** In one part, which is lower, for a title with no name in it. */
export function watersPart(style: Style, waters: Waters): Part | undefined {
  return text(waters.title, drawn(style, waters));
}

/** A picture's alt text: the lines that go with it, then what the `words` theme says of each grid. */
export function altText(
  style: Style,
  lines: readonly (string | Nothing)[],
  grids: readonly Waters[],
): string {
  const told = grids.flatMap((waters) => [waters.title, drawn({ ...style, theme: "words" }, waters)]);
  return [...lines, ...told].filter(Boolean).join("\n").split("\n").map(unmarked).join("\n");
}

/** The screen that `build` makes round a picture, if there is one, and round the grids if not or if it cannot be sent. */
export function withPicture<Audience extends "private" | "public">(
  picture: (() => Picture) | Nothing,
  build: (picture?: Part) => Screen<Audience>,
): Screen<Audience> {
  return picture ? illustrated(picture, build) : build();
}

/** Where each side's last turn fell. */
export function latestOf({ latest }: BattleView, side: Side): Cell[] {
  return latest.find((volley) => volley.side === side)?.shots.map(({ cell }) => cell) ?? [];
}
