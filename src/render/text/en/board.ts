import { Who, who, Whose } from "./grammar.ts";

export const board = {
  "challenge.title": `${Who("challenger")} challenges ${who("invitee")} to Battleship!`,
  "challenge.open": "The first to accept plays.",
  "challenge.question": "{mention}, do you accept?",
  "button.accept": "Accept",
  "button.decline": "Decline",

  "board.title": `${Who("first")} vs ${who("second")}`,
  "board.ready": `${Who("player")} is ready`,
  "board.placing": `${Who("player")} is placing ships`,
  "board.turn": `**${Whose("player")} turn**`,
  "board.waters": `**${Whose("owner")} waters** · {afloat, plural, one {# ship} other {# ships}} afloat`,
  "board.link": "{to, select, thread {Thread} other {Board}}",
  "button.my-fleet": "My fleet",

  "reminder.fire": `{mention}, it is your turn against ${who("opponent")}.`,
  "reminder.place": `{mention}, place your fleet to play ${who("opponent")}.`,
  "reminder.deadline": "Deadline: {time}. After it, the win can be claimed.",
  "button.take-turn": "Take your turn",

  "clock.accept": "Deadline to accept: {time}",
  "clock.get-ready": "Deadline to get ready: {time}",
  "clock.deadline": `${Whose("player")} deadline: {time}`,
  "clock.claimable": `${Who("claimant")} can claim the win now. Closing time: {time}`,
  "clock.turn": "Deadline: {time}",
  "clock.claim-by": "You can claim the win now, until {time}",
  "clock.overdue": "Your time is up: the win can be claimed.",
  "button.claim": "Claim win",
  "challenge.rated": "This duel is rated.",
  "challenge.unrated": "This duel is not rated.",
  "challenge.live":
    "You play together, with {minutes, plural, one {# minute} other {# minutes}} for each turn.",
  "challenge.slow":
    "Play whenever it suits you: you have {hours, plural, one {# hour} other {# hours}} for your turn.",
  "challenge.any-pace":
    "If you're both here, you have {minutes, plural, one {# minute} other {# minutes}} a turn. If not, you each play when it suits you, within {hours, plural, one {# hour} other {# hours}}.",
  "button.play-on": "Play on",
} as const;
