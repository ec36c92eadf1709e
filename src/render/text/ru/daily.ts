import { players, days } from "./grammar.ts";

export const daily = {
  "daily.unranked":
    "Эта попытка вне зачёта{why, select, replayed {: она вторая с тем же флотом} late {: она завершилась, когда её день уже прошёл} other { по решению модератора}}.",
  "daily.streak": "Серия: **{days, plural, one {# день} few {# дня} many {# дней} other {# дней}}**",
  "daily.next": "Новая задача дня: {time}",
  "recap.title": "Вчерашняя задача",
  "recap.hunt-title": "Вчерашняя охота",
  "recap.turnout": `{day, date, day} · ${players("count")}`,
  "recap.crown": "**{name}** забирает корону!",
  "recap.crown-shared": "Корону делят лучшие!",
  "recap.unsunk": "Флот ушёл: никто его не потопил.",
  "recap.streak": `Серия сервера: **${days("days")}**`,
  "recap.invitation": "Новый флот уже спрятан. У вас одна попытка.",
  "button.play": "Играть",
  "button.play-daily": "К задаче дня",
};
