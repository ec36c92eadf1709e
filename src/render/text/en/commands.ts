/** Discord allows each 100 characters. A choice starts with its value, which stays as it is. */
export const commands = {
  "command.battleship": "Play Battleship",
  "command.challenge": "Challenge a friend, or anyone, to a duel",
  "command.daily": "Today's hunt: one fleet for the whole server, one attempt",
  "command.end": "For moderators: end a player's duel in this channel, uncounted",
  "command.fire": "Fire a shot by typing",
  "command.forget": "Erase everything that the bot has stored about you",
  "command.help": "How to play, the rules and the legend",
  "command.hunt": "Sink a hidden fleet before your missiles run out",
  "command.leaderboard": "See this server's ranking, and today's hunt",
  "command.place": "Lay out your fleet by typing",
  "command.resign": "Give up your game in this channel",
  "command.settings": "See or change your preferences",
  "command.show": "Bring your panel back, at the bottom of the channel",
  "command.solo": "Play against the computer",
  "command.stats": "See a player's record",
  "option.challenge.opponent": "Leave it out, and the first to accept plays",
  "option.end.player": "Either player of the duel",
  "option.extra-shot": "A hit fires again",
  "option.fire.cell": "A letter and a number, such as G7",
  "option.place.ships":
    "Largest first: h (across) or v (down), then the top-left cell. For example: ha1 ha3 vg2",
  "option.settings.reminders": "Whether a duel that waits for you pings you",
  "option.stats.player": "Leave it out for your own",
  "option.rules": "The grid and the fleet ({usual} by default)",
  "option.pace": "How long a turn may take ({usual} by default)",
  "option.level": "How well it plays ({usual} by default)",
  "option.difficulty": "How many missiles you have ({usual} by default)",
  "option.theme": "Grids in emoji, or in plain text for narrow phones",

  "choice.rules":
    "{rules}: {size}×{size}, {ships, plural, one {# ship} other {# ships}}{rules, select, armada {, one hit sinks} seabattle {, never touching} other {}}",
  "choice.pace":
    "{pace}: up to {unit, select, second {{count, plural, one {# second} other {# seconds}}} minute {{count, plural, one {# minute} other {# minutes}}} other {{count, plural, one {# hour} other {# hours}}}} a turn",
  "choice.difficulty": "{difficulty}: {count, plural, one {# missile} other {# missiles}}",
} as const;
