import { likeness, untagged } from "../game/views/names.ts";
import type { Player } from "../game/terms.ts";
import { clipped, graphemesOf, widthOf } from "./widths.ts";

const MAX_LENGTH = 32;

/** Controls, line breaks and direction marks. Joiners and tags stay, since emoji and some scripts need them. */
const UNSEEN = /(?!\u200c|\u200d|[\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
const PILED_MARKS = /(\p{M}{3})\p{M}+/gu;
const MARKUP = /[\\*_~`|<>#\-+[\]():./@]/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\u2800]/u;

function cleaned(typed: string): string {
  return typed.replace(UNSEEN, "").replace(PILED_MARKS, "$1").trim();
}

function capped(text: string): string {
  const points = Array.from(text);
  return points.length > MAX_LENGTH ? `${points.slice(0, MAX_LENGTH - 1).join("")}…` : text;
}

/** Keeps right-to-left text from reordering what stands round it. */
function fenced(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** Anything that a person typed, made to show as typed: no markup, link or mention, and no effect on its neighbours. */
export function asText(typed: string): string {
  const escaped = fenced(
    capped(cleaned(typed)).replace(MARKUP, (mark) => (mark === "@" ? "@\u200b" : `\\${mark}`)),
  );
  // Discord strips a `#` from the end of a heading, even an escaped one.
  return escaped.endsWith("#") ? `${escaped}\u2060` : escaped;
}

/** In markdown. `room` is in px on a phone. */
export function playerName(player: Player, room = Infinity): string {
  return asText(labelOf(player, room));
}

/** Where there is no markdown: a thread's name, a menu or alt text. */
export function plainName(player: Player, room = Infinity): string {
  return fenced(labelOf(player, room));
}

/** The player under their label, for a screen that passes them on to others. */
export function shortened<T extends Player>(player: T, room: number, spell?: Spelling): T {
  return { ...player, name: labelOf(player, room, spell), lookalikes: [] };
}

/** What can be shown of a name, which may be nothing. */
type Spelling = (name: string) => string;
type Wording = (player: Player) => string;

const visible: Spelling = (name) => (VISIBLE.test(name) ? name : "");

/**
 * The first of these that fits `room` and that no lookalike would have too: the name or its beginning after any
 * clan tag, the part of it that differs from theirs, the name with the username, and the username alone.
 */
function labelOf(player: Player, room: number, spell = visible): string {
  const { lookalikes = [] } = player;
  const nameOf: Wording = ({ name }) => spell(cleaned(name));
  const fit = (text: string): string => capped(clipped(text, room));
  const briefly: Wording = (each) => (widthOf(nameOf(each)) > room ? untagged(nameOf(each)) : nameOf(each));
  if (lookalikes.length === 0) return fit(briefly(player) || accountOf(player));

  const beginning =
    (wording: Wording): Wording =>
    (each) =>
      fit(wording(each));
  const difference =
    (wording: Wording): Wording =>
    (each) => {
      const others = [player, ...lookalikes].filter((other) => other !== each);
      return fit(fromDifference(wording(each), others.map(wording), room));
    };
  const both: Wording = (each) => nameOf(each) && `${nameOf(each)} (${accountOf(each).replace("@", "")})`;
  const tells = (wording: Wording): boolean => {
    const label = wording(player);
    return (
      label !== "" && fit(label) === label && lookalikes.every((other) => !lookAlike(label, wording(other)))
    );
  };
  const isNameOwn = lookalikes.every((other) => !lookAlike(nameOf(player), nameOf(other)));
  const wordings = [
    ...(isNameOwn ? [beginning(briefly), difference(nameOf)] : []),
    both,
    beginning(accountOf),
  ];
  return (wordings.find(tells) ?? difference(accountOf))(player);
}

/** Without a username, as in a record from before they were stored, the end of the id has to do. */
function accountOf({ id, username }: Player): string {
  return username ? `@${username}` : `ID ${id.slice(-4)}`;
}

/** `Sam` and `SAM 🐙` do. `🐙` and `🦀`, which have nothing else, do not. */
function lookAlike(one: string, other: string): boolean {
  return (likeness(one) || one) === (likeness(other) || other);
}

/** "…Morgan", beside `[NAVY] Captain Nemo`: from the word where it parts from the others, if that leaves room. */
function fromDifference(text: string, others: readonly string[], room: number): string {
  const letters = graphemesOf(text);
  const parting = (other: string): number => {
    const theirs = graphemesOf(other);
    const at = letters.findIndex((letter, index) => !lookAlike(letter, theirs[index] ?? ""));
    return at === -1 ? letters.length - 1 : at;
  };
  const at = Math.max(0, ...others.map(parting));
  const word = letters.slice(0, at).findLastIndex((letter) => /[\s_\]|]/.test(letter)) + 1;
  const fits = widthOf(`…${letters.slice(word, at + 1).join("")}…`) <= room;
  const start = fits ? word : Math.max(0, at - 2);
  return start === 0 ? text : `…${letters.slice(start).join("")}`;
}

/** A line of our own markdown as it reads, for a picture or its alt text. */
export function unmarked(line: string): string {
  return line
    .replace(/^(?:-#|#+|>) /, "")
    .replaceAll(/\\(.)|\[([^\]]*)\]\(https:[^)]*\)|\*\*|`|[\u200b\u2060]/g, "$1$2");
}
