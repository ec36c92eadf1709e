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

/** For a language whose ships change only with their number. Each list is in the order of `byShip`. */
export function shipForms(
  singulars: readonly string[],
  plurals: readonly string[],
): Record<"ship" | "numbered", (role: string) => string> &
  Record<"Ship" | "SHIP" | "Ships" | "SHIPS", string> {
  const ship = (role: string): string => byShip(role, singulars.map(lower));
  return {
    ship,
    numbered: (role) => `${ship(role)}${numberOf(role)}`,
    Ship: byShip("ship", singulars),
    SHIP: byShip("ship", singulars.map(upper)),
    Ships: byShip("ship", plurals),
    SHIPS: byShip("ship", plurals.map(upper)),
  };
}

/** For a language with one plural, which unless it is given ends in s. */
export const plural = (role: string, one: string, other = `${one}s`): string =>
  `{${role}, plural, one {${one}} other {${other}}}`;

/** "1 barco", "2 barcos" */
export const counted = (role: string, one: string, other = `${one}s`): string =>
  plural(role, `# ${one}`, `# ${other}`);
