import type { Commander, Player } from "../terms.ts";

/** Cyrillic and Greek letters that pass for Latin ones, and those Latin ones. */
const [DISGUISES, LATIN] = ["авекмнорстухіјѕαβεικνορτυχ", "abekmhopctyxijsabeikvoptux"];

/** A name as the eye takes it in: its letters and digits, without case, accents or ornaments. */
export function likeness(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\P{ASCII}/gu, (letter) => LATIN[DISGUISES.indexOf(letter)] ?? letter)
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** `Morgan` for `[NAVY] Morgan` or `NAVY | Morgan`. */
export function untagged(name: string): string {
  return name.replace(/^(?:[[({【][^\])}】]*[\])}】]|\S+ ?\|)\s*(?=.*\p{L})/u, "");
}

/** How a name begins when it is cut short: in text, and in a picture, which has Latin and Cyrillic letters alone. */
function openings(name: string): string[] {
  const [first = ""] = name;
  const drawn = likeness(name).replace(/[^a-z\d\p{sc=Cyrillic}]/gu, "");
  return [/[a-z]/i.test(first) ? name.slice(0, 2).toLowerCase() : first, drawn.slice(0, 2) || first];
}

/** Gives each person the `lookalikes` that they have among those who are shown with them, and any `others`. */
export function withLookalikes<T extends Player | Commander>(
  shown: readonly T[],
  others: readonly Player[] = [],
): readonly T[] {
  const people = [...shown, ...others].flatMap((each): Player[] => ("id" in each ? [each] : []));
  if (people.length < 2) return shown;
  const keys = people.map(({ name }) => [...new Set([name, untagged(name)])].flatMap(openings));
  return shown.map((each) => {
    const at = people.indexOf(each as Player);
    const lookalikes = people.filter(
      ({ id }, other) =>
        at >= 0 && id !== people[at]!.id && keys[other]!.some((key) => keys[at]!.includes(key)),
    );
    return lookalikes.length > 0 ? { ...each, lookalikes } : each;
  });
}

/** The same for a list of games, so that two opponents called Sam differ from row to row. */
export function withLookalikesAcross<Row extends { readonly commanders: readonly Commander[] }>(
  rows: readonly Row[],
): Row[] {
  const all = [...withLookalikes(rows.flatMap(({ commanders }) => commanders))];
  return rows.map((row) => ({ ...row, commanders: all.splice(0, row.commanders.length) }));
}
