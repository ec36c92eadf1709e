const POINTS = "{points, plural, one {# point} other {# points}}";

export const tournament = {
  "command.tournament": "For organisers: run a timed arena of blitz duels in this channel",
  "option.tournament.minutes": "How long it runs ({usual, number} by default)",

  "tournament.title": "Battleship tournament",
  "tournament.minutes": "{minutes, plural, one {# minute} other {# minutes}}",
  "tournament.salvo": "salvo",
  "tournament.pitch": "Play as many blitz duels as you can before time runs out. Come and go as you like.",
  "tournament.scoring":
    "A win scores {win, number}, or {onStreak, number} after {streak, plural, one {# win} other {# wins}} in a row.",
  "tournament.joined":
    "{count, plural, =0 {Nobody has joined yet.} one {**# player**} other {**# players**}}",
  "tournament.starts-anyone": "Any organiser can start it. Deadline: {time}",
  "tournament.begun": "The Battleship tournament has started!",
  "tournament.press-play": "Press Play to get to your game.",
  "tournament.bell": "**Ends:** {time}",
  "tournament.interrupted":
    "The bot was away for a while, and the clocks stood still. If you were playing or waiting, press **Join**.",
  "tournament.row": "{rank} {name} · **{points, number}**",
  "tournament.row-in-words": `Rank {rank, number}: {name}, ${POINTS}`,
  "tournament.playing": "playing",
  "tournament.waiting": "waiting",
  "tournament.left": "left",
  "tournament.on-streak": "streak",
  "tournament.more": "{count, plural, one {and # more player} other {and # more players}}",
  "tournament.rang": "Time's up! Here are the final standings.",
  "tournament.scoreless": "Time's up, and nobody scored.",
  "tournament.called-off": "The tournament was called off.",
  "tournament.called-off-by": "{name} called off the tournament.",
  "tournament.expired": "Nobody started the tournament, so it has expired.",
  "tournament.unreachable": "The tournament was called off, since nobody can play here.",

  "tournament.entered-title": "You're in",
  "tournament.entered":
    "If it starts by {time}, your first game appears here. If it starts later, or nothing appears, press **Play** then.",
  "tournament.entered-away":
    "You will be called in this channel when it starts. Press **Play** then, to get your first game.",
  "tournament.waits-until":
    "You are in the queue until {time}. After that, or if the bot restarts, press Play to be paired.",
  "tournament.last-pairing": "No new games start after {time}. If the bot restarts before then, press Play.",
  "tournament.waiting-title": "Finding your opponent…",
  "tournament.waiting-text": "Your game appears here as soon as someone is free.",
  "tournament.kept-apart":
    "You've just played the only free player, so a rematch waits until {time}. If anyone else is free, you play at once.",
  "tournament.nothing-to-watch": "No game is being played right now.",
  "tournament.resting-title": "You are taking a break",
  "tournament.resting": "You are not in the queue. Press **Play** when you are ready for a game.",
  "tournament.last-games-title": "No more games",
  "tournament.last-games": "No new games start in the last minute and a half.",
  "tournament.unranked": `**${POINTS}** · unranked in this server`,
  "tournament.over-scored":
    "The tournament is over. {gained, plural, =0 {Your opponent had more hits when time ran out.} one {You had more hits when time ran out: **+# point**.} other {You had more hits when time ran out: **+# points**.}}",
  "tournament.over-unscored": "The tournament is over, so this game scores no points.",
  "tournament.short":
    "A win before you have each fired {shots, plural, one {# shot} other {# shots}} builds no streak, and scores only once against each opponent.",
  "tournament.left-title": "You're not in the tournament",
  "tournament.left-text": "You can join any time before the end, and you keep any points.",
  "tournament.left-playing": "Your game goes on, and still scores. You will not be paired again.",
  "tournament.standing": `**${POINTS}** · rank {rank, number} of {count, number}`,
  "tournament.next-win": `You are on a streak: your next win scores ${POINTS}.`,
  "tournament.over-title": "The tournament is over",

  "tournament.gained":
    "{gained, plural, =0 {No points} one {**+# point**} other {**+# points**}} · {points, number} in all · rank {rank, number}",
  "tournament.resigning": "While the tournament runs, your opponent gets the points for a win.",
  "tournament.unrated": "This game is unrated.",
  "tournament.too-late": "The tournament was already over, so this game scored no points.",

  "tournament.taken": "This channel already has a tournament, and can only have one at a time.",
  "tournament.call-off-title": "Call off the tournament?",
  "tournament.call-off":
    "It ends at once, without a podium. Games under way can be finished, and ratings stand.",

  "podium.title": "Champions",
  "podium.subtitle":
    "{players, plural, one {# player} other {# players}} · {minutes, plural, one {# minute} other {# minutes}}",
  "podium.winners": "{count, plural, one {{names} wins the tournament!} other {{names} share the title!}}",
  "podium.many-winners":
    "{count, plural, one {# player wins the tournament} other {# players share the title}}!",
  "podium.cheer": "Congratulations, {mentions}!",
  "podium.points": POINTS,

  "button.tournament-join": "Join",
  "button.tournament-leave": "Leave",
  "button.tournament-start": "Start",
  "button.my-game": "My game",
  "button.next-game": "Next game",
  "button.top-game": "Top game",
  "button.standings": "Standings",
  "button.call-off": "Call off",
  "button.confirm-call-off": "Yes, call it off",
  "button.keep-tournament": "Keep it",

  "notice.tournament-needs-bot":
    "A tournament needs a server that has added the bot. Here you can play `/battleship challenge`.",
  "notice.tournament-needs-permission":
    "You need the Manage Events or Manage Server permission to run a tournament. Ask someone who has it, or play `/battleship challenge`.",
  "notice.tournament-without-channel":
    "The bot cannot post in this channel by itself, so the standings may fall behind and the podium will not be posted. A moderator can give the bot View Channel and Send Messages.",
  "notice.night-without-channel":
    "The bot cannot post in this channel by itself, so nobody will be called when the night starts, and the podium will not be posted. If the night is weekly, nobody will be able to sign up for the next one. A moderator can give the bot View Channel and Send Messages.",
  "notice.tournament-gone": "That tournament is no longer stored.",
  "notice.tournament-over": "That tournament is over.",
  "notice.tournament-full": "This tournament is full.",
  "notice.tournament-started": "The tournament has already started. Press Join to play.",
  "notice.tournament-too-few":
    "A tournament needs at least two players. Wait for more, or press Join yourself.",
  "notice.tournament-not-entered": "You are not in this tournament. Press Join to play.",
  "notice.tournament-not-organiser":
    "You need the Manage Events or Manage Server permission to start a tournament.",
  "notice.tournament-not-official":
    "Only the tournament's organiser, or a moderator with Manage Messages or Manage Server, can call it off.",
  "notice.tournament-called-off": "The tournament is called off.",
  "notice.tournament-kept": "The tournament goes on.",
} as const;
