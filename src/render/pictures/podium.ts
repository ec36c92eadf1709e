import { MARGIN } from "./boards.ts";
import { card, type Headline } from "./cards.ts";
import { COLOURS } from "./colours.ts";
import { lettering, type Words } from "./lettering.ts";
import { seatBadge } from "./marks.ts";
import { at, disc, joined, line, shape, slab, star, type Svg, WIDTH } from "./svg.ts";

export interface Placing {
  /** From 1. Those who tie have the same. */
  readonly rank: number;
  readonly name: Words;
  /** In words, such as "12 points". */
  readonly score: string;
  /** In a party game, whose number marks their ships. */
  readonly seat?: number;
}

export interface Podium extends Headline {
  /** Best first. The first three stand on the podium, and up to five more are listed under it. */
  readonly placings: readonly Placing[];
}

const { white, label, ink, panel } = COLOURS;
const METALS = [
  { face: "#ffd23f", shade: "#d9a013", height: 150 },
  { face: "#d5dee8", shade: "#9dadbf", height: 118 },
  { face: "#e39a5f", shade: "#b06c38", height: 92 },
];
const FLOOR = 300;
const STEP = 208;
const ROW = 54;

function cup(face: string, shade: string): Svg {
  return joined(
    line("M-28-74H-46Q-46-44-20-42M28-74H46Q46-44 20-42", shade, 7),
    shape("M-6-34H6V-14L22-8V0H-22V-8L-6-14Z", shade),
    shape("M-32-86H32C32-48 20-30 0-30S-32-48-32-86Z", face),
    at(0, -60, 0.4, shape(star(10, [42, 19]), shade)),
  );
}

function step({ rank, name, score, seat }: Placing): Svg {
  const { face, shade, height } = METALS[Math.min(rank, METALS.length) - 1]!;
  const style = { x: 0, align: "middle", room: STEP - 20 } as const;
  const box = { x: 4 - STEP / 2, y: -height, width: STEP - 8 };
  return joined(
    rank === 1 && disc(0, -height - 96, 54, face, { "fill-opacity": 0.14 }),
    at(0, -height - 50, rank === 1 ? 1 : 0.7, cup(face, shade)),
    lettering(name, { ...style, y: -height - 25, size: 32, fill: white }),
    slab({ ...box, height }, 8, shade),
    slab({ ...box, height: height - 8 }, 8, face),
    lettering(String(rank), { ...style, y: -height / 2 - 18, size: height * 0.48, fill: ink }),
    lettering(score, { ...style, y: -27, size: 26, fill: ink }),
    seat !== undefined && at(62, -height - 70, 0.55, seatBadge(seat)),
  );
}

function listed({ rank, name, score, seat }: Placing): Svg {
  const style = { y: 23, size: 27 };
  return joined(
    slab({ x: MARGIN + 10, y: 0, width: WIDTH - 2 * MARGIN - 20, height: ROW - 8 }, 10, panel),
    lettering(`${rank}.`, { ...style, x: 38, fill: label }),
    seat !== undefined && at(100, 23, 0.55, seatBadge(seat)),
    lettering(name, { ...style, x: seat === undefined ? 84 : 130, fill: white, room: 310 }),
    lettering(score, { ...style, x: WIDTH - 38, fill: label, align: "end", room: 170 }),
  );
}

export function podiumPicture({ placings, ...headline }: Podium): Svg {
  const rest = placings.slice(3, 8);
  const middle = (WIDTH + (placings.length === 2 ? STEP : 0)) / 2;
  return card(
    "victory",
    headline,
    FLOOR + 4 + rest.length * ROW,
    ...placings
      .slice(0, 3)
      .map((placing, index) => at(middle + [0, -STEP, STEP][index]!, FLOOR, 1, step(placing))),
    ...rest.map((placing, index) => at(0, FLOOR + MARGIN + index * ROW, 1, listed(placing))),
  );
}
