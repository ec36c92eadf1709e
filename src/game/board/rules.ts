export type ShipName = "Carrier" | "Battleship" | "Cruiser" | "Submarine" | "Destroyer";

/** The same in every language, like the grid's own letters. */
export const SHIP_LETTERS: Readonly<Record<ShipName, string>> = {
  Carrier: "C",
  Battleship: "B",
  Cruiser: "R",
  Submarine: "S",
  Destroyer: "D",
};

export interface ShipKind {
  readonly name: ShipName;
  readonly length: number;
}

export const RULESET_IDS = ["quick", "classic", "armada", "seabattle"] as const;
export type RulesetId = (typeof RULESET_IDS)[number];

export interface Ruleset {
  readonly id: RulesetId;
  readonly size: number;
  /** One entry a ship, in the order that a fleet lists them. */
  readonly ships: readonly ShipKind[];
  /** Whether ships may lie against each other, at a side or a corner. */
  readonly mayTouch: boolean;
  /** Whether the water round a sunk ship is marked, and closed to fire. */
  readonly marksWater: boolean;
  /** Whether one hit sinks a whole ship and scores a point. */
  readonly oneHitSinks: boolean;
  /** Whether each row and column tells how many ship cells it still hides. */
  readonly showsNumbers?: boolean;
}

function ships(...kinds: [count: number, name: ShipName, length: number][]): ShipKind[] {
  return kinds.flatMap(([count, name, length]) => Array.from({ length: count }, () => ({ name, length })));
}

const PLAIN = { mayTouch: true, marksWater: false, oneHitSinks: false } as const;

export const RULESETS: Readonly<Record<RulesetId, Ruleset>> = {
  quick: {
    ...PLAIN,
    id: "quick",
    size: 8,
    ships: ships([1, "Carrier", 5], [1, "Battleship", 4], [1, "Submarine", 3]),
  },
  classic: {
    ...PLAIN,
    id: "classic",
    size: 10,
    ships: ships(
      [1, "Carrier", 5],
      [1, "Battleship", 4],
      [1, "Cruiser", 3],
      [1, "Submarine", 3],
      [1, "Destroyer", 2],
    ),
  },
  armada: {
    ...PLAIN,
    id: "armada",
    size: 10,
    ships: ships([4, "Battleship", 4], [3, "Cruiser", 3], [2, "Destroyer", 2], [1, "Submarine", 1]),
    oneHitSinks: true,
  },
  seabattle: {
    ...PLAIN,
    id: "seabattle",
    size: 10,
    ships: ships([1, "Carrier", 4], [2, "Battleship", 3], [3, "Cruiser", 2], [4, "Destroyer", 1]),
    mayTouch: false,
    marksWater: true,
  },
};

/** With ten ships, a salvo would be a tenth of the sea. */
export const SALVO_RULES: readonly RulesetId[] = ["quick", "classic"];

export const DEFAULT_RULES: RulesetId = "quick";

/** Working out where no ship can lie is the point of a hunt, so its water stays unmarked. */
export const HUNT_RULES: Ruleset = { ...RULESETS.seabattle, marksWater: false };

const PARTY_RULES = [1, 2, 3, 4, 5, 6].map((fleets): Ruleset => {
  const fleet = ships([fleets <= 4 ? 1 : 0, "Battleship", 4], [1, "Cruiser", 3], [1, "Destroyer", 2]);
  return { ...RULESETS.classic, ships: Array.from({ length: fleets }, () => fleet).flat() };
});

/** One sea with the ships of so many fleets, a fleet after another. */
export function partyRules(fleets: number): Ruleset {
  const rules = PARTY_RULES[fleets - 1];
  if (!rules) throw new RangeError(`No sea holds ${fleets} fleets`);
  return rules;
}

/** Ships grouped by name, in the order given. */
export function countKinds(kinds: readonly ShipKind[]): { kind: ShipKind; count: number }[] {
  const groups = new Map<ShipName, { kind: ShipKind; count: number }>();
  for (const kind of kinds) groups.set(kind.name, { kind, count: (groups.get(kind.name)?.count ?? 0) + 1 });
  return [...groups.values()];
}
