export const leaderboard = {
  "leaderboard.title": "Leaderboard",
  "leaderboard.tab-duels": "Duels",
  "leaderboard.tab-daily": "Today",
  "leaderboard.tab-yesterday": "Yesterday",
  "leaderboard.you": "**{name}** (you)",
  "leaderboard.daily-won": "{count, plural, one {**#** missile} other {**#** missiles}}",
  "leaderboard.daily-lost": "{count, plural, one {# hit} other {# hits}}, not won",
  "leaderboard.unsolved": "{count, plural, one {# ship} other {# ships}}, not solved",
  "leaderboard.spares": "{count, plural, one {# spare} other {# spares}}",
  "leaderboard.daily-absent": "You have not finished today's puzzle. Play it with `/battleship daily`.",
  "leaderboard.yesterday-absent": "You have no result from yesterday.",
  "leaderboard.yesterday-empty": "Nobody finished yesterday's puzzle.",
  "leaderboard.puzzle-key": "Fewest spare missiles used, then fastest.",
  "leaderboard.hunt-key": "Fewest missiles first.",
  "leaderboard.absent": "You have no rating here yet. Finish a `/battleship challenge` to get one.",
  "leaderboard.unrated": "Duels are rated only in servers that have added the bot.",
  "leaderboard.key": "Rating · won–lost",
  "leaderboard.provisional": "**Provisional**",
  "leaderboard.provisional-key":
    "Play {count, plural, one {# opponent} other {# different opponents}} to get a rank.",
  "tier.provisional":
    "Provisional until this player has faced {count, plural, one {# opponent} other {# different opponents}} in this server.",
  "tier.idle":
    "Off the leaderboard after {days, plural, one {# day} other {# days}} without a rated duel. The next one brings this rating back.",
  "tier.unranked": "A moderator has taken this player off the server's leaderboards.",
} as const;
