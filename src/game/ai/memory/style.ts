import { type Berth, berthsOf, perLength } from "../../board/berths.ts";
import type { Ruleset } from "../../board/rules.ts";
import { distanceFromEdge, type Habit, relative } from "../habits.ts";
import { filled, sum } from "../sums.ts";
import { shareTouching, touchesAny } from "../habit-fits.ts";
import type { Fleets } from "./repeats.ts";

/** Sorts berths into numbered kinds, of which a player may favour some. */
type Trait = (berth: Berth, size: number) => number;

const inset = (from: number, to: number, size: number): number =>
  Math.min(2, distanceFromEdge(from, size), distanceFromEdge(to, size));
const third = (from: number, to: number, size: number): number => Math.floor((1.5 * (from + to + 1)) / size);

const TRAITS: readonly Trait[] = [
  // How near the edges it lies: its side, and then its nearer end.
  ({ hull: { top, left, bottom, right }, placement }, size) => {
    const [vertical, horizontal] = [inset(top, bottom, size), inset(left, right, size)];
    return placement.direction === "h" ? 3 * vertical + horizontal : 3 * horizontal + vertical;
  },
  ({ cells, placement }) => (cells.length === 1 ? 2 : Number(placement.direction === "h")),
  ({ hull }, size) => third(hull.left, hull.right, size),
  ({ hull }, size) => third(hull.top, hull.bottom, size),
];

/** One ship's kind, and the share of each kind in a uniform deal. */
interface Sighting {
  readonly kind: number;
  readonly shares: readonly number[];
}

const KINDS = 9;

/** A trait may mean nothing to a player, a little, or much: `priorShips` is how many ships it takes to show. */
const STRENGTHS = [
  { prior: 0.8, priorShips: 1e9 },
  { prior: 0.1, priorShips: 3 },
  { prior: 0.1, priorShips: 0.15 },
];

const kindsByTrait = perLength((rules, length) =>
  TRAITS.map((trait) => {
    const kinds = berthsOf(rules, length).map((berth) => trait(berth, rules.size));
    const shares = filled(KINDS, 0);
    for (const kind of kinds) shares[kind]! += 1 / kinds.length;
    return { kinds, shares };
  }),
);

/** A habit fitted to this player: near which edges their ships lie, which way, in which part, and how close. */
export function styleHabit(rules: Ruleset, fleets: Fleets): Habit {
  const ships = fleets.flat();
  const factors = TRAITS.map((_, trait) =>
    factorsOf(
      ships.map(({ cells, index }) => {
        const { kinds, shares } = kindsByTrait(rules, cells.length)[trait]!;
        return { kind: kinds[index]!, shares };
      }),
    ),
  );
  const known: number[][] = [];
  const weightsOf = (length: number): number[] => {
    const weights = filled(berthsOf(rules, length).length, 1);
    for (const [trait, { kinds }] of kindsByTrait(rules, length).entries())
      for (let at = 0; at < kinds.length; at++) weights[at]! *= factors[trait]![kinds[at]!]!;
    return relative(weights);
  };
  return {
    name: "style",
    prior: 0.1,
    contact: contactOf(rules, fleets),
    weights: (length) => (known[length] ??= weightsOf(length)),
  };
}

function contactOf(rules: Ruleset, fleets: Fleets): number {
  const [apart, touching] = factorsOf(
    fleets.flatMap((ships) =>
      ships.map((berth, earlier) => {
        const share = shareTouching(rules, berth.cells.length, earlier);
        return { kind: Number(touchesAny(berth, ships.slice(0, earlier))), shares: [1 - share, share] };
      }),
    ),
  );
  return touching! / apart!;
}

/** For each kind, how much more often than by chance it comes. Each strength counts as far as it predicted the sightings. */
function factorsOf(sightings: readonly Sighting[]): number[] {
  const byStrength = STRENGTHS.map(({ prior, priorShips }) => {
    const seen = filled(KINDS, priorShips);
    const expected = filled(KINDS, priorShips);
    let posterior = prior;
    for (const { kind, shares } of sightings) {
      let mean = 0;
      for (let other = 0; other < shares.length; other++)
        mean += (shares[other]! * seen[other]!) / expected[other]!;
      posterior *= seen[kind]! / expected[kind]! / mean;
      seen[kind]!++;
      for (let other = 0; other < shares.length; other++) expected[other]! += shares[other]!;
    }
    return { posterior, factors: seen.map((count, kind) => count / expected[kind]!) };
  });
  const total = sum(byStrength.map(({ posterior }) => posterior));
  return filled(KINDS, 0).map(
    (_, kind) => sum(byStrength.map(({ posterior, factors }) => posterior * factors[kind]!)) / total,
  );
}
