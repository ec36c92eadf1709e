import { COLOURS, seatColour } from "./colours.ts";
import { lettering } from "./lettering.ts";
import { at, disc, joined, line, outline, shape, slab, star, type Svg, turned } from "./svg.ts";

// Each mark is centred on the origin, for a cell that is 100 across.

const { ink, white, foam, flame, ember, gold, spark } = COLOURS;

function square(side: number, radius: number, fill: string): Svg {
  return slab({ x: -side / 2, y: -side / 2, width: side, height: side }, radius, fill);
}

/** With a dark edge, to show on fire and steel as well as on water. */
function edged(d: string, stroke: string, width: number): Svg {
  return line(d, ink, width + 7) + line(d, stroke, width);
}

export const SPLASH = disc(0, 0, 27, "none", outline("#74b8ea", 4)) + disc(0, 0, 14, "#e3f4ff");

/** Where a ring would only blur. */
export const SMALL_SPLASH = disc(0, 0, 18, "#d6eeff");

export const FRESH_SPLASH = joined(
  disc(0, 0, 37, "#4f9bd6", outline(foam, 4)),
  disc(0, 0, 24, "none", outline(white, 6)),
  disc(0, 0, 11, white),
);

export const CLEAR = square(100, 0, COLOURS.still) + square(16, 8, "#5d93c4");

/** Under a hit, so that its whole cell stands out from a splash's, in grey too. */
export const SCORCH = square(94, 14, "#3a0f12");

export const HIT = joined(
  shape(star(18, [52, 28, 44, 27, 50, 30]), flame, outline("#3a0f12", 5)),
  shape(star(14, [38, 19]), gold),
  disc(0, 0, 12, spark),
);

export const FRESH_HIT = joined(
  disc(0, 0, 70, ember, { "fill-opacity": 0.4 }),
  shape(star(24, [74, 34, 52, 32]), gold),
  at(0, 0, 1.22, turned(15, HIT)),
);

export const SINKING = joined(
  disc(0, 0, 104, ember, { "fill-opacity": 0.3 }),
  disc(0, 0, 104, "none", { ...outline(spark, 4), "stroke-opacity": 0.8 }),
  shape(star(32, [100, 40, 66, 38]), spark),
  at(0, 0, 1.55, turned(12, HIT)),
);

export const BURNING = joined(
  shape(
    "M0 24C-30 24-30-4-17-18Q-16-7-9-6C-13-24-4-36 6-44C5-26 26-18 25 3Q23 24 0 24Z",
    flame,
    outline(ink, 3),
  ),
  shape("M0 21C-17 21-15 4-7-2Q-1-6 2-17C6-6 15-1 14 9Q12 21 0 21Z", gold),
);

export const HOLED = line("M-12-12L12 12M12-12L-12 12", "#ff7a5c", 9);

export const LATEST = edged("M-47-22V-47H-22M22-47H47V-22M47 22V47H22M-22 47H-47V22", gold, 8);

export const CHOSEN = joined(
  disc(0, 0, 31, ink, { "fill-opacity": 0.6 }),
  edged("M-31 0A31 31 0 1 0 31 0A31 31 0 1 0-31 0M0-45V-17M0 17V45M-45 0H-17M17 0H45", "#7dffea", 8),
  disc(0, 0, 6, white),
);

export const CLASH = joined(
  square(100, 0, `${flame}b0`),
  shape("M0-38L41 34H-41Z", gold, outline(ink, 7)),
  line("M0-12V8M0 22V22.5", ink, 10),
);

export const BEST = shape(star(10, [44, 20]), ink, outline(white, 6));

export const LIT = square(92, 12, "#ffe68a");

/** One of a puzzle's numbers, on a disc that no row's name has. A closed line's is dim. */
export function lineNumber(hidden: number): Svg {
  return joined(
    disc(0, 0, 40, hidden > 0 ? gold : COLOURS.panel),
    lettering(String(hidden), {
      x: 0,
      y: 0,
      size: 66,
      fill: hidden > 0 ? ink : COLOURS.faint,
      align: "middle",
    }),
  );
}

/** From dark to light, and so the same in any kind of colour vision. */
const HEAT = ["#3d4a94", "#7357ab", "#b566a8", "#ec8584", "#ffb86b", "#fff3a3"];

/** Both larger and lighter as a ship is more likely. */
export function heatTile(share: number): Svg {
  const colour = HEAT[Math.min(HEAT.length - 1, Math.floor(share * HEAT.length))]!;
  return square(Math.round(26 + 66 * share), 10, colour);
}

export function seatBadge(seat: number): Svg {
  return joined(
    disc(0, 0, 32, seatColour(seat), outline(ink, 6)),
    lettering(String(seat + 1), { x: 0, y: 0, size: 58, fill: ink, align: "middle" }),
  );
}
