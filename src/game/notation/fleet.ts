import { clashesOf, type Fleet, type Placement, shipsOf } from "../board/fleet.ts";
import { cellAt, cellName } from "../board/grid.ts";
import type { FleetFault } from "../views/refusals.ts";
import { accept, refuse, type Result } from "../result.ts";
import type { Ruleset } from "../board/rules.ts";
import { letterFault } from "./alphabets.ts";
import { settleArrows } from "./arrows.ts";
import { phrasesByShip } from "./assignment.ts";
import { contradictsItself, lengthOf, type Phrase, wrongNumber } from "./phrases.ts";
import { isLine, type Point } from "./point.ts";
import { read } from "./reading.ts";
import { tidy } from "./tidy.ts";
import { GAP, type Token, tokenize } from "./tokens.ts";
import type { Vocabulary } from "./vocabulary.ts";
import { RIGHT } from "./words.ts";

/** The most characters of unreadable text that a fault quotes. */
const MAX_QUOTE = 40;

export function formatFleet(fleet: Fleet): string {
  return fleet.map(({ origin, direction }) => direction + cellName(origin).toLowerCase()).join(" ");
}

/** A legal fleet, or the first thing wrong with it. A one-cell ship always comes back horizontal. */
export function parseFleet(
  rules: Ruleset,
  text: string,
  vocabularies?: readonly Vocabulary[],
): Result<Fleet, FleetFault> {
  const tidied = tidy(text, vocabularies);
  const { phrases, stray, doubt } = read(rules, settleArrows(rules.size, tokenize(tidied)));
  const given = phrases.length;
  if (stray) return refuse(letterFault(tidied) ?? strayFault(rules, phrases, stray, tidied));
  if (given > rules.ships.length) return refuse({ why: "too-many-ships", given });
  if (doubt !== undefined) return refuse({ why: "ambiguous", ship: doubt });

  const byShip = phrasesByShip(rules, phrases);
  if (given < byShip.length) return refuse({ why: "too-few-ships", given, ship: byShip.indexOf(undefined) });

  const fleet: Placement[] = [];
  for (const [ship, phrase] of byShip.entries()) {
    const placement = place(rules, ship, phrase!);
    if (!placement.ok) return placement;
    fleet.push(placement.value);
  }
  const [clash] = clashesOf(rules, shipsOf(rules, fleet));
  return clash ? refuse({ why: "clash", clash }) : accept(fleet);
}

function place(rules: Ruleset, ship: number, phrase: Phrase): Result<Placement, FleetFault> {
  const { name, length } = rules.ships[ship]!;
  const told = lengthOf(phrase);
  if (phrase.to && told === undefined) return refuse({ why: "diagonal", ship });
  if (contradictsItself(phrase)) return refuse({ why: "two-directions", ship });
  const wrongName = [phrase.name, phrase.letter].find((named) => named && named !== name);
  if (wrongName) return refuse({ why: "wrong-name", ship, name: wrongName });
  const given = wrongNumber(rules, ship, phrase);
  if (given !== undefined) return refuse({ why: "wrong-number", ship, given });

  const { from, to = farEnd(phrase, length) } = phrase;
  if (!phrase.to && told === 1 && length > 1) return refuse({ why: "no-direction", ship });
  if (![from.column, from.row, to.column, to.row].every((line) => isLine(rules.size, line)))
    return refuse({ why: "runs-off-grid", ship });
  if ((told ?? length) !== length) return refuse({ why: "wrong-length", ship });

  const origin = cellAt(Math.min(from.column, to.column), Math.min(from.row, to.row));
  return accept({ origin, direction: from.row === to.row ? "h" : "v" });
}

function farEnd({ from, headings }: Phrase, length: number): Point {
  const [across, down] = headings[0] ?? RIGHT;
  return { column: from.column + across * (length - 1), row: from.row + down * (length - 1) };
}

function strayFault(rules: Ruleset, phrases: readonly Phrase[], stray: Token, text: string): FleetFault {
  const last = phrases.length - 1;
  const lacksDirection = last >= 0 && lengthOf(phrases[last]!) === 1 && (rules.ships[last]?.length ?? 1) > 1;
  const quote = (part: string): string => Array.from(part.trim()).slice(0, MAX_QUOTE).join("").normalize();
  const after = text.slice(stray.at);
  if (phrases.length >= rules.ships.length && !lacksDirection)
    return { why: "trailing-junk", text: quote(after) };

  const word =
    text
      .slice(0, stray.at)
      .split(/[\s,;]/)
      .at(-1)! + after.split(/[\s,;]/)[0]!;
  if (
    lacksDirection &&
    phrases.length <= rules.ships.length &&
    stray.kind === "junk" &&
    stray.gap === GAP.space &&
    /^\p{L}+$/u.test(word)
  )
    return {
      why: "not-a-direction",
      ship: phrasesByShip(rules, phrases).indexOf(phrases[last]),
      text: quote(word),
    };
  const spoilsLast = lacksDirection || (last >= 0 && stray.gap === GAP.none);
  const ship = spoilsLast ? last : phrasesByShip(rules, phrases).indexOf(undefined);
  return { why: "unreadable", ship, text: quote(word) };
}
