import { plural } from "../icu.ts";

export const cards = {
  "card.record": "Hoja de servicios",
  "card.number": "{value, number}",
  "card.games": plural("count", "partida", "partidas"),
  "card.rating": "rating",
  "card.win-rate": "de victorias",
  "card.won-of": "ganó {won, number} de {played, number}",
  "card.missiles": plural("count", "misil", "misiles"),
  "card.par": "del Almirante",
  "card.streak": "racha diaria",
  "card.trail-alt": "Cada misil, por orden de disparo: {results}",
  "card.result": "{result, select, miss {agua} hit {tocado} other {hundido}}",
};
