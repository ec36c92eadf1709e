// The forms that English gives a commander or a ship, as ICU to put in a message.
// `role` names the argument: see `commanderAs` and `shipAs`. Another language writes the forms that it needs.

export const who = <Role extends string>(role: Role) =>
  `{${role}, select, you {you} computer {the computer} admiral {the Admiral} former {a former player} anyone {anyone} other {{${role}Name}}}` as const;

export const Who = <Role extends string>(role: Role) =>
  `{${role}, select, you {You} computer {The computer} admiral {The Admiral} former {A former player} anyone {Anyone} other {{${role}Name}}}` as const;

export const whose = <Role extends string>(role: Role) =>
  `{${role}, select, you {your} computer {the computer's} admiral {the Admiral's} former {a former player's} other {{${role}Name}'s}}` as const;

export const Whose = <Role extends string>(role: Role) =>
  `{${role}, select, you {Your} computer {The computer's} admiral {The Admiral's} former {A former player's} other {{${role}Name}'s}}` as const;

export const ship = <Role extends string>(role: Role) =>
  `{${role}, select, Carrier {Carrier} Battleship {Battleship} Cruiser {Cruiser} Submarine {Submarine} other {Destroyer}}` as const;

export const SHIP = <Role extends string>(role: Role) =>
  `{${role}, select, Carrier {CARRIER} Battleship {BATTLESHIP} Cruiser {CRUISER} Submarine {SUBMARINE} other {DESTROYER}}` as const;

/** "Carrier", or where there are several, "Destroyer 2". */
export const numberedShip = <Role extends string>(role: Role) =>
  `${ship(role)}{${role}Number, plural, =0 {} other { #}}` as const;

/** "the Carrier", but "Destroyer 2". */
export const theShip = <Role extends string>(role: Role) =>
  `{${role}Number, plural, =0 {the } other {}}${numberedShip(role)}` as const;

export const TheShip = <Role extends string>(role: Role) =>
  `{${role}Number, plural, =0 {The } other {}}${numberedShip(role)}` as const;
