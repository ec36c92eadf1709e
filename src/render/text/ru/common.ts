import { lower } from "../icu.ts";
import { shots, games, seconds, Who, NOMINATIVE, shipsOfKind, RECORD, RULES } from "./grammar.ts";

export const common = {
  "commander.name": Who("commander"),
  "fleet.kind": `${shipsOfKind(NOMINATIVE, lower)} ({length})`,
  "rules.title": `${RULES} {size}×{size}`,
  "rules.fleet": "Флот: {fleet}.",
  "rules.one-hit-sinks": "Одно попадание топит корабль и даёт очко.",
  "rules.no-touching": "Корабли не касаются даже углами.",
  "rules.marks-water": "Вода вокруг потопленных отмечается.",
  "terms.extra-shot": "попал — стреляй ещё",
  "terms.salvo": "залп",
  "terms.salvo-explained": "За ход стреляет каждый ваш корабль на плаву.",
  "terms.blitz-explained": `На ход — ${seconds("seconds")}.`,
  "terms.pace": "{pace, select, live {живой темп} blitz {блиц} other {без спешки}}",
  "terms.level":
    "{level, select, easy {лёгкий уровень} normal {средний уровень} hard {сложный уровень} other {уровень Адмирала}}",
  "record.marksmanship": `${shots("shots")} · точность {accuracy, number, percent}`,
  "record.totals": `${games("played")} · ${RECORD}`,
  "record.season-points":
    "{points, plural, one {**+#** очко сезона} few {**+#** очка сезона} many {**+#** очков сезона} other {**+#** очка сезона}}",
  "button.back": "Назад",
  "button.cancel": "Отменить",
  "button.next": "Далее",
  "button.previous": "Назад",
  "button.refresh": "Обновить",
  "button.resign": "Сдаться",
  "button.share": "Поделиться",
  "button.play-computer": "С компьютером",
  "terms.first-salvo": "Самый первый залп вдвое короче.",
};
