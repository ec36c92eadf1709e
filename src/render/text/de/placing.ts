import { label, Wer, numberedShip } from "./grammar.ts";

export const placing = {
  "placing.title": `Stell deine Flotte auf, ${label("player")}`,
  "placing.ready": "Deine Flotte ist bereit",
  "placing.awaiting-anyone": "Noch hat niemand angenommen.",
  "placing.awaiting-accept": `${Wer("opponent")} muss noch annehmen.`,
  "placing.opponent-ready": `**${Wer("opponent")} ist bereit.**`,
  "placing.awaiting-ready": `**${Wer("opponent")}** ist noch nicht bereit.`,
  "placing.opponent-placing": `${Wer("opponent")} stellt auch auf.`,
  "placing.reuse": "Wie beim letzten Mal?",
  "placing.seen-last": `${Wer("opponent")} kennt deine letzte Flotte.`,
  "placing.seen-this": `${Wer("opponent")} kennt diese Aufstellung!`,
  "placing.seen-by-someone": "Jemand kennt deine letzte Flotte.",
  "button.shuffle": "Mischen",
  "button.edit": "Ändern",
  "button.last-fleet": "Wie zuletzt",
  "button.ready": "Bereit",
  "editor.title": `${numberedShip("ship")} versetzen`,
  "editor.picked": `${numberedShip("ship")}, auf {cells}`,
  "editor.ship": `${numberedShip("ship")} ({length})`,
  "editor.column": "Spalte {column}",
  "editor.row": "Zeile {row}",
  "button.turn-ship": "Drehen",
  "placing.stands-as-it-lies": "Du kannst gehen: Deine Flotte bleibt dann, wie sie ist.",
  "placing.free-to-go": "Du kannst gehen und spielen, wenn du dran bist.",
  "placing.live-or-later":
    "Kommt {minutes, number} Minuten keine Antwort, kannst du gehen: Die Flotte bleibt so.",
};
