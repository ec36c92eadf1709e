import type { Commander, Player } from "../../game/terms.ts";
import { shortened, unmarked } from "../names.ts";
import { spelt, type Words } from "./lettering.ts";

/** Widths to try a name at, in the px of a phone's text. */
const ROOMS = [Infinity, 200, 170, 140, 120, 100, 80, 60];

/** Ornaments can be left out of a name, and the ツ of `Marlow ツ`, but not most of its letters. */
function drawable(name: string): string {
  const lettersIn = (text: string): number => text.normalize("NFKC").match(/[\p{L}\p{N}]/gu)?.length ?? 0;
  const drawn = spelt(name);
  return lettersIn(drawn) > lettersIn(name) * 0.6 ? drawn : "";
}

/** A name for a picture, which is the username if the font cannot spell it. */
export function drawnName(player: Player): Words {
  return ROOMS.map((room) => shortened(player, room, drawable).name);
}

/** A sentence for a picture, whose name gives way so that the rest of it is never cut. */
export function drawnWith(commander: Commander, sentence: (commander: Commander) => string): Words {
  if (commander.kind !== "person") return unmarked(sentence(commander));
  return ROOMS.map((room) => unmarked(sentence(shortened(commander, room, drawable))));
}
