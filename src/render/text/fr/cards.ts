import { counted, plural } from "../icu.ts";

export const cards = {
  "card.record": "Palmarès",
  "card.number": "{value, number}",
  "card.games": plural("count", "partie"),
  "card.rating": "cote",
  "card.win-rate": "de victoires",
  "card.won-of": `${counted("won", "gagnée")} sur {played, number}`,
  "card.missiles": plural("count", "missile"),
  "card.par": "pour l’Amiral",
  "card.streak": "série en jours",
  "card.trail-alt": "Chaque missile, dans l’ordre des tirs : {results}",
  "card.result": "{result, select, miss {à l’eau} hit {touché} other {coulé}}",
};
