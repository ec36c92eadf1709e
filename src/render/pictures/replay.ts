import type { Shot } from "../../game/board/chart.ts";
import type { Sea } from "../sea.ts";
import { type Board, MARGIN, roster } from "./boards.ts";
import type { Headline } from "./cards.ts";
import { COLOURS } from "./colours.ts";
import { type Film, filmOf, type Scene, stillOf, type Tile } from "./film.ts";
import { lettering, type Words } from "./lettering.ts";
import { BURNING, seatBadge } from "./marks.ts";
import { type Mood, SCENE_HEIGHT, scenery } from "./scenery.ts";
import { at, joined, slab, type Svg, WIDTH } from "./svg.ts";
import { waters } from "./waters.ts";

/** A game as it stood after one shot, salvo or round. */
export interface ReplayStep {
  /** The best that any of its shots did. The step before the first shot has none. */
  readonly result: Shot["result"] | undefined;
  /** Stands under the title until a later step has news of its own. */
  readonly news: string | undefined;
  readonly tiles: () => Tile[];
}

export interface Replay {
  readonly opening: Headline;
  readonly closing: Headline & { readonly mood: Mood };
  /** From before the first shot to the last. */
  readonly steps: readonly ReplayStep[];
}

const { white, gold, label, panel } = COLOURS;
const BODY = { y: SCENE_HEIGHT, height: 428 };
const BAR = { x: 0, y: BODY.y + BODY.height, width: WIDTH, height: 22 };
const HEIGHT = BAR.y + BAR.height;

/** In ms. Together they stay under 20 seconds. */
const TIME = { opening: 1400, shots: 14_000, closing: 4000, longestMiss: 240 };
/** How long each kind of step stays on show, in misses. */
const DWELL = { miss: 1, hit: 1.6, sunk: 4 };
/** In a longer game several steps land together, which bounds the drawing and the file. A sinking is never passed over. */
const MOST_STEPS = 64;

function header(mood: Mood, { title, subtitle = "" }: Headline, isNews = false): Tile {
  const style = { x: 26, room: 380 };
  return {
    box: { x: 0, y: 0, width: WIDTH, height: SCENE_HEIGHT },
    shapes: joined(
      scenery(mood),
      lettering(title, { ...style, y: 62, size: 66, fill: mood === "victory" ? gold : white }),
      lettering(subtitle, { ...style, y: 120, size: isNews ? 36 : 30, fill: isNews ? gold : white }),
    ),
  };
}

function progress(share: number): Tile {
  const track = { x: MARGIN, y: BAR.y + 2, width: WIDTH - 2 * MARGIN, height: 8 };
  return {
    box: BAR,
    shapes: joined(
      slab(track, 4, panel),
      share > 0 && slab({ ...track, width: track.width * share }, 4, gold),
    ),
  };
}

function* scenesOf({ opening, closing, steps }: Replay): Generator<Scene> {
  const last = steps.length - 1;
  const stride = Math.ceil(last / MOST_STEPS);
  const shown = [...steps.entries()].flatMap(([number, { result, ...step }]) =>
    result && (result === "sunk" || (last - number) % stride === 0) ? { ...step, number, result } : [],
  );
  const dwell = shown.reduce((sum, { result }) => sum + DWELL[result], 0);
  const missTime = Math.min(TIME.longestMiss, TIME.shots / dwell);

  let top = header("neutral", opening);
  yield { tiles: [top, ...steps[0]!.tiles(), progress(0)], ms: TIME.opening };
  for (const { number, result, news, tiles } of shown) {
    if (news) top = header("neutral", { ...opening, subtitle: news }, true);
    yield { tiles: [top, ...tiles(), progress(number / last)], ms: missTime * DWELL[result] };
  }
  yield lastScene({ closing, steps });
}

function lastScene({ closing, steps }: Pick<Replay, "closing" | "steps">): Scene {
  return { tiles: [header(closing.mood, closing), ...steps.at(-1)!.tiles(), progress(1)], ms: TIME.closing };
}

export function replayFilm(replay: Replay): Film {
  return filmOf(HEIGHT, () => scenesOf(replay));
}

/** The film's last frame, for where it cannot be shown. */
export function replayStill(replay: Replay): Svg {
  return stillOf(HEIGHT, lastScene(replay));
}

/** Two seas side by side, each under its owner's name and over what is left of their fleet. */
export function twoSeas(boards: readonly Board[]): Tile[] {
  const [width, side] = [WIDTH / 2, 308];
  return boards.map((board, index) => {
    const x = index * width + (index === 0 ? MARGIN + 2 : MARGIN - 4);
    return {
      box: { ...BODY, x: index * width, width },
      shapes: joined(
        lettering(board.title, { x, y: BODY.y + 20, size: 32, fill: white, room: side }),
        at(x, BODY.y + 46, 1, waters(board.sea, side)),
        roster(board, { x, y: BODY.y + side + 56, width: side, height: 58 }),
      ),
    };
  });
}

const SEA = { x: MARGIN + 6, y: BODY.y + 12, side: 396 };
const COLUMN = { x: 436, width: WIDTH - 436 - MARGIN };

function oneSea(sea: Sea, column: Svg): Tile[] {
  const split = COLUMN.x - 6;
  return [
    { box: { ...BODY, x: 0, width: split }, shapes: at(SEA.x, SEA.y, 1, waters(sea, SEA.side)) },
    { box: { ...BODY, x: split, width: WIDTH - split }, shapes: column },
  ];
}

/** A hunt's sea, beside the count of missiles fired and the ships. */
export function huntSea(board: Board, missiles: number): Tile[] {
  const middle = { x: COLUMN.x + COLUMN.width / 2, align: "middle", room: COLUMN.width - 16 } as const;
  return oneSea(
    board.sea,
    joined(
      slab({ ...COLUMN, y: SEA.y, height: 130 }, 14, panel),
      lettering(String(missiles), { ...middle, y: SEA.y + 50, size: 68, fill: gold }),
      lettering(board.title, { ...middle, y: SEA.y + 104, size: 24, fill: label }),
      roster(board, { ...COLUMN, y: SEA.y + 150, height: SEA.side - 150 }),
    ),
  );
}

export interface Contender {
  readonly seat: number;
  readonly name: Words;
  readonly points: number;
  readonly isAfloat: boolean;
}

/** A party's sea, beside its standings. */
export function partySeaTiles(sea: Sea, contenders: readonly Contender[]): Tile[] {
  const row = SEA.side / 6;
  const right = COLUMN.x + COLUMN.width - 10;
  const rows = contenders.map(({ seat, name, points, isAfloat }, place) =>
    at(
      0,
      SEA.y + (place + 0.5) * row - 3,
      1,
      slab({ ...COLUMN, y: 3 - row / 2, height: row - 6 }, 12, panel),
      at(COLUMN.x + 24, 0, 0.52, seatBadge(seat), !isAfloat && at(26, 20, 0.8, BURNING)),
      lettering(name, { x: COLUMN.x + 50, y: 0, size: 26, fill: isAfloat ? white : label, room: 110 }),
      lettering(String(points), { x: right, y: 0, size: 32, fill: gold, align: "end" }),
    ),
  );
  return oneSea(sea, joined(rows));
}
