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
  "board.link": "{to, select, thread {Thread} other {Public view}}",
  "button.my-fleet": "My fleet",

  "reminder.fire": `{mention}, it's your turn against ${who("opponent")}.`,
  "reminder.place": `{mention}, place your fleet to play ${who("opponent")}.`,
  "reminder.deadline": "Play by {time}, or your opponent can claim the win.",
  "button.take-turn": "Take your turn",

  "clock.accept": "Accept by {time}",
  "clock.get-ready": "Be ready by {time}",
  "clock.deadline": `${Whose("player")} deadline: {time}`,
  "clock.claimable": `${Who("claimant")} can claim the win, until {time}`,
  "clock.turn": "Deadline: {time}",
  "clock.claim-by": "You can claim the win now, until {time}",
  "clock.overdue": "Time's up! Play now, or you may lose.",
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
