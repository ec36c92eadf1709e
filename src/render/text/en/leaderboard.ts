export const leaderboard = {
  "leaderboard.title": "Leaderboard",
  "leaderboard.tab-duels": "Duels",
  "leaderboard.tab-daily": "Today's hunt",
  "leaderboard.you": "**{name}** (you)",
  "leaderboard.daily-won": "{count, plural, one {**#** missile} other {**#** missiles}}",
  "leaderboard.daily-lost": "{count, plural, one {# hit} other {# hits}}, not won",
  "leaderboard.daily-absent": "You have not finished today's hunt. Play it with `/battleship daily`.",
  "leaderboard.daily-key": "Fewest missiles first. The next hunt opens {time}.",
  "leaderboard.absent": "You have no rating here yet. Finish a `/battleship challenge` to get one.",
  "leaderboard.unrated": "Duels are rated only in servers that have added the bot.",
  "leaderboard.key":
    'Rating · won–lost. A rating from fewer than {count, plural, one {# duel} other {# duels}} is provisional, and marked "?".',
} as const;
