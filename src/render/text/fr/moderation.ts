import { who } from "./grammar.ts";

export const moderation = {
  "command.moderate": "Modération : les duels classés d’un joueur, sa cote, son rang",
  "option.moderate.player": "Le joueur à examiner",
  "moderate.title": "Modérer {name}",
  "moderate.no-rating": "Ce joueur n’a pas de cote sur ce serveur.",
  "moderate.no-duels": "Aucun de ses duels classés n’est conservé.",
  "moderate.duel": `{result, select, won {Victoire sur} other {Défaite contre}} ${who("opponent")} · **{sign}{change}**`,
  "moderate.how":
    "{reason, select, sunk {Terminé} resigned {Abandon} other {Au temps}} · {hits, number}/{shots, number} au but · {time}",
  "moderate.key": "« Masquer » le retire des classements, « Rétablir » l’y remet.",
  "moderate.reset-title": "Effacer la cote de {name} ?",
  "moderate.reset":
    "Sa cote sur ce serveur est effacée : son prochain duel lui en donnera une nouvelle. Ses adversaires gardent leurs points. C’est irréversible.",
  "moderate.done":
    "**{step, select, reset {Sa cote a été effacée.} unrank {Ce joueur est masqué.} other {Ce joueur a été rétabli.}}**",
  "button.unrank": "Masquer",
  "button.restore": "Rétablir",
  "button.reset-rating": "Effacer la cote",
  "button.confirm-reset": "Oui, effacer",
  "button.keep-rating": "La garder",
  "notice.moderate-needs-bot": "Seul un serveur qui a ajouté le bot a des cotes à modérer.",
  "notice.moderate-not-allowed": "Il faut la permission Gérer le serveur pour modérer les cotes.",
  "notice.moderate-bot": "Les bots n’ont pas de cote. Choisis une personne.",
};
