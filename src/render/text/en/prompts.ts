import { who } from "./grammar.ts";

export const prompts = {
  "prompt.against": `Against ${who("opponent")}`,
  "prompt.shots-fired": "{count, plural, one {# shot} other {# shots}} fired",
  "prompt.missiles-left": "{count, plural, one {# missile} other {# missiles}} left",
  "prompt.too-early": "It is too early for it to count as a loss.",
  "prompt.loss": "It counts as a loss.",
  "prompt.daily-loss": "It counts as a loss, and as your one attempt.",
  "prompt.counts-soon": "That changes once a ship is hit, or you have both fired.",

  "prompt.cancel-title": "Cancel your challenge?",
  "prompt.cancel": "Nobody has accepted it yet.",
  "button.keep-challenge": "Keep it",

  "prompt.resign-title": "Give up this game?",
  "prompt.clock-runs": "The clock is still running.",
  "button.keep-playing": "Keep playing",
  "button.confirm-resign": "Yes, resign",

  "prompt.replace-title": "You have an unfinished game here",
  "prompt.replace": "Resume it, or give it up to start the new one.",
  "button.resume": "Resume",
  "button.give-up": "Give up",

  "prompt.forget-title": "Erase all your Battleship data?",
  "prompt.forget":
    "Your open games are resigned. Your games, layouts, statistics, ratings and settings are then erased, in every server. This cannot be undone.\n-# A mark without your name keeps today's limits, and any moderator's Unrank, in force.",
  "button.keep-data": "Keep it",
  "button.erase": "Erase everything",

  "settings.title": "Your settings",
  "settings.theme": "Theme: **{theme}**",
  "settings.reminders-on": "Reminders: **on**\n-# A duel that waits for you pings you once for each move.",
  "settings.reminders-off":
    "Reminders: **off**\n-# A duel that waits for you does not ping you, but its clock still runs.",
  "settings.language": "Language: **{language}**",
  "settings.language-followed": "Language: **{language}**\n-# It follows your Discord app.",
  "settings.how":
    "Change them with the `theme`, `reminders` and `language` options of `/battleship settings`.",
  "prompt.loss-if-attacked": "It counts as a loss if your opponent has already begun their attack.",
} as const;
