import { players, missiles, days } from "./grammar.ts";

export const daily = {
  "daily.unranked":
    "Эта охота вне зачёта{why, select, replayed {: это вторая попытка с тем же флотом} late {: она завершилась, когда её день уже прошёл} other { по решению модератора}}.",
  "recap.title": "Вчерашняя охота",
  "recap.turnout": `{day, date, day} · ${players("count")}`,
  "recap.crown": `**{name}** забирает корону: ${missiles("count", "**#**")}!`,
  "recap.crown-shared": `Корону делят лучшие: у каждого ${missiles("count", "**#**")}!`,
  "recap.unsunk": "Флот ушёл: никто его не потопил.",
  "recap.streak": `Серия сервера: **${days("days")}**`,
  "recap.invitation": "Новый флот уже спрятан. У вас одна попытка.",
  "button.play": "Играть",
};
