import { numberedShip, theShip, Who, who } from "./grammar.ts";

export const placing = {
  "placing.title": `Place your fleet, ${who("player")}`,
  "placing.ready": "Your fleet is ready",
  "placing.awaiting-anyone": "Waiting for someone to accept.",
  "placing.awaiting-accept": `Waiting for ${who("opponent")} to accept.`,
  "placing.opponent-ready": `**${Who("opponent")} is ready.**`,
  "placing.awaiting-ready": `**Waiting for ${who("opponent")}** to get ready.`,
  "placing.opponent-placing": `${Who("opponent")} is placing too.`,
  "placing.reuse": "Same layout as last time?",
  "placing.seen-last": `${Who("opponent")} has seen your last fleet.`,
  "placing.seen-this": `${Who("opponent")} has seen this layout!`,
  "placing.seen-by-someone": "Someone has seen your last fleet.",
  "button.shuffle": "Shuffle",
  "button.edit": "Edit",
  "button.last-fleet": "Last fleet",
  "button.ready": "Ready",

  "editor.title": `Move ${theShip("ship")}`,
  "editor.picked": `${numberedShip("ship")}, on {cells}`,
  "editor.ship": `${numberedShip("ship")} ({length})`,
  "editor.column": "Column {column}",
  "editor.row": "Row {row}",
  "button.turn-ship": "Rotate",
  "placing.stands-as-it-lies": "You can leave: your fleet will stay as it is.",
  "placing.free-to-go": "You can leave, and play when it's your turn.",
  "placing.live-or-later":
    "If nobody accepts in {minutes, number} minutes, you can leave: your fleet will stay as it is.",
  "placing.no-long-wait": "If they have left, you can fire in {minutes, number} minutes at most.",
} as const;
