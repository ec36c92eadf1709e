import { counted } from "../icu.ts";
import { SHIP } from "./grammar.ts";

export const logbook = {
  "logbook.tab-playing": "En juego",
  "logbook.tab-finished": "Terminadas",
  "logbook.title": "Tu bitácora",
  "logbook.none": "Las partidas que termines se guardan aquí 30 días.",
  "logbook.result": "{result, select, won {Victoria} lost {Derrota} other {No cuenta}}",
  "replay.title": "Batalla naval",
  "replay.sunk": `{count, plural, =1 {¡${SHIP} hundido!} other {¡# barcos hundidos!}}`,
  "replay.won-by": `{how, select, sunk {En ${counted("count", "tiro")}} resigned {Por rendición} other {Por tiempo}}`,
  "replay.alt": "Una repetición animada de la partida, tiro a tiro.",
};
