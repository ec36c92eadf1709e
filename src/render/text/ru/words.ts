import { capital } from "../icu.ts";
import { oneOrSeveral, NOMINATIVE, ship, agreeing } from "./grammar.ts";

export const words = {
  "words.ship": `${ship(NOMINATIVE, capital)}: ${oneOrSeveral("length", "{from}", "от {from} до {to}")}{state, select, sunk {, ${agreeing("потоплен", "потоплена")}} picked {, ${agreeing("выбран", "выбрана")}} hit {, ${agreeing("ранен", "ранена")} в {cells}} other {}}.`,
  "words.untried": "Выстрелов ещё не было.",
  "words.tried": "Проверенные клетки:",
  "words.row": "Ряд {row}: {columns}.",
  "words.hits": `${oneOrSeveral("count", "Ранен", "Ранены")}: {cells}.`,
  "words.chosen": `${oneOrSeveral("count", "Выбрана клетка", "Выбраны клетки")}: {cells}.`,
  "words.likeliest": "Самой вероятной была клетка {cell}.",
};
