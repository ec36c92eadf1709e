import { counted } from "../icu.ts";
import { SHIP } from "./grammar.ts";

export const logbook = {
  "logbook.tab-playing": "En cours",
  "logbook.tab-finished": "Terminées",
  "logbook.title": "Ton journal de bord",
  "logbook.none": "Tes parties terminées restent ici 30 jours.",
  "logbook.result": "{result, select, won {Victoire} lost {Défaite} other {Non comptée}}",
  "replay.title": "Bataille navale",
  "replay.sunk": `{count, plural, =1 {${SHIP} coulé !} other {# navires coulés !}}`,
  "replay.won-by": `{how, select, sunk {En ${counted("count", "tir")}} resigned {Par abandon} other {Au temps}}`,
  "replay.alt": "Un replay animé de la partie, tir après tir.",
};
