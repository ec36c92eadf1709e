export const seasons = {
  "leaderboard.tab-season": "Temporada",
  "leaderboard.tab-last-season": "Mes pasado",
  "button.points": "Puntos",
  "season.title": "Temporada: {season, date, month}",
  "season.points": "{points, plural, one {**#** punto} other {**#** puntos}}",
  "season.ends": "Fin de la temporada: {time}.",
  "season.empty": "Nadie ha puntuado aún. ¡Empieza tú!",
  "season.absent": "Aún no tienes puntos. Resuelve el puzle del día o juega un duelo.",
  "season.last-empty": "Nadie puntuó ese mes.",
  "season.last-absent": "No puntuaste ese mes.",
  "stats.trophies":
    "{count, plural, =1 {Título de {season, date, shortMonth}} other {# títulos ({season, date, shortMonth})}}",
  "points.title": "Puntos de temporada",
  "points.pitch": "Una temporada es un mes. Quien la acabe con más puntos gana el título.",
  "points.daily": "**Puzle del día:** {win} por resolverlo, menos 1 por cada reserva usada.",
  "points.duel":
    "**Duelo:** {win} por ganar, {loss} por perder. Hasta {perDay} al día, contra rivales distintos.",
  "points.party":
    "**En grupo**, con {people} personas o más: {win} por ganar; si no, {loss}. Una vez al día.",
  "points.tournament": "**Torneo** de {people} o más: {podium} para el podio; si no, {loss}. Una vez al día.",
  "champions.headline":
    "{count, plural, =1 {¡{names} gana el título de {season, date, month}!} other {¡{names} comparten el título de {season, date, month}!}}",
  "champions.next":
    "{count, plural, one {Puntuó # jugador} other {Puntuaron # jugadores}}. Empieza otra temporada, y cualquiera puede ganarla.",
  "week.title": "La semana pasada",
  "week.turnout":
    "{players, plural, one {**#** jugador} other {**#** jugadores}} · {games, plural, one {**#** partida} other {**#** partidas}}",
  "week.before":
    "La semana anterior: {players, plural, one {# jugador} other {# jugadores}} · {games, plural, one {# partida} other {# partidas}}",
  "week.quiet": "Mar en calma: nadie jugó.",
  "week.leaders": "**Líderes de la temporada**",
};
