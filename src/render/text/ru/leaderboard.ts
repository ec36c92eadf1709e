import { plural, hits, missiles, days } from "./grammar.ts";

export const leaderboard = {
  "leaderboard.title": "Таблица лидеров",
  "leaderboard.tab-duels": "Дуэли",
  "leaderboard.tab-daily": "Охота дня",
  "leaderboard.tab-yesterday": "Вчера",
  "leaderboard.you": "**{name}** (вы)",
  "leaderboard.daily-won": missiles("count", "**#**"),
  "leaderboard.daily-lost": `${hits("count")}, флот ушёл`,
  "leaderboard.daily-absent": "Вы ещё не прошли охоту дня. Сыграйте: `/battleship daily`.",
  "leaderboard.yesterday-absent": "Вы не завершили вчерашнюю охоту.",
  "leaderboard.yesterday-empty": "Вчерашнюю охоту никто не завершил.",
  "leaderboard.daily-key": "Чем меньше ракет, тем выше место. Новая охота: {time}.",
  "leaderboard.yesterday-key": "Охота за {day, date, day}: чем меньше ракет, тем выше место.",
  "leaderboard.absent": "Здесь у вас пока нет рейтинга. Доиграйте дуэль: `/battleship challenge`.",
  "leaderboard.unrated": "Рейтинг дуэлей есть только на серверах, куда добавлен бот.",
  "leaderboard.key": "Рейтинг · победы–поражения",
  "leaderboard.provisional": "**На калибровке**",
  "leaderboard.provisional-key": `Для места в таблице сыграйте с ${plural("count", "# соперником", "# разными соперниками", "# разными соперниками")}.`,
  "tier.provisional": `Калибровка: нужно сыграть на этом сервере с ${plural("count", "# соперником", "# разными соперниками", "# разными соперниками")}.`,
  "tier.idle": `Вне таблицы: ${days("days")} без рейтинговых дуэлей. Следующая дуэль вернёт этот рейтинг.`,
  "tier.unranked": "Модератор убрал этого игрока из таблиц сервера.",
};
