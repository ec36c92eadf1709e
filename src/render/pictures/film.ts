import { COLOURS } from "./colours.ts";
import { type Box, canvas, cutting, PIXELS, type Svg, WIDTH } from "./svg.ts";

/** A part of a moving picture that is drawn again only when it changes. Its shapes use the whole picture's units. */
export interface Tile {
  readonly box: Box;
  readonly shapes: Svg;
}

/** What a moving picture shows for a while. Every scene has the same boxes, and together they cover the picture. */
export interface Scene {
  readonly tiles: readonly Tile[];
  readonly ms: number;
}

/** A picture to lay over the frame before, with its corner in pixels. */
export interface Patch {
  readonly svg: Svg;
  readonly left: number;
  readonly top: number;
  readonly width: number;
}

/** A moving picture, in pixels. Its frames are made as they are asked for, so none waits in memory. */
export interface Film {
  readonly width: number;
  readonly height: number;
  frames(): Iterable<{ readonly patches: readonly Patch[]; readonly ms: number }>;
}

const PIXEL = WIDTH / PIXELS;
const inPixels = (units: number): number => Math.round(units / PIXEL);

function patchOf({ box, shapes }: Tile): Patch {
  const [left, top] = [inPixels(box.x), inPixels(box.y)];
  const [width, height] = [inPixels(box.x + box.width) - left, inPixels(box.y + box.height) - top];
  const whole = { x: left * PIXEL, y: top * PIXEL, width: width * PIXEL, height: height * PIXEL };
  return { svg: cutting(whole, COLOURS.night, shapes), left, top, width };
}

export function filmOf(height: number, scenes: () => Iterable<Scene>): Film {
  return {
    width: PIXELS,
    height: inPixels(height),
    *frames() {
      let before: readonly Tile[] = [];
      for (const { tiles, ms } of scenes()) {
        yield { patches: tiles.filter(({ shapes }, at) => shapes !== before[at]?.shapes).map(patchOf), ms };
        before = tiles;
      }
    },
  };
}

/** One scene as a picture of its own. */
export function stillOf(height: number, { tiles }: Scene): Svg {
  return canvas(
    height,
    COLOURS.night,
    tiles.map(({ shapes }) => shapes),
  );
}
