import type { Vocabulary } from "../../../game/notation/vocabulary.ts";
import { ship, TheShip, theShip } from "./grammar.ts";

export const typing = {
  "cell.not-a-cell": "That is not a cell. Give a letter and a number, such as `G7`.",
  "cell.two-numbers": "Two numbers are ambiguous. Give a letter and a number, such as `G7`.",
  "cell.ambiguous-letter":
    "That is {script, select, cyrillic {a Cyrillic} greek {a Greek} other {a foreign}} letter, which could mean two columns. Use the Latin letters A to {lastColumn}.",
  "cell.foreign-letter":
    "That is {script, select, cyrillic {a Cyrillic letter} greek {a Greek letter} other {a letter of another alphabet}}. Use the Latin letters A to {lastColumn}.",
  "cell.several-cells": "Fire at one cell at a time, such as `G7`.",
  "cell.no-such-column": "There is no such column: columns run from A to {lastColumn}.",
  "cell.no-such-row": "There is no such row: rows run from 1 to {lastRow}.",
  "cell.outside-grid":
    "That is outside the grid: columns run from A to {lastColumn}, and rows run from 1 to {lastRow}.",

  "fleet.too-many-ships": "You gave {given, plural, one {# ship} other {# ships}}, which is too many.",
  "fleet.too-few-ships": `You gave {given, plural, one {# ship} other {# ships}}, and ${theShip("ship")} is missing.`,
  "fleet.trailing-junk": "“{text}” after the last ship is not a placement.",
  "fleet.unreadable": `“{text}” is not a placement for ${theShip("ship")}.`,
  "fleet.not-a-direction": `“{text}” is not a direction for ${theShip("ship")}.`,
  "fleet.wrong-number": `${TheShip("ship")} is {length, plural, one {# cell} other {# cells}} long, not {given}.`,
  "fleet.no-direction": `${TheShip("ship")} needs a direction.`,
  "fleet.two-directions": `${TheShip("ship")} is given two directions.`,
  "fleet.runs-off-grid": `${TheShip("ship")} runs off the grid, which ends at {lastCell}.`,
  "fleet.diagonal": `Ships cannot lie diagonally, as ${theShip("ship")} does.`,
  "fleet.wrong-length": `${TheShip("ship")} is {length, plural, one {# cell} other {# cells}} long, and the cells given for it are not.`,
  "fleet.wrong-name": `You named a ${ship("named")} in the place of ${theShip("ship")}.`,
  "fleet.ambiguous": `${TheShip("ship")} could be {one} or {other}.`,
  "fleet.needs-commas": "Put commas between the ships, and give each from end to end, such as `G2-G4`.",
  "fleet.example": "Give `h` or `v` and its top-left cell, such as `vg2`.",
  "fleet.needed": "This fleet has {count, plural, one {# ship} other {# ships}}: {fleet}.",
  "fleet.keep-order": "Keep that order, or name every ship.",
  "fleet.unchanged": "Your layout is unchanged.",
} as const;

export const vocabulary: Vocabulary = {
  Carrier: "carrier, carriers, aircraft carrier",
  Battleship: "battle ship, battleships",
  Cruiser: "cruiser, cruisers",
  Submarine: "submarine, submarines, sub, subs, u-boat",
  Destroyer: "destroyer, destroyers, patrol boat",
  right: "across, horizontal, horizontally, horiz, horz, hor, sideways, right, to the right, east",
  down: "down, downward, downwards, vertical, vertically, vert, ver, south",
  left: "left, to the left, west",
  up: "up, upward, upwards, north",
  to: "to, through, thru, until",
  and: "and, then",
  column: "column, col",
  ignored:
    "the, my, at, on, from, going, starting, row, cell, cells, square, squares, fire, shoot, place, ships, long, length, size",
};
