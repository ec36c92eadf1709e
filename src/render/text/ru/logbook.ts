import { upper } from "../icu.ts";
import { agreeing, NOMINATIVE, ship, shots } from "./grammar.ts";

export const logbook = {
  "logbook.tab-playing": "Текущие",
  "logbook.tab-finished": "Сыгранные",
  "logbook.title": "Ваш судовой журнал",
  "logbook.none": "Законченные игры хранятся здесь 30 дней.",
  "logbook.result": "{result, select, won {Победа} lost {Поражение} other {Не в счёт}}",
  "replay.title": "Морской бой",
  "replay.sunk": `{count, plural, =1 {${ship(NOMINATIVE, upper)} ${agreeing("потоплен", "потоплена")}!} other {Потоплено кораблей: #!}}`,
  "replay.won-by": `{how, select, sunk {За ${shots("count")}} resigned {Соперник сдался} other {По времени}}`,
  "replay.alt": "Анимированный повтор игры, выстрел за выстрелом.",
};
