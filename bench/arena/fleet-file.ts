import { readFileSync } from "node:fs";
import type { Fleet } from "../../src/game/board/fleet.ts";
import { cellName } from "../../src/game/board/grid.ts";
import { parseFleet } from "../../src/game/notation/fleet.ts";
import type { FleetFault } from "../../src/game/views/refusals.ts";
import type { Ruleset } from "../../src/game/board/rules.ts";
import { VOCABULARIES } from "../../src/render/text/say.ts";
import { UsageError } from "../flags.ts";

/** One fleet a line. Blank lines are skipped, and still counted when a bad line is named. */
export function readFleets(path: string, rules: Ruleset): Fleet[] {
  const fleets: Fleet[] = [];
  for (const [before, line] of readText(path)
    .split(/\r\n?|\n/)
    .entries()) {
    if (line.trim() === "") continue;
    const fleet = parseFleet(rules, line, VOCABULARIES);
    if (!fleet.ok) throw new UsageError(`${path}, line ${before + 1}: ${causeOf(fleet.refusal, rules)}.`);
    fleets.push(fleet.value);
  }
  if (fleets.length === 0) throw new UsageError(`${path} holds no fleet.`);
  return fleets;
}

function readText(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    throw new UsageError(`Cannot read the fleets in ${path}: ${(error as Error).message}`);
  }
}

function causeOf(fault: FleetFault, rules: Ruleset): string {
  const ship = (index: number): string => `ship ${index + 1} (${rules.ships[index]?.name})`;
  switch (fault.why) {
    case "ambiguous-letter":
    case "foreign-letter":
      return "a column is not a Latin letter";
    case "not-a-direction":
      return `"${fault.text}" is not a direction`;
    case "unreadable":
      return `"${fault.text}" is not a placement for ${ship(fault.ship)}`;
    case "trailing-junk":
      return `"${fault.text}" follows the last ship`;
    case "too-few-ships":
    case "too-many-ships":
      return `these rules take ${rules.ships.length} ships, not ${fault.given}`;
    case "no-direction":
      return `${ship(fault.ship)} has no direction`;
    case "runs-off-grid":
      return `${ship(fault.ship)} runs off the grid`;
    case "diagonal":
      return `${ship(fault.ship)} lies diagonally`;
    case "wrong-number":
    case "wrong-length":
      return `${ship(fault.ship)} has the wrong length`;
    case "two-directions":
      return `${ship(fault.ship)} has two directions`;
    case "wrong-name":
      return `${ship(fault.ship)} is called a ${fault.name}`;
    case "ambiguous":
      return `${ship(fault.ship)} can be read in more than one way`;
    case "needs-commas":
      return "the ships need commas between them";
    case "clash": {
      const { kind, ship: own, other, cell } = fault.clash;
      return `${ship(own)} ${kind === "overlap" ? "overlaps" : "touches"} ${ship(other)} at ${cellName(cell)}`;
    }
  }
}
