import { hash } from "node:crypto";
import { MediaGalleryBuilder, MediaGalleryItemBuilder } from "@discordjs/builders";
import type { Part, Screen } from "../parts.ts";
import type { Svg } from "./svg.ts";

const LONGEST_ALT = 1024;

function shortened(alt: string): string {
  return alt.length <= LONGEST_ALT ? alt : `${alt.slice(0, LONGEST_ALT - 1).replace(/\p{Surrogate}$/u, "")}…`;
}

/**
 * The screen that `build` makes round a picture. `fallback` is the same screen in emoji, which is made only if the
 * picture cannot be sent. The file is named after its content, so a message that has it already can keep it.
 */
export function illustrated<Audience extends "private" | "public">(
  { svg, alt }: { svg: Svg; alt: string },
  build: (picture: Part) => Screen<Audience>,
  fallback: () => Screen<Audience>,
): Screen<Audience> {
  const name = `${hash("sha256", svg).slice(0, 20)}.png`;
  const item = new MediaGalleryItemBuilder().setURL(`attachment://${name}`).setDescription(shortened(alt));
  return { ...build(new MediaGalleryBuilder().addItems(item).toJSON()), picture: { name, svg, fallback } };
}
