import { Who, who, whose } from "./grammar.ts";

/** A message that starts with a mention is also the text of a notification, so it has no markdown. */
export const posts = {
  "reminder.warn-fire": `{mention}, your time to fire at ${who("opponent")} is running out.`,
  "reminder.warn-place": `{mention}, your time to place your fleet against ${who("opponent")} is running out.`,

  "board.called": "{mentions}: **My fleet** opens your panel.",
  "board.invited": "Invited: {mention}",

  "result.call": "{mentions}, your Battleship duel is over.",
  "result.sunk": `${Who("winner")} sank ${whose("loser")} fleet and won!`,
  "result.resigned": `${Who("loser")} resigned, so ${who("winner")} won.`,
  "result.out-of-time": `${Who("loser")} ran out of time, so ${who("winner")} won.`,
  "result.no-winner": `The duel between ${who("first")} and ${who("second")} ended with no winner.`,
  "button.see-board": "See the board",

  "thread.name": "Battleship: {first} vs {second}",
  "button.open-thread": "Open thread",

  "notice.thread-forbidden":
    "This duel stays in the channel, since the bot may not start a thread here and post in it. A moderator can give the bot View Channel, Read Message History, Create Public Threads and Send Messages in Threads.",
  "notice.thread-refused": "This duel stays in the channel, since Discord would not start a thread for it.",
  "notice.private-thread":
    "The bot is not a member of this private thread, so the board may fall behind, and a reminder comes only right after a move. Mention the bot here to add it. Play on: the game is safe.",
  "notice.board-hidden":
    "Discord showed the board to you alone, as it may under slow mode or AutoMod. The bot will post it again at your next tap. Meanwhile your opponent can use `/battleship show`.",

  "refusal.clock-restarted":
    "The bot could not tell your opponent that you are waiting. It is telling them now, and their time starts again.",
  "ending.unreached": "The duel is closed, because its reminder never got through",
  "call.thread": "{mentions}, your Battleship duel is in this thread.",
  "call.start": "{mentions}, your Battleship game has started, and the clock is running!",
  "call.new-channel":
    "{mentions}, your Battleship game goes on here, since its channel was closed. Its clock starts again now.",
  "result.party":
    "{names} {count, plural, one {won the Battleship party} other {shared the win at the Battleship party}}!",
  "result.party-void": "The Battleship party ended with no winner.",
} as const;
