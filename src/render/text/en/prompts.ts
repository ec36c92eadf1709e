import { who } from "./grammar.ts";

export const prompts = {
  "prompt.against": `Against ${who("opponent")}`,
  "prompt.shots-fired": "{count, plural, one {# shot} other {# shots}} fired",
  "prompt.missiles-left": "{count, plural, one {# missile} other {# missiles}} left",
  "prompt.too-early": "It's too early to count as a loss.",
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
    "You resign any games you're in. Then your games, layouts, statistics, ratings and settings are erased, in every server. This can't be undone.\n-# Today's limits, and any Unrank by a moderator, still apply. The bot keeps those without your name.",
  "button.keep-data": "Keep it",
  "button.erase": "Erase everything",

  "settings.title": "Your settings",
  "settings.theme": "Theme: **{theme}**",
  "settings.reminders-on": "Reminders: **on**\n-# You get one ping when it's your move.",
  "settings.reminders-off":
    "Reminders: **off**\n-# You get no ping when it's your move, but the clock still runs.",
  "settings.language": "Language: **{language}**",
  "settings.language-followed": "Language: **{language}**\n-# It follows your Discord app.",
  "settings.how":
    "Change them with the `theme`, `reminders` and `language` options of `/battleship settings`.",
  "prompt.loss-if-attacked": "It counts as a loss if your opponent has already begun their attack.",
} as const;
