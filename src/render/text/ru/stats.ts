import { missiles, days, RECORD, RULES } from "./grammar.ts";

export const stats = {
  "stats.title": "Статистика: {name}",
  "stats.standing": "Рейтинг **{rating}** · **№\u00a0{rank}** на сервере",
  "stats.rating": "Рейтинг **{rating}**",
  "stats.rivalry": "Счёт: {viewer} **{won} : {lost}** {name}",
  "stats.section":
    "**{section, select, duel {Дуэли} party {Общие бои} solo {Соло} hunt {Охота} puzzle {Задача дня} practice {Тренировка} other {Охота дня}}**",
  "stats.brief": "{won, number}\u00a0:\u00a0{lost, number}",
  "stats.form-win": "В",
  "stats.form-loss": "П",
  "stats.rates": "{wins, number, percent} побед · точность {accuracy, number, percent}",
  "stats.streaks": "Серия {streak, number} · лучшая серия {best, number}",
  "stats.daily-streaks": `Серия ${days("streak")} · лучшая серия {best, number}`,
  "stats.fewest": "Быстрее всего: {bests}",
  "stats.fewest-on": `{shots, number} (${RULES})`,
  "stats.grade": `{grade, select, easy {Легко} normal {Средне} hard {Сложно} expert {Эксперт} other {Адмирал}}: ${RECORD}`,
  "stats.best-hunt": "рекорд {count, number}",
  "stats.best-daily": `Рекорд: ${missiles("count")}`,
  "stats.none": "У игрока {name} пока нет игр",
  "stats.none-own":
    "Статистика появится после первой игры. Сразитесь с компьютером или вызовите друга: `/battleship challenge`.",
  "stats.none-other": "Станьте первым соперником: `/battleship challenge`.",
  "stats.shared-by": "От игрока {name}",
};
