import { who } from "./grammar.ts";

export const moderation = {
  "command.moderate": "For moderators: see a player's rated duels, and reset or unrank them",
  "option.moderate.player": "The player to look at",
  "moderate.title": "Moderate {name}",
  "moderate.no-rating": "They have no rating in this server.",
  "moderate.no-duels": "They have no rated duels on record.",
  "moderate.duel": `{result, select, won {Beat} other {Lost to}} ${who("opponent")} · **{sign}{change}**`,
  "moderate.how":
    "{reason, select, sunk {Played out} resigned {Resignation} other {Timeout}} · {hits, number}/{shots, number} hits · {time}",
  "moderate.key": "Unrank keeps them off this server's leaderboards until you press Restore.",
  "moderate.reset-title": "Reset {name}'s rating?",
  "moderate.reset":
    "Their rating in this server is erased, and starts afresh with their next duel. Their opponents keep their points. This cannot be undone.",
  "moderate.done":
    "{step, select, reset {**Their rating has been reset.**} unrank {**They have been unranked.**} other {**They have been restored.**}}",
  "button.unrank": "Unrank",
  "button.restore": "Restore",
  "button.reset-rating": "Reset rating",
  "button.confirm-reset": "Yes, reset",
  "button.keep-rating": "Keep it",
  "notice.moderate-needs-bot": "Only a server that has added the bot has ratings to moderate.",
  "notice.moderate-not-allowed": "Only someone with the Manage Server permission can moderate ratings.",
  "notice.moderate-bot": "Bots have no rating. Choose a person.",
} as const;
