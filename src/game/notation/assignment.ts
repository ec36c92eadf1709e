import type { Ruleset, ShipKind } from "../board/rules.ts";
import { lengthOf, type Phrase } from "./phrases.ts";

/** A phrase for each ship, where there is one. */
type ByShip = (Phrase | undefined)[];

/**
 * Gives each ship its phrase. They go in the ruleset's order, unless every one tells its ship by name or
 * by length. There must be no more phrases than ships.
 */
export function phrasesByShip(rules: Ruleset, phrases: readonly Phrase[]): ByShip {
  const inOrder = rules.ships.map((_, ship) => phrases[ship]);
  if (!phrases.every((phrase) => phrase.name ?? phrase.to ?? lengthOf(phrase) ?? phrase.numbers))
    return inOrder;

  const byShip: ByShip = rules.ships.map(() => undefined);
  if (assign(rules, byShip, phrases).length === 0) return byShip;

  // One is wrong. Those that suit their position stay there, so that the blame falls on the odd one out.
  const kept = inOrder.map((phrase, ship) =>
    phrase && suits(rules.ships[ship]!, phrase) ? phrase : undefined,
  );
  const moved = phrases.filter((_, ship) => !kept[ship]);
  const odd = assign(rules, kept, moved);
  return kept.map((phrase) => phrase ?? odd.shift());
}

/** Enters each phrase against the first free ship that it suits, names first, and returns those left over. */
function assign(rules: Ruleset, byShip: ByShip, phrases: readonly Phrase[]): Phrase[] {
  const odd: Phrase[] = [];
  for (const phrase of [...phrases.filter(({ name }) => name), ...phrases.filter(({ name }) => !name)]) {
    const ship = rules.ships.findIndex((kind, index) => !byShip[index] && suits(kind, phrase));
    if (ship === -1) odd.push(phrase);
    else byShip[ship] = phrase;
  }
  return odd;
}

function suits(kind: ShipKind, phrase: Phrase): boolean {
  return phrase.name ? phrase.name === kind.name : (lengthOf(phrase) ?? phrase.numbers?.[0]) === kind.length;
}
