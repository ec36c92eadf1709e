import type { Clash } from "../../../game/board/fleet.ts";
import { type Cell, cellAt, cellName, columnName } from "../../../game/board/grid.ts";
import type { CellFault, FleetFault, LetterFault } from "../../../game/views/refusals.ts";
import type { Ruleset } from "../../../game/board/rules.ts";
import type { Style } from "../../../game/terms.ts";
import { asText } from "../../names.ts";
import { say } from "../../text/say.ts";
import { shipAs } from "../../text/subjects.ts";
import { fleetList } from "./phrases.ts";

function letterFaultWords(style: Style, { why, script }: LetterFault, { size }: Ruleset): string {
  return say(style, `cell.${why}`, { script, lastColumn: columnName(size - 1) });
}

export function cellFaultWords(style: Style, fault: CellFault, rules: Ruleset): string {
  if ("script" in fault) return letterFaultWords(style, fault, rules);
  const [{ why }, { size }] = [fault, rules];
  const extent = { lastColumn: columnName(size - 1), lastRow: size };
  switch (why) {
    case "no-such-column":
    case "no-such-row":
    case "outside-grid":
      return say(style, `cell.${why}`, extent);
    default:
      return say(style, `cell.${why}`);
  }
}

export function fleetFaultWords(style: Style, fault: FleetFault, rules: Ruleset): string[] {
  const needed = say(style, "fleet.needed", {
    count: rules.ships.length,
    fleet: fleetList(style, rules.ships),
  });
  const example = say(style, "fleet.example");
  const commas = say(style, "fleet.needs-commas");
  if (fault.why === "needs-commas") return [commas];
  if ("script" in fault) return [letterFaultWords(style, fault, rules)];
  if (fault.why === "clash") return [clashSentence(style, rules, fault.clash)];
  if (fault.why === "too-many-ships")
    return [say(style, "fleet.too-many-ships", { given: fault.given }), needed];
  if (fault.why === "trailing-junk") return [say(style, "fleet.trailing-junk", { text: asText(fault.text) })];

  const ship = shipAs("ship", rules, fault.ship);
  switch (fault.why) {
    case "wrong-number":
      return [
        say(style, "fleet.wrong-number", {
          ...ship,
          length: rules.ships[fault.ship]?.length ?? 0,
          given: fault.given,
        }),
      ];
    case "unreadable":
    case "not-a-direction":
      return [say(style, `fleet.${fault.why}`, { ...ship, text: asText(fault.text) }), example];
    case "too-few-ships":
      return [say(style, "fleet.too-few-ships", { ...ship, given: fault.given }), needed];
    case "no-direction":
    case "two-directions":
      return [say(style, `fleet.${fault.why}`, ship), example];
    case "runs-off-grid":
      return [
        say(style, "fleet.runs-off-grid", {
          ...ship,
          lastCell: cellName(cellAt(rules.size - 1, rules.size - 1)),
        }),
      ];
    case "wrong-length":
      return [say(style, "fleet.wrong-length", { ...ship, length: rules.ships[fault.ship]?.length ?? 0 })];
    case "wrong-name":
      return [
        say(style, "fleet.wrong-name", { ...ship, named: fault.name }),
        needed,
        say(style, "fleet.keep-order"),
      ];
    case "diagonal":
      return [say(style, "fleet.diagonal", ship)];
    case "ambiguous": {
      const [one, other] = fault.places;
      return [say(style, "fleet.ambiguous", { ...ship, one: span(one), other: span(other) }), commas];
    }
  }
}

/** "G5-G7", as it could be typed. */
function span(cells: readonly Cell[]): string {
  return [...new Set([cells[0]!, cells.at(-1)!])].map(cellName).join("-");
}

export function clashSentence(style: Style, rules: Ruleset, { kind, ship, other, cell }: Clash): string {
  return say(style, `clash.${kind}`, {
    ...shipAs("ship", rules, ship),
    ...shipAs("second", rules, other),
    cell: cellName(cell),
  });
}
