export const seasons = {
  "leaderboard.tab-season": "Saison",
  "leaderboard.tab-last-season": "Mois dernier",
  "button.points": "Points",
  "season.title": "Saison : {season, date, month}",
  "season.points": "{points, plural, one {**#** point} other {**#** points}}",
  "season.ends": "Fin de la saison : {time}.",
  "season.empty": "Personne n’a encore marqué. À toi !",
  "season.absent": "Tu n’as pas encore de points. Résous l’énigme du jour ou joue un duel.",
  "season.last-empty": "Personne n’a marqué ce mois-là.",
  "season.last-absent": "Tu n’as pas marqué ce mois-là.",
  "stats.trophies":
    "{count, plural, =1 {Titre : {season, date, month}} other {# titres ({season, date, shortMonth})}}",
  "points.title": "Points de saison",
  "points.pitch": "Une saison dure un mois. Qui la finit avec le plus de points remporte le titre.",
  "points.daily": "**Énigme du jour :** {win} si tu la résous, moins 1 par réserve utilisée.",
  "points.duel":
    "**Duel :** {win} par victoire, sinon {loss}. Jusqu’à {perDay} par jour, contre des adversaires différents.",
  "points.party":
    "**Mêlée** à {people} personnes ou plus : {win} par victoire, sinon {loss}. Une fois par jour.",
  "points.tournament":
    "**Tournoi** à {people} ou plus : {podium} pour le podium, sinon {loss}. Une fois par jour.",
  "champions.headline":
    "{count, plural, =1 {{names} remporte le titre en {season, date, month} !} other {{names} se partagent le titre en {season, date, month} !}}",
  "champions.next":
    "{count, plural, one {# joueur a} other {# joueurs ont}} marqué. Une nouvelle saison commence, et tout le monde repart de zéro.",
  "week.title": "La semaine dernière",
  "week.turnout":
    "{players, plural, one {**#** joueur} other {**#** joueurs}} · {games, plural, one {**#** partie} other {**#** parties}}",
  "week.before":
    "La semaine d’avant : {players, plural, one {# joueur} other {# joueurs}} · {games, plural, one {# partie} other {# parties}}",
  "week.quiet": "Calme plat : personne n’a joué.",
  "week.leaders": "**En tête de la saison**",
};
