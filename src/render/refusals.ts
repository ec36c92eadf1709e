import type { Mark } from "../game/chart.ts";
import type { Clash } from "../game/fleet.ts";
import { cellName, columnName } from "../game/grid.ts";
import type { CellFault, FleetFault, Refusal, Trouble } from "../game/refusals.ts";
import { DEFAULT_RULES, type Ruleset, RULESETS } from "../game/rules.ts";
import { DAY, KEEP_IDLE } from "../game/time.ts";
import { asText, capitalised } from "./names.ts";
import { counted, fleetList, relative, theShip } from "./phrases.ts";

type Plain = Exclude<Refusal["why"], "cell-spent" | "clash" | "bad-cell" | "bad-fleet" | "too-fast">;

const PLAIN: Readonly<Record<Plain, string>> = {
  "game-over": "This game is over.",
  "still-placing": "The battle has not begun: both fleets must be ready first.",
  "already-ready": "Your fleet is ready, and can no longer move.",
  "not-your-turn": "It is not your turn.",
  "off-grid": "That cell is outside the grid.",
  stale: "That button was out of date, so it did nothing. This is the game as it stands.",
  "no-game":
    "You have no game in this channel. Start one with `/battleship challenge` or `/battleship solo`.",
  "game-gone": `That game is no longer stored. Games are deleted after ${KEEP_IDLE / DAY} idle days, or on request.`,
  "not-a-player":
    "You are not playing in this game. Start your own with `/battleship challenge` or `/battleship solo`.",
  "not-accepted": "The battle has not begun: nobody has accepted your challenge yet.",
  "nothing-to-place": "A hunt has no fleet of yours to place. Just fire!",
  "too-early-to-claim": "You can claim the win only when your opponent has run out of time.",
  "not-finished": "That game is not finished yet.",
  "nothing-to-review": "You fired no shots in that game, so there is nothing to review.",
  "nothing-to-share": "There is no result to share.",
  "own-challenge": "This is your own challenge. Wait for an answer, or press Cancel.",
  "not-invited":
    "Only the player who was challenged can answer. Start your own duel with `/battleship challenge`.",
  "not-challenger": "Only the challenger can cancel this challenge.",
  "challenge-taken": "That challenge has already been accepted.",
  "challenge-closed": "That challenge is no longer open.",
  "already-dueling":
    "You already have this duel here. Finish or resign it first, or use another channel or thread.",
  "opponent-forgotten": "Your opponent has erased their data, so there is nobody to challenge again.",
  "daily-played": "You have had your one attempt at today's hunt.",
  "no-duel-to-end": "That player has no duel or open challenge in this channel.",
};

const SPENT: Readonly<Record<Mark, string>> = {
  miss: "You already fired at CELL, and missed.",
  hit: "You already fired at CELL, and hit.",
  sunk: "CELL is part of a ship that you already sank.",
  clear: "CELL touches a sunk ship, so it is known to be empty.",
};

export const TROUBLES: Readonly<Record<Trouble, string>> = {
  busy: "The bot is too busy just now, so nothing was done. Your game is safe: try again in a moment.",
  "not-saved":
    "The bot cannot use its database just now, so that did not go through. If it was a move, the move was not made. Your game is safe: try again in a moment.",
  "in-doubt":
    "The bot lost its database while saving, so your move may not have been made. `/battleship show` will tell you.",
  corrupt:
    "A saved record that this needs is damaged, so that did not go through. The record has been kept, and reported to the bot's host.",
  newer:
    "A saved record that this needs comes from a newer version of the bot, so that did not go through. The record has been kept, and reported to the bot's host.",
  bug: "Something went wrong, and has been reported to the bot's host. `/battleship show` brings back your game.",
};

export function refusalWords(refusal: Refusal, rules: Ruleset = RULESETS[DEFAULT_RULES]): string {
  switch (refusal.why) {
    case "cell-spent":
      return `${SPENT[refusal.mark].replace("CELL", cellName(refusal.cell))} Pick another cell.`;
    case "clash":
      return clashSentence(rules, refusal.clash);
    case "bad-cell":
      return cellFaultWords(refusal.fault, rules);
    case "bad-fleet":
      return `${fleetFaultWords(refusal.fault, rules)} Your layout is unchanged.`;
    case "too-fast":
      return `That is too many posts in a row. Try again ${relative(refusal.retryAt)}.`;
    default:
      return PLAIN[refusal.why];
  }
}

export function clashSentence(rules: Ruleset, { kind, ship, other, cell }: Clash): string {
  const verb = kind === "overlap" ? "crosses" : "touches";
  const sentence = `${capitalised(theShip(rules, ship))} ${verb} ${theShip(rules, other)} at ${cellName(cell)}.`;
  return kind === "overlap" ? sentence : `${sentence} Ships may not touch, even at a corner.`;
}

function cellFaultWords({ why }: CellFault, { size }: Ruleset): string {
  const columns = `columns run from A to ${columnName(size - 1)}`;
  const rows = `rows run from 1 to ${size}`;
  switch (why) {
    case "not-a-cell":
      return "That is not a cell. Give a letter and a number, such as `G7`.";
    case "two-numbers":
      return "Two numbers are ambiguous. Give a letter and a number, such as `G7`.";
    case "several-cells":
      return "Fire at one cell at a time, such as `G7`.";
    case "no-such-column":
      return `There is no such column: ${columns}.`;
    case "no-such-row":
      return `There is no such row: ${rows}.`;
    case "outside-grid":
      return `That is outside the grid: ${columns}, and ${rows}.`;
  }
}

function fleetFaultWords(fault: FleetFault, rules: Ruleset): string {
  const needed = `This fleet has ${counted(rules.ships.length, "ship")}: ${fleetList(rules.ships)}.`;
  const example = "`h` or `v` and its top-left cell, such as `vg2`";
  if (fault.why === "clash") return clashSentence(rules, fault.clash);
  if (fault.why === "too-many-ships")
    return `You gave ${counted(fault.given, "ship")}, which is too many. ${needed}`;
  if (fault.why === "trailing-junk") return `“${asText(fault.text)}” after the last ship is not a placement.`;

  const ship = theShip(rules, fault.ship);
  switch (fault.why) {
    case "unreadable":
      return `“${asText(fault.text)}” is not a placement for ${ship}. Give ${example}.`;
    case "too-few-ships":
      return `You gave ${counted(fault.given, "ship")}, and ${ship} is missing. ${needed}`;
    case "no-direction":
      return `${capitalised(ship)} needs a direction. Give ${example}.`;
    case "runs-off-grid":
      return `${capitalised(ship)} runs off the grid, which ends at ${columnName(rules.size - 1)}${rules.size}.`;
    case "diagonal":
      return `Ships cannot lie diagonally, as ${ship} does.`;
    case "wrong-length":
      return `${capitalised(ship)} is ${counted(rules.ships[fault.ship]?.length ?? 0, "cell")} long, and the cells given for it are not.`;
    case "two-directions":
      return `${capitalised(ship)} is given two directions. Give ${example}.`;
    case "wrong-name":
      return `You named a ${fault.name} in the place of ${ship}. ${needed} Keep that order, or name every ship.`;
    case "ambiguous":
      return `The placement of ${ship} is ambiguous. Put commas between ships, and give each as ${example}.`;
  }
}
