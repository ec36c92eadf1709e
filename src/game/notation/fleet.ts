import { type Fleet, shipsOf } from "../board/fleet.ts";
import { cellName } from "../board/grid.ts";
import type { Ruleset } from "../board/rules.ts";
import { accept, refuse, type Result } from "../result.ts";
import type { FleetFault } from "../views/refusals.ts";
import { foreignColumn } from "./cell.ts";
import { lengthOf } from "./phrases.ts";
import { endOf, MAX_READINGS, type Reading, readingsOf } from "./readings.ts";
import { fleetOf, isMeasured, phrasesByShip } from "./ships.ts";
import { GAP, type Token, tokenize } from "./tokens.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** The most characters of unreadable text that a fault quotes. */
const MAX_QUOTE = 40;

export function formatFleet(fleet: Fleet): string {
  return fleet.map(({ origin, direction }) => direction + cellName(origin).toLowerCase()).join(" ");
}

/** The one legal fleet that the text can mean, or why there is not just one. A one-cell ship lies across. */
export function parseFleet(
  rules: Ruleset,
  text: string,
  vocabularies: readonly Vocabulary[],
): Result<Fleet, FleetFault> {
  const tokens = tokenize(text, vocabularies);
  const known = tokens.filter(({ kind }) => kind !== "word");
  // An unknown word passes for a ship's name, so long as no name is needed.
  const needsNoNames = (reading: Reading): boolean =>
    reading.length === rules.ships.length && (isMeasured(rules, reading) || reading.every(({ to }) => to));
  const readings = readingsOf(rules, known).filter(
    (each) => endOf(each) === known.length && (known.length === tokens.length || needsNoNames(each)),
  );
  if (readings.length === 0) return refuse(foreignColumn(tokens) ?? strayFault(rules, tokens));
  if (readings.length > MAX_READINGS) return refuse({ why: "needs-commas" });

  const results = readings.map((reading) => fleetOf(rules, reading));
  const [fleet, ...rivals] = results.flatMap((result) => (result.ok ? [result.value] : []));
  if (fleet) {
    const doubt = rivals.map((rival) => difference(rules, fleet, rival)).find(Boolean);
    return doubt ? refuse(doubt) : accept(fleet);
  }
  const faults = results.flatMap((result) => (result.ok ? [] : [result.refusal]));
  return refuse(faults.toSorted((a, b) => a.length - b.length)[0]![0]!);
}

/** The first ship that two fleets lay in different places. Ships of one length may change places. */
function difference(rules: Ruleset, fleet: Fleet, rival: Fleet): FleetFault | undefined {
  const [ours, theirs] = [shipsOf(rules, fleet), shipsOf(rules, rival)];
  const lacks = (ships: typeof ours, cells: readonly number[]): boolean =>
    !ships.some((ship) => String(ship.cells) === String(cells));
  const ship = ours.findIndex(({ cells }) => lacks(theirs, cells));
  const one = ours[ship]?.cells;
  const other = theirs.find(({ cells }) => cells.length === one?.length && lacks(ours, cells))?.cells;
  return one && other && { why: "ambiguous", ship, places: [one, other] };
}

/** Blames the token after the longest stretch that can be read. */
function strayFault(rules: Ruleset, tokens: readonly Token[]): FleetFault {
  const reading = readingsOf(rules, tokens)[0]!;
  const at = endOf(reading);
  const quote = (from: number, to?: number): string => {
    const text = tokens.slice(from, to).map((token, index) => (index > 0 ? token.before : "") + token.text);
    return Array.from(text.join("")).slice(0, MAX_QUOTE).join("");
  };
  const byShip = phrasesByShip(rules, reading);
  const phrase = reading.at(-1);
  const last = phrase?.name ? byShip.indexOf(phrase) : reading.length - 1;
  const lacksDirection = !!phrase && lengthOf(phrase) === 1 && (rules.ships[last]?.length ?? 1) > 1;
  if (reading.length >= byShip.length && !lacksDirection) return { why: "trailing-junk", text: quote(at) };

  const { kind, gap } = tokens[at]!;
  const startsWord = (token: Token, index: number): boolean => index === 0 || token.gap >= GAP.space;
  const next = tokens.findIndex((token, index) => index > at && startsWord(token, index));
  const text = quote(tokens.slice(0, at + 1).findLastIndex(startsWord), next === -1 ? undefined : next);
  if (lacksDirection && kind === "word" && gap === GAP.space)
    return { why: "not-a-direction", ship: last, text };
  const spoilsLast = lacksDirection || (last >= 0 && gap === GAP.none);
  return { why: "unreadable", ship: spoilsLast ? last : byShip.indexOf(undefined), text };
}
