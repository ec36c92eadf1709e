/** Markup. Pictures hold shapes alone: words are outlines by then, so nothing in one needs escaping. */
export type Svg = string;

type Child = Svg | false | undefined | readonly Child[];
export type Attributes = Readonly<Record<string, string | number | undefined>>;

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Of every picture, in the units that it is drawn in. */
export const WIDTH = 660;

/** Its width once rasterised: two pixels to each of the 300 points that a phone gives it. */
export const PIXELS = 600;

export function joined(...children: readonly Child[]): Svg {
  return children.map((child) => (typeof child === "object" ? joined(...child) : child || "")).join("");
}

function rounded(value: number): number {
  return Math.round(value * 1e6) / 1e6;
}

export function tag(name: string, attributes: Attributes, ...children: readonly Child[]): Svg {
  const pairs = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : ` ${key}="${typeof value === "number" ? rounded(value) : value}"`,
  );
  return `<${name}${pairs.join("")}>${joined(children)}</${name}>`;
}

export function at(x: number, y: number, scale: number, ...children: readonly Child[]): Svg {
  const transform = `translate(${rounded(x)} ${rounded(y)}) scale(${rounded(scale)})`;
  return tag("g", { transform }, children);
}

export function turned(degrees: number, ...children: readonly Child[]): Svg {
  return tag("g", { transform: `rotate(${degrees})` }, children);
}

export function shape(d: string, fill: string, more?: Attributes): Svg {
  return tag("path", { d, fill, ...more });
}

export function outline(stroke: string, width: number): Attributes {
  return { stroke, "stroke-width": width };
}

export function line(d: string, stroke: string, width: number, more?: Attributes): Svg {
  return shape(d, "none", { ...outline(stroke, width), ...more });
}

export function disc(cx: number, cy: number, r: number, fill: string, more?: Attributes): Svg {
  return tag("circle", { cx, cy, r, fill, ...more });
}

export function slab(box: Box, radius: number, fill: string, more?: Attributes): Svg {
  return tag("rect", { ...box, rx: radius, fill, ...more });
}

/** A star round the origin, whose corners lie at the given distances in turn. */
export function star(corners: number, reaches: readonly number[]): string {
  const points = Array.from({ length: corners }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / corners;
    const reach = reaches[corner % reaches.length]!;
    return `${Math.round(reach * Math.sin(angle))} ${Math.round(-reach * Math.cos(angle))}`;
  });
  return `M${points.join(" ")}Z`;
}

/** A whole picture. It brings its own background, and so looks the same on Discord's light and dark themes. */
export function canvas(height: number, background: string, ...children: readonly Child[]): Svg {
  return cutting({ x: 0, y: 0, width: WIDTH, height }, background, children);
}

/** The part of a picture that lies in a box, as a picture of its own. */
export function cutting(box: Box, background: string, ...children: readonly Child[]): Svg {
  const { x, y, width, height } = box;
  return tag(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      width,
      height,
      viewBox: [x, y, width, height].map(rounded).join(" "),
      "stroke-linejoin": "round",
      "stroke-linecap": "round",
    },
    slab(box, 0, background),
    children,
  );
}
