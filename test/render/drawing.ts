import { afterAll, expect } from "vitest";
import { newBody } from "../../src/discord/rest/bodies.ts";
import { checkMessage } from "../../src/playground/simulator/message-check.ts";
import type { Screen } from "../../src/render/parts.ts";
import { Rasteriser } from "../../src/render/pictures/rasteriser.ts";
import type { DrawOptions, Phone } from "../support/phone.ts";

const rasteriser = new Rasteriser();
afterAll(() => rasteriser.close());

const bySize = new Map<string, Promise<Uint8Array>>();

/**
 * Measures a screen, which must be within Discord's limits. Only a picture's size matters to that, so one of each
 * size is drawn, unless `exact`.
 */
export async function drawScreen(
  phone: Phone,
  screen: Screen<"private" | "public">,
  options: DrawOptions & { exact?: boolean } = {},
) {
  expect(checkMessage(newBody(screen))).toEqual([]);
  const { container, audience } = screen;
  const picture = screen.picture?.file();
  const files = [];
  if (picture) {
    const key = options.exact ? picture.svg : picture.svg.slice(0, picture.svg.indexOf(">"));
    if (!bySize.has(key)) bySize.set(key, rasteriser.draw(picture.svg)!);
    files.push({ name: picture.name, data: await bySize.get(key)! });
  }
  return phone.draw({ components: [container] }, { files, ephemeral: audience === "private", ...options });
}
