import type { ShipKind, ShipName } from "../../game/board/rules.ts";
import { COLOURS } from "./colours.ts";
import { at, disc, joined, line, outline, shape, slab, type Svg, turned } from "./svg.ts";

// Seen from above, bow to the right. A cell is 100 across, and the keel runs from (0, 0) to (end, 0).

interface Design {
  readonly paint: string;
  hull(end: number): string;
  fittings(end: number): Svg;
}

const { ink, gun, white, steel, gold } = COLOURS;

function block(x: number, width: number, height: number, fill: string, radius = 6): Svg {
  return slab({ x: x - width / 2, y: -height / 2, width, height }, radius, fill, outline(ink, 3));
}

function turret(x: number, facing: "fore" | "aft", barrels: readonly number[], size = 1): Svg {
  const guns = line(barrels.map((y) => `M0 ${y}H38`).join(""), ink, 6);
  const house = shape("M-16-12Q-16-19-8-19H8L17-12V12L8 19H-8Q-16 19-16 12Z", gun, outline(ink, 3));
  return at(x, 0, size, turned(facing === "aft" ? 180 : 0, guns, house));
}

function funnel(x: number): Svg {
  return disc(x, 0, 9, ink);
}

function aeroplane(x: number, y: number): Svg {
  return at(x, y, 1, shape("M19 0L3-4-6-17H-11L-8-4-16-8V8L-8 4-11 17H-6L3 4Z", white));
}

const DESIGNS: Readonly<Record<ShipName, Design>> = {
  Carrier: {
    paint: steel,
    hull: (end) =>
      `M8-30H${end * 0.2}L${end * 0.26}-43H${end * 0.7}L${end * 0.78}-29L${end - 7}-22V22L${end * 0.78} 29` +
      `L${end * 0.72} 43H${end * 0.2}L${end * 0.14} 30H8Z`,
    fittings: (end) =>
      joined(
        shape(`M17-22H${end * 0.76}L${end - 16}-15V15L${end * 0.76} 22H17Z`, "#66788c"),
        line(`M28 0H${end - 26}`, gold, 5, { "stroke-dasharray": "18 16", "stroke-linecap": "butt" }),
        at(end * 0.55, 30, 1, block(0, end * 0.17, 20, white, 4), disc(0, 0, 5, ink)),
        [0.2, 0.42, 0.72].map((along) => aeroplane(end * along, 0)),
      ),
  },
  Battleship: {
    paint: steel,
    hull: (end) =>
      `M7 0C7-26 34-37 74-37H${end - 112}Q${end - 42}-35 ${end - 5} 0Q${end - 42} 35 ${end - 112} 37H74C34 37 7 26 7 0Z`,
    fittings: (end) =>
      joined(
        shape(
          `M18 0C18-19 40-27 74-27H${end - 112}Q${end - 54}-25 ${end - 22} 0Q${end - 54} 25 ${end - 112} 27H74C40 27 18 19 18 0Z`,
          "#e0c596",
        ),
        turret(66, "aft", [-10, 0, 10]),
        block(end > 300 ? 160 : 138, end > 300 ? 112 : 76, 40, white, 12),
        (end > 300 ? [132, 162] : [122]).map(funnel),
        block(end > 300 ? 194 : 154, 14, 28, gun, 3),
        end > 300 && turret(end - 152, "fore", [-10, 0, 10]),
        turret(end - 88, "fore", [-10, 0, 10]),
      ),
  },
  Cruiser: {
    paint: "#b4cde4",
    hull: (end) => `M9-23L40-29H${end - 104}L${end - 5} 0L${end - 104} 29H40L9 23Z`,
    fittings: (end) =>
      joined(
        disc(38, 0, 18, gun),
        line("M32-8V8M44-8V8M32 0H44", white, 4),
        block(end / 2 - 14, end > 200 ? 104 : 42, 32, white, 3),
        (end > 200 ? [-44, -14] : [-14]).map((along) => funnel(end / 2 + along)),
        end > 200 && block(end / 2 + 18, 12, 22, gun, 2),
        turret(end - 72, "fore", [-6, 6], 0.8),
      ),
  },
  Submarine: {
    paint: "#e6d27a",
    hull: (end) => {
      const waist = Math.min(84, end * 0.52);
      return `M8-27H19L28-9Q${waist - 14}-23 ${waist}-23H${end - 38}C${end + 4}-23 ${end + 4} 23 ${end - 38} 23H${waist}Q${waist - 14} 23 28 9L19 27H8Z`;
    },
    fittings: (end) =>
      joined(
        end > 100 && [line(`M${end * 0.62}-31V31`, ink, 13), line(`M${end * 0.62}-31V31`, steel, 7)],
        block(end * 0.6, end > 100 ? 66 : 36, 24, gun, 12),
        disc(end * 0.62, 0, 5, white),
        end > 100 && [0.26, 0.34, 0.42, 0.85].map((along) => disc(end * along, 0, 6, "#8a7a35")),
      ),
  },
  Destroyer: {
    paint: "#e9eff4",
    hull: (end) =>
      `M8-27L${end * 0.48}-23Q${end * 0.76}-18 ${end - 5} 0Q${end * 0.76} 18 ${end * 0.48} 23L8 27L19 0Z`,
    fittings: (end) =>
      end > 100
        ? joined(
            block(end * 0.34, 60, 26, "#8fa3b8", 4),
            funnel(end * 0.28),
            turret(end * 0.64, "fore", [0], 0.7),
          )
        : turret(42, "fore", [0], 0.7),
  },
};

export function silhouette({ name, length }: ShipKind, fill: string): Svg {
  return shape(DESIGNS[name].hull(length * 100), fill);
}

export function shipAfloat({ name, length }: ShipKind, paint?: string): Svg {
  const design = DESIGNS[name];
  const end = length * 100;
  return shape(design.hull(end), paint ?? design.paint, outline(ink, 6)) + design.fittings(end);
}

/** Dark where a ship afloat is light, and edged so that wrecks which touch stay apart. */
export function wreck({ name, length }: ShipKind, edge: string): Svg {
  const cracks = Array.from(
    { length: length - 1 },
    (_, joint) => `M${joint * 100 + 104}-20l-11 13 13 12-10 15`,
  );
  return joined(
    shape(DESIGNS[name].hull(length * 100), COLOURS.char, outline(edge, 6)),
    length > 1 && line(cracks.join(""), "#6a6070", 5),
  );
}
