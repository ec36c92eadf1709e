import { type Board, MARGIN, pair, PAIR_HEIGHT } from "./boards.ts";
import { COLOURS } from "./colours.ts";
import { lettering, type Words } from "./lettering.ts";
import { BURNING, HIT, SMALL_SPLASH } from "./marks.ts";
import { type Mood, SCENE_HEIGHT, scenery } from "./scenery.ts";
import { at, type Box, canvas, disc, joined, line, outline, shape, slab, type Svg, WIDTH } from "./svg.ts";
import { namedWaters } from "./waters.ts";

export interface Headline {
  readonly title: Words;
  readonly subtitle?: Words;
}

export interface Figure {
  readonly value: string;
  readonly label: string;
}

const INNER = WIDTH - 2 * MARGIN;
const { white, gold, label, faint, panel, night } = COLOURS;

/** No picture is wider than 11:7, beyond which Discord's layout jumps as it loads. */
const LOWEST = (WIDTH * 7) / 11;

export function card(mood: Mood, { title, subtitle = "" }: Headline, height: number, ...body: Svg[]): Svg {
  const style = { x: 26, room: 380 };
  return canvas(
    Math.max(LOWEST, SCENE_HEIGHT + height + MARGIN),
    night,
    scenery(mood),
    lettering(title, { ...style, y: 62, size: 66, fill: mood === "victory" ? gold : white }),
    lettering(subtitle, { ...style, y: 120, size: 30, fill: white }),
    at(0, SCENE_HEIGHT, 1, body),
  );
}

function tile({ value, label: name }: Figure, box: Box): Svg {
  const style = { x: box.x + box.width / 2, room: box.width - 16, align: "middle" } as const;
  const middle = box.y + box.height / 2;
  return joined(
    slab(box, 14, panel),
    lettering(value, { ...style, y: middle - 15, size: 46, fill: gold }),
    lettering(name, { ...style, y: middle + 26, size: 24, fill: label }),
  );
}

const TILE_ROW = 112;

function tileRow(figures: readonly Figure[]): Svg {
  const step = (INNER + MARGIN) / figures.length;
  const box = { y: 0, width: step - MARGIN, height: TILE_ROW - MARGIN };
  return joined(figures.map((figure, index) => tile(figure, { ...box, x: MARGIN + index * step })));
}

export interface Ending extends Headline {
  readonly mood: Mood;
  readonly boards: readonly [Board] | readonly [Board, Board];
  /** Up to three. */
  readonly figures?: readonly Figure[];
}

export function endingPicture({ mood, boards, figures = [], ...headline }: Ending): Svg {
  if (boards.length === 2) {
    const height = PAIR_HEIGHT + (figures.length > 0 ? TILE_ROW : 0);
    return card(mood, headline, height, pair(boards), at(0, PAIR_HEIGHT + MARGIN, 1, tileRow(figures)));
  }
  const side = 420;
  const left = figures.length > 0 ? MARGIN : (WIDTH - side) / 2;
  const step = (side + MARGIN) / figures.length;
  const box = { x: side + 2 * MARGIN, width: INNER - side - MARGIN, height: step - MARGIN };
  const tiles = figures.map((figure, index) => tile(figure, { ...box, y: index * step }));
  return card(mood, headline, side, at(left, 0, 1, namedWaters(boards[0].sea, side)), ...tiles);
}

export interface RecordLine {
  readonly label: string;
  /** The record in words, such as "12 of 20 won". */
  readonly summary: string;
  readonly won: number;
  readonly played: number;
  /** The latest results, oldest first. */
  readonly form: readonly boolean[];
}

const RECORD_ROW = 96;
const WON = disc(0, 0, 14, gold) + line("M-7 0L-2 6 7-6", night, 4);
const LOST = disc(0, 0, 13, "none", outline(faint, 2)) + line("M-5-5L5 5M5-5L-5 5", faint, 3);

function recordLine({ label: name, summary, won, played, form }: RecordLine): Svg {
  const bar = { x: 30, y: 52, width: 410, height: 16 };
  return joined(
    slab({ x: MARGIN, y: 0, width: INNER, height: RECORD_ROW - MARGIN }, 14, panel),
    lettering(name, { x: 30, y: 27, size: 30, fill: white, room: 230 }),
    lettering(summary, { x: WIDTH - 30, y: 27, size: 26, fill: label, align: "end", room: 350 }),
    slab(bar, 8, night),
    won > 0 && slab({ ...bar, width: Math.max(bar.height, (bar.width * won) / played) }, 8, gold),
    form.slice(-5).map((isWin, index) => at(480 + index * 34, 60, 1, isWin ? WON : LOST)),
  );
}

export interface StatsCard extends Headline {
  /** Up to three. */
  readonly figures: readonly Figure[];
  readonly records: readonly RecordLine[];
}

export function statsPicture({ figures, records, ...headline }: StatsCard): Svg {
  const top = figures.length > 0 ? TILE_ROW : 0;
  const lines = records.map((record, index) => at(0, top + index * RECORD_ROW, 1, recordLine(record)));
  return card("neutral", headline, top + records.length * RECORD_ROW - MARGIN, tileRow(figures), ...lines);
}

export interface DailyCard extends Headline {
  readonly mood: Mood;
  /** Up to three. */
  readonly figures: readonly Figure[];
  /** What each missile did, in the order fired. */
  readonly results: readonly ("miss" | "hit" | "sunk")[];
  readonly caption: string;
}

/** One line that climbs with each hit. Rows of marks would be taken for a map. */
function progress(results: DailyCard["results"], { x, y, width, height }: Box): Svg {
  const hits = results.filter((result) => result !== "miss").length;
  const step = width / Math.max(results.length, 1);
  let climbed = 0;
  const points = results.map((result, index) => {
    if (result !== "miss") climbed++;
    return {
      result,
      x: Math.round(x + (index + 1) * step),
      y: Math.round(y + height * (1 - climbed / Math.max(hits, 1))),
    };
  });
  const course = `M${x} ${y + height}${points.map((point) => `L${point.x} ${point.y}`).join("")}`;
  const marks = {
    miss: at(0, 0, 0.2, SMALL_SPLASH),
    hit: at(0, 0, 0.27, HIT),
    sunk: at(0, -2, 0.55, BURNING),
  };
  return joined(
    shape(`${course}V${y + height + 14}H${x}Z`, COLOURS.deep),
    line(course, COLOURS.foam, 3),
    points.map((point) => at(point.x, point.y, 1, marks[point.result])),
  );
}

export function dailyPicture({ mood, figures, results, caption, ...headline }: DailyCard): Svg {
  const height = 250;
  const chart = joined(
    slab({ x: MARGIN, y: 0, width: INNER, height }, 14, panel),
    progress(results, { x: 32, y: 66, width: INNER - 48, height: height - 98 }),
    lettering(caption, { x: 30, y: 26, size: 24, fill: label, room: INNER - 70 }),
  );
  return card(mood, headline, TILE_ROW + height, tileRow(figures), at(0, TILE_ROW, 1, chart));
}
