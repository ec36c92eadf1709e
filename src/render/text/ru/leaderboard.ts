import { plural, hits, missiles, days } from "./grammar.ts";

export const leaderboard = {
  "leaderboard.title": "Таблица лидеров",
  "leaderboard.tab-duels": "Дуэли",
  "leaderboard.tab-daily": "Сегодня",
  "leaderboard.tab-yesterday": "Вчера",
  "leaderboard.you": "**{name}** (вы)",
  "leaderboard.daily-won": missiles("count", "**#**"),
  "leaderboard.daily-lost": `${hits("count")}, флот ушёл`,
  "leaderboard.unsolved":
    "{count, plural, one {# корабль} few {# корабля} many {# кораблей} other {# кораблей}}, не решено",
  "leaderboard.spares": "{count, number} из запаса",
  "leaderboard.daily-absent": "Вы ещё не решили задачу дня. Сыграйте: `/battleship daily`.",
  "leaderboard.yesterday-absent": "За вчера у вас нет результата.",
  "leaderboard.yesterday-empty": "Вчерашнюю задачу никто не завершил.",
  "leaderboard.puzzle-key": "Сначала потраченный запас, затем время.",
  "leaderboard.hunt-key": "Чем меньше ракет, тем выше место.",
  "leaderboard.absent": "Здесь у вас пока нет рейтинга. Доиграйте дуэль: `/battleship challenge`.",
  "leaderboard.unrated": "Рейтинг дуэлей есть только на серверах, куда добавлен бот.",
  "leaderboard.key": "Рейтинг · победы–поражения",
  "leaderboard.provisional": "**На калибровке**",
  "leaderboard.provisional-key": `Для места в таблице сыграйте с ${plural("count", "# соперником", "# разными соперниками", "# разными соперниками")}.`,
  "tier.provisional": `Калибровка: нужно сыграть на этом сервере с ${plural("count", "# соперником", "# разными соперниками", "# разными соперниками")}.`,
  "tier.idle": `Вне таблицы: ${days("days")} без рейтинговых дуэлей. Следующая дуэль вернёт этот рейтинг.`,
  "tier.unranked": "Модератор убрал этого игрока из таблиц сервера.",
};
