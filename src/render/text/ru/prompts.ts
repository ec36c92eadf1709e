import { shots, missiles, who, THEME } from "./grammar.ts";

export const prompts = {
  "prompt.against": `Соперник: ${who("opponent")}`,
  "prompt.shots-fired": shots("count"),
  "prompt.missiles-left": `в запасе ${missiles("count")}`,
  "prompt.too-early": "Игра только началась, поражение не засчитается.",
  "prompt.loss": "Будет засчитано поражение.",
  "prompt.daily-loss": "Будет засчитано поражение, а второй попытки нет.",
  "prompt.counts-soon": "Это изменится после первого попадания или когда выстрелите вы оба.",
  "prompt.cancel-title": "Отменить вызов?",
  "prompt.cancel": "Его ещё никто не принял.",
  "button.keep-challenge": "Оставить",
  "prompt.resign-title": "Сдаться в этой игре?",
  "prompt.clock-runs": "Время продолжает идти.",
  "button.keep-playing": "Играть дальше",
  "button.confirm-resign": "Да, сдаться",
  "prompt.replace-title": "У вас здесь уже идёт игра",
  "prompt.replace": "Продолжите её или сдайтесь, чтобы начать новую.",
  "button.resume": "Продолжить",
  "button.give-up": "Сдаться",
  "prompt.forget-title": "Стереть все ваши данные в морском бое?",
  "prompt.forget":
    "Вы сдадитесь во всех начатых играх. Затем ваши игры, расстановки, статистика, рейтинги и настройки будут стёрты на всех серверах. Отменить это нельзя.\n-# Останется метка без имени: она сохраняет сегодняшние лимиты и решение модератора исключить вас из таблиц, если оно было.",
  "button.keep-data": "Оставить",
  "button.erase": "Стереть всё",
  "settings.title": "Ваши настройки",
  "settings.theme": `Тема: **${THEME}**`,
  "settings.reminders-on":
    "Напоминания: **включены**\n-# Бот упомянет вас, когда придёт ваш ход.",
  "settings.reminders-off":
    "Напоминания: **выключены**\n-# Бот не напомнит о ходе, но время всё равно идёт.",
  "settings.language": "Язык: **{language}**",
  "settings.language-followed": "Язык: **{language}**\n-# Как в вашем приложении Discord.",
  "settings.how": "Их меняют параметры `theme`, `reminders` и `language` команды `/battleship settings`.",
  "prompt.loss-if-attacked": "Это будет поражение, если соперник уже начал атаку.",
};
