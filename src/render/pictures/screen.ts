import { hash } from "node:crypto";
import { MediaGalleryBuilder, MediaGalleryItemBuilder } from "@discordjs/builders";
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

/**
 * The screen that `build` makes round a picture. `fallback` is the same screen in emoji, for when the picture cannot
 * be sent. `draw` waits until the picture is asked for, since many channels take no files.
 */
export function illustrated<Audience extends "private" | "public">(
  draw: () => Picture,
  build: (picture: Part) => Screen<Audience>,
  fallback: Screen<Audience>,
): Screen<Audience> {
  let drawn: ReturnType<typeof galleryOf> | undefined;
  let container: Screen<Audience>["container"] | undefined;
  const file = (): ReturnType<typeof galleryOf> => (drawn ??= galleryOf(draw()));
  return {
    audience: fallback.audience,
    ping: fallback.ping,
    get container() {
      return (container ??= build(file().gallery).container);
    },
    picture: { file, fallback },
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
