import { Who, who } from "./grammar.ts";

export const server = {
  "command.games": "See your unfinished games everywhere, and games to watch here",
  "games.own": "Your games",
  "games.none": "You have no unfinished games. Start one with `/battleship challenge` or `/battleship solo`.",
  "games.live": "Being played in this server",
  "games.none-live": "Nobody else is playing where you can watch.",
  "games.against": `**Against ${who("rival")}**`,
  "games.duel": `**${Who("first")} vs ${who("second")}**`,
  "games.party": "**A party of {count}**",
  "games.hunt": "**A hunt**",
  "games.daily": "**The daily hunt**",
  "games.task":
    "{task, select, accept {It waits for your answer.} place {Place your fleet.} fire {It is your turn.} other {You are waiting.}}",
  "button.open": "Open",
  "button.watch": "Watch",

  "command.setup": "For organisers: see or change how the bot works in this server",
  "option.setup.channel": "Public games start only in this channel and its threads",
  "option.setup.threads": "Whether an accepted duel moves into a thread of its own",
  "option.setup.recap": "Whether yesterday's daily standings are posted at midnight",
  "option.setup.timezone": "When the daily hunt turns over: a city, such as Berlin or New York",
  "option.setup.language": "The language of public messages",
  "option.setup.theme": "How grids are drawn in public, and for players who have chosen no theme",
  "setup.title": "This server's settings",
  "setup.channel": "**Public games start in {value}.**",
  "setup.channel-unset": "Public games start in any `channel`.",
  "setup.threads": "**Each duel moves into a thread.**",
  "setup.threads-unset": "Duels stay in their channel, without `threads`.",
  "setup.recap": "**A recap of the daily hunt is posted at midnight.**",
  "setup.recap-unset": "No daily `recap` is posted.",
  "setup.timezone": "**The day turns over at midnight in {value}.**",
  "setup.timezone-unset": "With no `timezone`, the day turns over at midnight UTC.",
  "setup.language": "**The language of public messages is {value}.**",
  "setup.language-unset": "Public messages are in the `language` of whoever starts the game.",
  "setup.theme": "**The usual theme is `{value}`.**",
  "setup.theme-unset": "Each player's own `theme` decides how grids are drawn.",
  "setup.how": "Change one with its option of `/battleship setup`.",
  "button.clear": "Clear",

  "notice.setup-needs-bot": "Only a server that has added the bot has settings.",
  "notice.setup-not-allowed":
    "Only someone with the Manage Server permission can see or change this server's settings.",
  "notice.setup-unknown-timezone":
    "That is not a time zone that the bot can be sure of, so nothing was changed. Give a city, such as `Europe/Berlin` or `New York`, or a whole number of hours, such as `UTC+2`.",
  "notice.setup-recap-needs-channel":
    "A recap needs a place to be posted, so nothing was changed. Set `channel` too.",
  "refusal.wrong-channel": "In this server, public games start in {channel}. Private games work anywhere.",
} as const;
