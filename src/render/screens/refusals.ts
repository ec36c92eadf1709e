import { channelMention } from "@discordjs/builders";
import type { Clash } from "../../game/fleet.ts";
import { cellAt, cellName, columnName } from "../../game/grid.ts";
import type { CellFault, FleetFault, Refusal } from "../../game/refusals.ts";
import { DEFAULT_RULES, type Ruleset, RULESETS } from "../../game/rules.ts";
import { PARTY_SIZE, type Style } from "../../game/terms.ts";
import { DAY, KEEP_IDLE } from "../../game/time.ts";
import { asText } from "../names.ts";
import { say } from "../text/say.ts";
import { shipAs } from "../text/subjects.ts";
import { fleetList, moment, sentences } from "./phrases.ts";

export function refusalWords(
  style: Style,
  refusal: Refusal,
  rules: Ruleset = RULESETS[DEFAULT_RULES],
): string {
  switch (refusal.why) {
    case "cell-spent":
      return say(style, "refusal.cell-spent", { mark: refusal.mark, cell: cellName(refusal.cell) });
    case "own-ship":
    case "cell-repeated":
      return say(style, `refusal.${refusal.why}`, { cell: cellName(refusal.cell) });
    case "salvo-size":
      return say(style, "refusal.salvo-size", { allowed: refusal.allowed, given: refusal.given });
    case "party-full":
    case "party-too-small":
      return say(style, `refusal.${refusal.why}`, PARTY_SIZE);
    case "clash":
      return clashSentence(style, rules, refusal.clash);
    case "bad-cell":
      return cellFaultWords(style, refusal.fault, rules);
    case "bad-fleet":
      return sentences(...fleetFaultWords(style, refusal.fault, rules), say(style, "fleet.unchanged"));
    case "wrong-channel":
      return say(style, "refusal.wrong-channel", { channel: channelMention(refusal.channelId) });
    case "too-fast":
      return say(style, "refusal.too-fast", { time: moment(refusal.retryAt, "blitz") });
    case "game-gone":
      return say(style, "refusal.game-gone", { days: KEEP_IDLE / DAY });
    default:
      return say(style, `refusal.${refusal.why}`);
  }
}

export function clashSentence(style: Style, rules: Ruleset, { kind, ship, other, cell }: Clash): string {
  return say(style, `clash.${kind}`, {
    ...shipAs("ship", rules, ship),
    ...shipAs("second", rules, other),
    cell: cellName(cell),
  });
}

function cellFaultWords(style: Style, { why }: CellFault, { size }: Ruleset): string {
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

function fleetFaultWords(style: Style, fault: FleetFault, rules: Ruleset): string[] {
  const needed = say(style, "fleet.needed", {
    count: rules.ships.length,
    fleet: fleetList(style, rules.ships),
  });
  const example = say(style, "fleet.example");
  if (fault.why === "clash") return [clashSentence(style, rules, fault.clash)];
  if (fault.why === "too-many-ships")
    return [say(style, "fleet.too-many-ships", { given: fault.given }), needed];
  if (fault.why === "trailing-junk") return [say(style, "fleet.trailing-junk", { text: asText(fault.text) })];

  const ship = shipAs("ship", rules, fault.ship);
  switch (fault.why) {
    case "unreadable":
      return [say(style, "fleet.unreadable", { ...ship, text: asText(fault.text) }), example];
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
    case "ambiguous":
      return [say(style, `fleet.${fault.why}`, ship)];
  }
}
