export const notices = {
  "notice.challenged-self":
    "You cannot challenge yourself. Name a friend, leave `opponent` out for an open challenge, or play `/battleship solo`.",
  "notice.challenged-bot":
    "Other bots cannot play. Challenge a person, or play the computer with `/battleship solo`.",
  "notice.challenged-in-bot-dm":
    "Nobody else can see this DM. Challenge a friend in a server, or in your DM with them once you have added this app to your account. Here you can play `/battleship solo`.",
  "notice.not-a-moderator":
    "Only a moderator, with the Manage Messages permission, can end someone else's duel or party. To leave your own, use `/battleship resign`.",
  "notice.duel-ended": "You ended the duel. It counts for nobody.",
  "notice.challenge-declined": "You declined the challenge.",
  "notice.unknown":
    "This bot does not know that button or command. `/battleship show` brings back your game.",
  "notice.outdated": "That button is out of date, so nothing has changed.",
  "button.back-to-game": "Back to my game",
  "trouble.undelivered":
    "The bot's answer didn't get through. Any move you made is saved, and `/battleship show` brings back your game.",
  "notice.one-moment": "One moment…",
  "notice.salvo-rules":
    "Salvo is played on `quick` or `classic` rules. Choose one of those, or leave `salvo` out.",
  "notice.salvo-extra-shot": "`salvo` and `extra-shot` do not go together. Choose one of them.",
  "notice.share-hidden":
    "Discord showed that to you alone, as it does under slow mode or AutoMod, or where a server hides an app's messages.",
  "notice.kept": "Nothing was erased.",
  "notice.forgotten":
    "Your games, statistics, ratings and settings are erased. Messages already posted stay in their channels.",
  "notice.slow-without-channel":
    "The bot cannot post in this channel by itself, so a reminder comes only right after a move, and the board may fall behind. `/battleship show` always has the game as it stands.",
  "notice.no-channel-access":
    "The bot lacks permission to post or edit in this channel, so the board may fall behind or be posted anew, and reminders may not arrive. Play on here: the game is safe. A moderator can give the bot View Channel and Send Messages.",
  "notice.replies-hidden":
    "This server shows the app's messages to you alone, so there is no public board and no reminder. Your opponent can accept and follow the duel with `/battleship show`, once they have added the app.",
  "notice.open-challenge-hidden":
    "This server shows the app's messages to you alone, so nobody can see an open challenge. Name an `opponent`, who can then accept with `/battleship show`.",

  "trouble.busy":
    "The bot is too busy just now, so nothing was done. Your game is safe: try again in a moment.",
  "trouble.not-saved":
    "The bot cannot use its database just now, so that did not go through. If it was a move, the move was not made. Your game is safe: try again in a moment.",
  "trouble.in-doubt":
    "The bot was cut off from its database while saving, so your move may not have been made. `/battleship show` will tell you.",
  "trouble.corrupt":
    "That didn't go through, because some saved data is damaged. It has been kept, and reported to the bot's host.",
  "trouble.newer":
    "That didn't go through, because some saved data comes from a newer version of the bot. It has been kept, and reported to the bot's host.",
  "trouble.bug":
    "Something went wrong, and has been reported to the bot's host. `/battleship show` brings back your game.",
} as const;
