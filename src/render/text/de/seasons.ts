export const seasons = {
  "leaderboard.tab-season": "Saison",
  "leaderboard.tab-last-season": "Vormonat",
  "button.points": "Punkte",
  "season.title": "{season, date, month}",
  "season.points": "{points, plural, one {**#** Punkt} other {**#** Punkte}}",
  "season.ends": "Saisonende: {time}.",
  "season.empty": "Noch hat niemand Punkte. Fang du an!",
  "season.absent": "Du hast noch keine Punkte. Lös das Tagesrätsel oder spiel ein Duell.",
  "season.last-empty": "In dem Monat hat niemand gepunktet.",
  "season.last-absent": "In dem Monat hast du nicht gepunktet.",
  "stats.trophies":
    "{count, plural, =1 {Champion im {season, date, shortMonth}} other {#× Champion ({season, date, shortMonth})}}",
  "points.title": "Saisonpunkte",
  "points.pitch": "Eine Saison ist ein Kalendermonat. Wer am Ende die meisten Punkte hat, ist Champion.",
  "points.daily": "**Tagesrätsel:** {win} fürs Lösen, 1 weniger pro verbrauchter Reserve.",
  "points.duel":
    "**Duell:** {win} für einen Sieg, sonst {loss}. Bis zu {perDay} pro Tag, gegen verschiedene Gegner.",
  "points.party": "**Party** ab {people} Personen: {win} für einen Sieg, sonst {loss}. Einmal pro Tag.",
  "points.tournament":
    "**Turnier** ab {people} Personen: {podium} fürs Podest, sonst {loss}. Einmal pro Tag.",
  "champions.headline":
    "{count, plural, =1 {{names} ist Champion im {season, date, month}!} other {{names} teilen sich den Titel im {season, date, month}!}}",
  "champions.next":
    "{count, plural, one {# Spieler hat} other {# Spieler haben}} gepunktet. Die neue Saison läuft, und alle fangen bei null an.",
  "week.title": "Letzte Woche",
  "week.turnout":
    "{players, plural, one {**#** Spieler} other {**#** Spieler}} · {games, plural, one {**#** Spiel} other {**#** Spiele}}",
  "week.before":
    "Die Woche davor: {players, plural, one {# Spieler} other {# Spieler}} · {games, plural, one {# Spiel} other {# Spiele}}",
  "week.quiet": "Flaute: Niemand hat gespielt.",
  "week.leaders": "**Vorn in dieser Saison**",
};
