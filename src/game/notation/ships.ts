import { clashesOf, type Fleet, type Placement, shipsOf } from "../board/fleet.ts";
import { cellAt } from "../board/grid.ts";
import type { Ruleset, ShipKind } from "../board/rules.ts";
import { accept, refuse, type Result } from "../result.ts";
import type { FleetFault } from "../views/refusals.ts";
import { gridFault } from "./cell.ts";
import { flawOf, lengthOf, type Phrase } from "./phrases.ts";
import type { Reading } from "./readings.ts";
import { HEADINGS } from "./tokens.ts";

const nameOf = ({ name, letter }: Phrase): string | undefined => name ?? letter;
const statedLength = (phrase: Phrase): number | undefined => lengthOf(phrase) ?? phrase.numbers.at(-1);

/** Whether the lengths alone make the fleet. Names then do not matter: one country's cruiser is another's destroyer. */
export function isMeasured({ ships }: Ruleset, reading: Reading): boolean {
  const longestFirst = reading.map((phrase) => statedLength(phrase) ?? 0).toSorted((a, b) => b - a);
  return String(longestFirst) === String(ships.map(({ length }) => length));
}

/** Each ship's phrase. They go in the ruleset's order, unless every one tells its ship by name or by length. */
export function phrasesByShip(rules: Ruleset, reading: Reading): (Phrase | undefined)[] {
  const { ships } = rules;
  if (reading.some((phrase) => !nameOf(phrase) && !phrase.to && !statedLength(phrase)))
    return ships.map((_, ship) => reading[ship]);

  const byShip: (Phrase | undefined)[] = ships.map(() => undefined);
  const assign = (suits: (phrase: Phrase, kind: ShipKind, ship: number) => boolean): void => {
    for (const [ship, kind] of ships.entries())
      byShip[ship] ??= reading.find((phrase) => !byShip.includes(phrase) && suits(phrase, kind, ship));
  };
  const measured = isMeasured(rules, reading);
  const fits = (phrase: Phrase, kind: ShipKind): boolean => statedLength(phrase) === kind.length;
  assign((phrase, kind) => nameOf(phrase) === kind.name && (!measured || fits(phrase, kind)));
  // Where one is wrong, those that suit their position stay there, so that the blame falls on the odd one out.
  if (!measured) assign((phrase, kind, ship) => phrase === reading[ship] && fits(phrase, kind));
  assign(fits);
  assign(() => true);
  return byShip;
}

/** The fleet that a reading makes, or all that is wrong with it. */
export function fleetOf(rules: Ruleset, reading: Reading): Result<Fleet, FleetFault[]> {
  const given = reading.length;
  if (given > rules.ships.length) return refuse([{ why: "too-many-ships", given }]);
  const byShip = phrasesByShip(rules, reading);
  if (given < byShip.length)
    return refuse([{ why: "too-few-ships", given, ship: byShip.indexOf(undefined) }]);

  const measured = isMeasured(rules, reading);
  const placed = byShip.map((phrase, ship) => place(rules, ship, phrase!, measured));
  const fleet = placed.flatMap((each) => (each.ok ? [each.value] : []));
  if (fleet.length < given) return refuse(placed.flatMap((each) => (each.ok ? [] : [each.refusal])));
  const [clash] = clashesOf(rules, shipsOf(rules, fleet));
  return clash ? refuse([{ why: "clash", clash }]) : accept(fleet);
}

function place(
  rules: Ruleset,
  ship: number,
  phrase: Phrase,
  measured: boolean,
): Result<Placement, FleetFault> {
  const { name, length } = rules.ships[ship]!;
  const flaw = flawOf(phrase);
  if (flaw) return refuse({ why: flaw, ship });
  const wrongName = [phrase.name, phrase.letter].find((named) => named && named !== name);
  if (wrongName && !measured) return refuse({ why: "wrong-name", ship, name: wrongName });
  // Beside a name, a number may say which of its kind the ship is.
  const kin = nameOf(phrase) ? rules.ships.filter((kind) => kind.name === name).length : 0;
  const given = phrase.numbers.find((number) => number !== length && (number < 1 || number > kin));
  if (given !== undefined) return refuse({ why: "wrong-number", ship, given });

  const [across, down] = phrase.headings[0] ?? HEADINGS.right;
  const { from, to = { column: from.column + across * (length - 1), row: from.row + down * (length - 1) } } =
    phrase;
  const isRightLength = (lengthOf(phrase) ?? length) === length;
  if (!isRightLength && !phrase.to) return refuse({ why: "no-direction", ship });
  if (gridFault(rules.size, from) ?? gridFault(rules.size, to)) return refuse({ why: "runs-off-grid", ship });
  if (!isRightLength) return refuse({ why: "wrong-length", ship });

  const origin = cellAt(Math.min(from.column, to.column), Math.min(from.row, to.row));
  return accept({ origin, direction: from.row === to.row ? "h" : "v" });
}
