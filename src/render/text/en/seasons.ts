export const seasons = {
  "leaderboard.tab-season": "Season",
  "leaderboard.tab-last-season": "Last season",
  "button.points": "Points",
  "season.title": "{season, date, month}",
  "season.points": "{points, plural, one {**#** point} other {**#** points}}",
  "season.ends": "The season ends on {time}.",
  "season.empty": "Nobody has scored yet. Be the first!",
  "season.absent": "You have no points yet. Solve the daily, or play a duel.",
  "season.last-empty": "Nobody scored that month.",
  "season.last-absent": "You did not score that month.",
  "stats.trophies":
    "{count, plural, =1 {Champion of {season, date, month}} other {#× champion ({season, date, shortMonth})}}",
  "points.title": "Season points",
  "points.pitch": "A season is a calendar month. Whoever ends it with the most points is the champion.",
  "points.daily": "**Daily puzzle:** {win} for solving it, minus 1 for each spare missile used.",
  "points.duel":
    "**Duel:** {win} for a win, {loss} for a loss. Up to {perDay} a day, against different opponents.",
  "points.party": "**Party** of {people} or more people: {win} for a win, {loss} for playing. Once a day.",
  "points.tournament":
    "**Tournament** of {people} or more: {podium} for the podium, {loss} for playing. Once a day.",
  "champions.headline":
    "{count, plural, =1 {{names} is the champion of {season, date, month}!} other {{names} share the title for {season, date, month}!}}",
  "champions.next":
    "{count, plural, one {# player} other {# players}} scored. A new season has begun, and anyone can win it.",
  "week.title": "Last week",
  "week.turnout":
    "{players, plural, one {**#** player} other {**#** players}} · {games, plural, one {**#** game} other {**#** games}}",
  "week.before":
    "The week before: {players, plural, one {# player} other {# players}} · {games, plural, one {# game} other {# games}}",
  "week.quiet": "Calm seas: nobody played.",
  "week.leaders": "**Leading the season**",
} as const;
