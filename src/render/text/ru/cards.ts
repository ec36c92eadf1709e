import { plural, wins } from "./grammar.ts";

export const cards = {
  "card.record": "Послужной список",
  "card.number": "{value, number}",
  "card.games": plural("count", "игра", "игры", "игр"),
  "card.rating": "рейтинг",
  "card.win-rate": "доля побед",
  "card.won-of": `${wins("won")} из {played, number}`,
  "card.missiles": plural("count", "ракета", "ракеты", "ракет"),
  "card.par": "у Адмирала",
  "card.streak": "серия дней",
  "card.trail-alt": "Все ракеты по порядку: {results}",
  "card.result": "{result, select, miss {мимо} hit {ранен} other {потоплен}}",
};
