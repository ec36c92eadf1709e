import { COMMAS, DOTTED_DATE, hoursWith, type TimeWords } from "../times.ts";

export const night = {
  "option.tournament.at":
    "Когда он начнётся сам, например пятница 20:00, не позже чем через {days, number} дней",
  "option.tournament.weekly": "Вместе с at: повторять каждую неделю",

  "night.weekly": "каждую неделю",
  "night.starts": "**Начало:** {time}",
  "night.sign-up": "Он начнётся сам. Войдите сейчас, и вас позовут.",
  "night.entered": "Первая игра появится здесь на старте. Если её нет, нажмите **Играть**.",
  "night.put-off":
    "В назначенное время бот не работал, поэтому турнир перенесён. Все записавшиеся остаются в списке.",
  "night.last": "Никто не играл {weeks, number} недели, поэтому еженедельный турнир больше не проводится.",
  "night.taken": "На это время в канале уже назначен турнир.",
  "night.too-many": "В календаре сервера может быть {max, number} турниров. Сначала отмените один.",
  "night.call-off": "Он не начнётся, и никого не позовут.",
  "night.call-off-weekly": "В следующие недели его тоже не будет.",

  "notice.weekly-needs-time":
    "Еженедельному турниру нужно время. Добавьте `at`, например `at:пятница 20:00`.",
  "notice.night-in-utc":
    "У сервера нет часового пояса, поэтому время указано по UTC. Если начало не то, отмените турнир и задайте `timezone` в `/battleship setup`.",
  "notice.tournament-scheduled": "Этот турнир начнётся сам в указанное время.",

  "start.unreadable": "Не получается разобрать здесь день и время.",
  "start.no-hour": "Нужны день и время, например пятница 20:00.",
  "start.ambiguous": "Это можно понять по-разному.",
  "start.wrong-weekday": "Эта дата приходится на другой день недели.",
  "start.zone-name": "Название пояса неоднозначно. Уберите его или напишите, например, UTC+3.",
  "start.skipped": "В эту ночь часы переводят вперёд, такого времени нет.",
  "start.past": "Это время уже прошло.",
  "start.too-far": "До этого больше {days, number} дней.",
  "start.hint":
    "Выберите подсказку или напишите, например, `пятница 20:00` или `15 марта 20:00`. Часовой пояс сервера: {zone}.",
};

export const times: TimeWords = {
  parsers: () => import("chrono-node/ru").then(({ casual }) => [casual]),
  respellings: [COMMAS, DOTTED_DATE, ...hoursWith("час(?:ов|а)?|ч", "через")],
  bygone: /прошл/iu,
};
