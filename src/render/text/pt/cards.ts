import { plural } from "./grammar.ts";

export const cards = {
  "card.record": "Ficha de serviço",
  "card.number": "{value, number}",
  "card.games": plural("count", "partida", "partidas"),
  "card.rating": "rating",
  "card.win-rate": "de vitórias",
  "card.won-of": "venceu {won, number} de {played, number}",
  "card.missiles": plural("count", "míssil", "mísseis"),
  "card.par": "do Almirante",
  "card.streak": "sequência",
  "card.trail-alt": "Cada míssil, na ordem dos tiros: {results}",
  "card.result": "{result, select, miss {água} hit {fogo} other {afundou}}",
};
