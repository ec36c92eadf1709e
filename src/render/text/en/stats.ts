export const stats = {
  "stats.title": "{name}'s record",
  "stats.standing": "Rating **{rating}** · **#{rank}** here",
  "stats.rating": "Rating **{rating}**",
  "stats.rivalry": "Head to head: {viewer} **{won} – {lost}** {name}",
  "stats.section":
    "**{section, select, duel {Duels} party {Parties} solo {Solo} hunt {Hunts} puzzle {Daily puzzle} practice {Practice} other {Daily hunts}}**",
  "stats.brief": "{won, number} won · {lost, number} lost",
  "stats.form-win": "W",
  "stats.form-loss": "L",
  "stats.rates": "{wins, number, percent} win rate · {accuracy, number, percent} accuracy",
  "stats.streaks": "Streak {streak, number} · best streak {best, number}",
  "stats.daily-streaks": "Streak {streak, plural, one {# day} other {# days}} · best streak {best, number}",
  "stats.fewest": "Fewest shots to win: {bests}",
  "stats.fewest-on": "{shots, number} on {rules}",
  "stats.grade":
    "{grade, select, easy {Easy} normal {Normal} hard {Hard} expert {Expert} other {Admiral}}: {won, number} won · {lost, number} lost",
  "stats.best-hunt": "best {count, plural, one {# missile} other {# missiles}}",
  "stats.best-daily": "Best {count, plural, one {# missile} other {# missiles}}",
  "stats.none": "{name} has no games yet",
  "stats.none-own":
    "Your record starts with your first game. Play the computer now, or `/battleship challenge` a friend.",
  "stats.none-other": "Be their first opponent, with `/battleship challenge`.",
  "stats.shared-by": "Shared by {name}",
} as const;
