// Pieces of ICU for the translations. `role` names the argument: see `commanderAs` and `shipAs`.

export const lower = (word: string): string => word.toLowerCase();
export const upper = (word: string): string => word.toUpperCase();
export const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** One wording for the reader, and one for anybody else. */
export const ifYou = (role: string, you: string, other: string): string =>
  `{${role}, select, you {${you}} other {${other}}}`;

/** `forms` are those of a carrier, a battleship, a cruiser, a submarine and a destroyer. */
export function byShip(role: string, forms: readonly string[]): string {
  const [carrier, battleship, cruiser, submarine, destroyer] = forms;
  return `{${role}, select, Carrier {${carrier}} Battleship {${battleship}} Cruiser {${cruiser}} Submarine {${submarine}} other {${destroyer}}}`;
}

/** Follows a ship's name: nothing, or where there are several of its kind, " 2". */
export const numberOf = (role: string): string => `{${role}Number, plural, =0 {} other { #}}`;
