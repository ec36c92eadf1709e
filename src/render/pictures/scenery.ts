import { COLOURS } from "./colours.ts";
import { BURNING } from "./marks.ts";
import { at, disc, joined, line, shape, slab, star, type Svg, turned, WIDTH } from "./svg.ts";

export type Mood = "victory" | "defeat" | "neutral";

export const SCENE_HEIGHT = 210;
const HORIZON = 168;
const SHIP_X = 528;

const SKIES: Readonly<Record<Mood, readonly string[]>> = {
  victory: ["#33246b", "#5a2c7c", "#8f3a7d", "#cf5568", "#f58d4e"],
  defeat: ["#12151f", "#1b1e2b", "#2b2533", "#472b36", "#77363a"],
  neutral: ["#0f2c52", "#143a68", "#1b4b80", "#255f98", "#3579b0"],
};

/** From the side, with the middle of its waterline at the origin. */
function warship(fill: string): Svg {
  return joined(
    shape("M-108 12L-114-14H38L122-24L100 12Z", fill),
    shape("M-48-13V-30H-38L-41-54H-25L-20-30H-10V-46H-4V-66H20L24-56H18V-44H28V-30H36V-13Z", fill),
    shape("M-90-13L-86-27H-62L-58-13ZM46-14L49-32H70L77-18Z", fill),
    line("M-86-22L-112-30M68-27L100-40M6-66V-104M-5-84H17", fill, 4),
  );
}

function smoke(x: number, y: number, fill: string): Svg {
  return joined([0, 1, 2, 3, 4].map((puff) => disc(x + puff * puff * 4, y - puff * 20, 11 + puff * 5, fill)));
}

function firework(x: number, y: number, scale: number, fill: string): Svg {
  return at(x, y, scale, shape(star(24, [50, 7, 30, 7]), fill));
}

const SUBJECTS: Readonly<Record<Mood, Svg>> = {
  victory: joined(
    disc(0, -14, 112, COLOURS.gold, { "fill-opacity": 0.22 }),
    disc(0, -14, 84, COLOURS.gold),
    firework(-96, -132, 0.48, COLOURS.spark),
    firework(96, -126, 0.62, COLOURS.gold),
    firework(22, -146, 0.3, "#ff9ec7"),
    warship(COLOURS.ink),
    shape("M4-106L-32-97L4-88Z", COLOURS.white),
  ),
  defeat: joined(
    disc(0, 0, 108, COLOURS.flame, { "fill-opacity": 0.25 }),
    disc(0, 0, 76, "#e8683a"),
    smoke(14, -66, "#4b4654"),
    at(-4, 4, 1, turned(-27, warship("#07080d"))),
    at(20, -42, 0.8, BURNING),
    at(-44, -10, 0.6, BURNING),
  ),
  neutral: joined(disc(10, -40, 72, "#cfe4f7"), warship(COLOURS.ink)),
};

function swell(top: number, shift: number, fill: string): Svg {
  return shape(`M${-shift} ${top}q15-8 30 0${"t30 0".repeat(23)}V${SCENE_HEIGHT + 40}H${-shift}Z`, fill);
}

/** A seascape across the top of a picture, whose left is kept free for a headline. */
export function scenery(mood: Mood): Svg {
  const sky = SKIES[mood];
  return joined(
    [0, 62, 104, 132, 152].map((y, band) =>
      slab({ x: 0, y, width: WIDTH, height: HORIZON + 8 - y }, 0, sky[band]!),
    ),
    at(SHIP_X, HORIZON, 1, SUBJECTS[mood]),
    swell(HORIZON + 2, 0, mood === "defeat" ? "#1d3a58" : COLOURS.water),
    swell(HORIZON + 17, 22, mood === "defeat" ? "#142c47" : COLOURS.still),
    swell(HORIZON + 32, 44, COLOURS.night),
    shape(`M0 ${SCENE_HEIGHT}H${WIDTH}v90H0Z`, COLOURS.night),
  );
}
