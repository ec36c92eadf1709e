import {
  ships,
  hits,
  missiles,
  missilesAccusative,
  missilesGenitive,
  shipsGenitive,
  SHIP,
  SPLASH,
} from "./grammar.ts";

export const hunt = {
  "hunt.title":
    "{difficulty, select, easy {Лёгкая} normal {Средняя} hard {Сложная} other {Экспертная}} охота",
  "hunt.daily-title": "Охота дня, {day, date, day}",
  "hunt.begin": `{name}, найдите ${ships("count")}`,
  "hunt.miss": `${SPLASH} На {cell} пусто`,
  "hunt.hit": "РАНЕН! Вы попали в {cell}",
  "hunt.sunk": `Вы потопили ${SHIP} на {cell}!`,
  "hunt.missiles-left": `**В запасе ${missiles("count")}**`,
  "hunt.victory": "ПОБЕДА! Флот потоплен",
  "hunt.gave-up": "Вы прекратили охоту",
  "hunt.out-of-missiles": "Ракеты кончились",
  "hunt.won-with": `Хватило **{used, number}** из ${missilesGenitive("missiles")}`,
  "hunt.sank": `Потоплено **{sunk, number}** из ${shipsGenitive("ships")}, ${hits("hits")}`,
  "hunt.beat-par": "Вы обошли Адмирала: у него **{par, number}**!",
  "hunt.par": `Адмирал тратит ${missilesAccusative("par", "**#**")}`,
  "hunt.withheld": "Флот скрыт до конца дня. Потом его покажет кнопка «Обновить».",
  "hunt.shared-title": "Охота игрока {name}",
  "hunt.trail": "Все ракеты по порядку",
};
