import { numberOf } from "../icu.ts";
import { who, Who, ofWhom, numbered, Ship } from "./grammar.ts";

export const placing = {
  "placing.title": `Place ta flotte, ${who("player")}`,
  "placing.ready": "Ta flotte est prête",
  "placing.awaiting-anyone": "On attend que quelqu’un accepte.",
  "placing.awaiting-accept": `On attend la réponse ${ofWhom("opponent")}.`,
  "placing.opponent-ready": `**${Who("opponent")} a placé sa flotte.**`,
  "placing.awaiting-ready": `**On attend la flotte ${ofWhom("opponent")}.**`,
  "placing.opponent-placing": `${Who("opponent")} se prépare.`,
  "placing.reuse": "Comme la dernière fois ?",
  "placing.seen-last": `${Who("opponent")} a vu ta dernière flotte.`,
  "placing.seen-this": `${Who("opponent")} a déjà vu cette flotte !`,
  "placing.seen-by-someone": "Quelqu’un a vu ta dernière flotte.",
  "button.shuffle": "Hasard",
  "button.edit": "Éditer",
  "button.last-fleet": "Dernière flotte",
  "button.ready": "Prêt",
  "editor.title": `Déplace le ${numbered("ship")}`,
  "editor.picked": `${Ship}${numberOf("ship")}, en {cells}`,
  "editor.ship": `${Ship}${numberOf("ship")} ({length})`,
  "editor.column": "Colonne {column}",
  "editor.row": "Ligne {row}",
  "button.turn-ship": "Pivoter",
  "placing.stands-as-it-lies": "Tu peux partir : ta flotte restera telle quelle.",
  "placing.free-to-go": "Tu peux partir, et jouer quand ce sera ton tour.",
  "placing.live-or-later":
    "Sans réponse dans {minutes, number} minutes, tu peux partir : ta flotte restera ainsi.",
  "placing.no-long-wait": "En son absence, tu pourras tirer dans {minutes, number} minutes au plus.",
};
