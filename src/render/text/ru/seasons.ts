export const seasons = {
  "leaderboard.tab-season": "Сезон",
  "leaderboard.tab-last-season": "Прошлый сезон",
  "button.points": "Очки",
  "season.title": "Сезон: {season, date, month}",
  "season.points":
    "{points, plural, one {**#** очко} few {**#** очка} many {**#** очков} other {**#** очка}}",
  "season.ends": "Конец сезона: {time}.",
  "season.empty": "Очков пока ни у кого нет. Начните вы!",
  "season.absent": "У вас пока нет очков. Решите задачу дня или сыграйте дуэль.",
  "season.last-empty": "В том месяце никто не набрал очков.",
  "season.last-absent": "В том месяце вы не набрали очков.",
  "stats.trophies":
    "{count, plural, =1 {Чемпион: {season, date, month}} other {Титулов: # ({season, date, shortMonth})}}",
  "points.title": "Очки сезона",
  "points.pitch": "Сезон длится месяц. Кто наберёт больше всех очков, тот чемпион.",
  "points.daily": "**Задача дня:** {win} за решение, минус 1 за каждую ракету из запаса.",
  "points.duel": "**Дуэль:** {win} за победу, иначе {loss}. До {perDay} в день, с разными соперниками.",
  "points.party": "**Общий бой** от {people} человек: {win} за победу, иначе {loss}. Раз в день.",
  "points.tournament": "**Турнир** от {people} игроков: {podium} призёрам, остальным {loss}. Раз в день.",
  "champions.headline":
    "{count, plural, =1 {{names} — чемпион за {season, date, month}} other {{names} делят титул за {season, date, month}}}",
  "champions.next":
    "В зачёте {count, plural, one {# игрок} few {# игрока} many {# игроков} other {# игрока}}. Начался новый сезон, и выиграть его может каждый.",
  "week.title": "Прошлая неделя",
  "week.turnout":
    "{players, plural, one {**#** игрок} few {**#** игрока} many {**#** игроков} other {**#** игрока}} · {games, plural, one {**#** игра} few {**#** игры} many {**#** игр} other {**#** игры}}",
  "week.before":
    "Неделей раньше: {players, plural, one {# игрок} few {# игрока} many {# игроков} other {# игрока}} · {games, plural, one {# игра} few {# игры} many {# игр} other {# игры}}",
  "week.quiet": "Полный штиль: никто не играл.",
  "week.leaders": "**Лидеры сезона**",
};
