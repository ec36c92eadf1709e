import { hash } from "node:crypto";
import { MediaGalleryBuilder, MediaGalleryItemBuilder } from "@discordjs/builders";
import { once } from "../../game/once.ts";
import type { Part, Screen } from "../parts.ts";
import type { Film } from "./film.ts";
import type { Svg } from "./svg.ts";

const LONGEST_ALT = 1024;

function shortened(alt: string): string {
  return alt.length <= LONGEST_ALT ? alt : `${alt.slice(0, LONGEST_ALT - 1).replace(/\p{Surrogate}$/u, "")}…`;
}

export interface Picture {
  readonly svg: Svg;
  readonly alt: string;
}

/** The file is named after its content, so a message that has it already can keep it. */
function galleryOf({ svg, alt }: Picture): { name: string; svg: Svg; gallery: Part } {
  const name = `${hash("sha256", svg).slice(0, 20)}.png`;
  return { name, svg, gallery: galleryShowing(name, alt) };
}

function galleryShowing(name: string, alt: string): Part {
  const item = new MediaGalleryItemBuilder().setURL(`attachment://${name}`).setDescription(shortened(alt));
  return new MediaGalleryBuilder().addItems(item).toJSON();
}

/** Keeps a picture's place in a screen until it is drawn. */
const UNDRAWN = galleryShowing("undrawn.png", "undrawn");

/**
 * The screen that `build` makes round a picture. Without one, it makes the same screen in emoji, for when the picture
 * cannot be sent. `draw` waits until the picture is asked for, since many channels take no files.
 */
export function illustrated<Audience extends "private" | "public">(
  draw: () => Picture,
  build: (picture?: Part) => Screen<Audience>,
): Screen<Audience> {
  const file = once(() => galleryOf(draw()));
  const { container, ...screen } = build(UNDRAWN);
  return {
    ...screen,
    get container() {
      const components = container.components.map((part) => (part === UNDRAWN ? file().gallery : part));
      return { ...container, components };
    },
    picture: { file, fallback: () => build() },
  };
}

/** The screen that `build` makes round a moving picture. `still` is sent when that cannot be. */
export function animated(
  { film, alt }: { readonly film: Film; readonly alt: string },
  build: (picture: Part) => Screen<"public">,
  still: Screen<"public">,
): Screen<"public"> {
  const name = "replay.gif";
  return { ...still, animation: { name, film, screen: build(galleryShowing(name, alt)) } };
}
