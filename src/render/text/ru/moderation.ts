import { who } from "./grammar.ts";

export const moderation = {
  "command.moderate": "Модераторам: дуэли игрока, сброс рейтинга, исключение из таблиц",
  "option.moderate.player": "Кого проверить",
  "moderate.title": "Модерация: {name}",
  "moderate.no-rating": "У игрока нет рейтинга на этом сервере.",
  "moderate.no-duels": "Сохранённых рейтинговых дуэлей нет.",
  "moderate.duel": `{result, select, won {Победа} other {Поражение}} · ${who("opponent")} · **{sign}{change}**`,
  "moderate.how":
    "{reason, select, sunk {Доиграна} resigned {Сдача} other {По времени}} · {hits, number}/{shots, number} в цель · {time}",
  "moderate.key": "«Исключить» убирает игрока из таблиц сервера, пока вы не нажмёте «Вернуть».",
  "moderate.reset-title": "Сбросить рейтинг игрока {name}?",
  "moderate.reset":
    "Рейтинг на этом сервере будет стёрт и начнётся заново со следующей дуэли. Соперники сохранят свои очки. Отменить это нельзя.",
  "moderate.done":
    "**{step, select, reset {Рейтинг сброшен} unrank {Игрок исключён из таблиц} other {Игрок возвращён в таблицы}}.**",
  "button.unrank": "Исключить",
  "button.restore": "Вернуть",
  "button.reset-rating": "Сброс рейтинга",
  "button.confirm-reset": "Да, сбросить",
  "button.keep-rating": "Оставить",
  "notice.moderate-needs-bot": "Рейтинги есть только на серверах, куда добавлен бот.",
  "notice.moderate-not-allowed": "Для модерации рейтингов нужно право «Управлять сервером».",
  "notice.moderate-bot": "У ботов нет рейтинга. Выберите человека.",
};
