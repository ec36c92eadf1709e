export const seasons = {
  "leaderboard.tab-season": "Temporada",
  "leaderboard.tab-last-season": "Mês passado",
  "button.points": "Pontos",
  "season.title": "Temporada: {season, date, month}",
  "season.points": "{points, plural, one {**#** ponto} other {**#** pontos}}",
  "season.ends": "Fim da temporada: {time}.",
  "season.empty": "Ninguém pontuou ainda. Comece você!",
  "season.absent": "Você ainda não tem pontos. Resolva o enigma do dia ou jogue um duelo.",
  "season.last-empty": "Ninguém pontuou naquele mês.",
  "season.last-absent": "Você não pontuou naquele mês.",
  "stats.trophies":
    "{count, plural, =1 {Título de {season, date, shortMonth}} other {# títulos ({season, date, shortMonth})}}",
  "points.title": "Pontos da temporada",
  "points.pitch": "Uma temporada é um mês. Quem terminar com mais pontos leva o título.",
  "points.daily": "**Enigma do dia:** {win} por resolver, menos 1 por reserva usada.",
  "points.duel":
    "**Duelo:** {win} por vitória, {loss} por derrota. Até {perDay} por dia, contra rivais diferentes.",
  "points.party":
    "**Em grupo**, com {people} pessoas ou mais: {win} por vitória; senão, {loss}. Uma vez por dia.",
  "points.tournament":
    "**Torneio** com {people} ou mais: {podium} para o pódio; senão, {loss}. Uma vez por dia.",
  "champions.headline":
    "{count, plural, =1 {{names} leva o título de {season, date, month}!} other {{names} dividem o título de {season, date, month}!}}",
  "champions.next":
    "{count, plural, one {# jogador pontuou} other {# jogadores pontuaram}}. Começou outra temporada, e qualquer um pode vencer.",
  "week.title": "Semana passada",
  "week.turnout":
    "{players, plural, =0 {**#** jogadores} one {**#** jogador} other {**#** jogadores}} · {games, plural, =0 {**#** partidas} one {**#** partida} other {**#** partidas}}",
  "week.before":
    "Na semana anterior: {players, plural, =0 {# jogadores} one {# jogador} other {# jogadores}} · {games, plural, =0 {# partidas} one {# partida} other {# partidas}}",
  "week.quiet": "Calmaria: ninguém jogou.",
  "week.leaders": "**Líderes da temporada**",
};
