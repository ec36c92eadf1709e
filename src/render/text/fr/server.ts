import { who, Who } from "./grammar.ts";

export const server = {
  "command.games": "Tes parties en cours partout, et celles à regarder ici",
  "command.setup": "Organisation : les réglages du bot sur ce serveur",
  "option.setup.channel": "Le seul salon, avec ses fils, où lancer une partie publique",
  "option.setup.threads": "Déplacer chaque duel accepté dans son propre fil",
  "option.setup.recap": "Publier à minuit le classement de la chasse de la veille",
  "option.setup.timezone": "Le fuseau de la chasse du jour : une ville, comme Paris ou Toronto",
  "option.setup.language": "La langue des messages publics",
  "option.setup.theme": "Le thème en public, et pour qui n’en a pas choisi",
  "refusal.wrong-channel":
    "Sur ce serveur, les parties publiques se lancent dans {channel}. Les parties privées se jouent partout.",
  "games.own": "Tes parties",
  "games.none":
    "Tu n’as aucune partie en cours. Lances-en une avec `/battleship challenge` ou `/battleship solo`.",
  "games.live": "Sur ce serveur",
  "games.none-live": "Personne d’autre ne joue là où tu peux regarder.",
  "games.against": `**Contre ${who("rival")}**`,
  "games.duel": `**${Who("first")} contre ${who("second")}**`,
  "games.party": "**Une mêlée à {count}**",
  "games.hunt": "**Une chasse**",
  "games.daily": "**La chasse du jour**",
  "games.task":
    "{task, select, accept {On attend ta réponse.} place {Place ta flotte.} fire {À toi de jouer.} other {Tu attends.}}",
  "button.open": "Ouvrir",
  "button.watch": "Voir",
  "setup.title": "Réglages de ce serveur",
  "setup.channel": "**Les parties publiques se lancent dans {value}.**",
  "setup.channel-unset": "Sans `channel`, les parties publiques se lancent partout.",
  "setup.threads": "**Chaque duel a son fil.**",
  "setup.threads-unset": "Sans `threads`, les duels restent dans leur salon.",
  "setup.recap": "**Le bilan de la chasse est publié à minuit.**",
  "setup.recap-unset": "Sans `recap`, aucun bilan n’est publié.",
  "setup.timezone": "**Le jour change à minuit, fuseau {value}.**",
  "setup.timezone-unset": "Sans `timezone`, le jour change à minuit UTC.",
  "setup.language": "**Langue des messages publics : {value}.**",
  "setup.language-unset": "Sans `language`, une partie publique suit la langue de qui la lance.",
  "setup.theme": "**Le thème par défaut est `{value}`.**",
  "setup.theme-unset": "Sans `theme`, chaque joueur garde le sien.",
  "setup.how": "Modifie-les avec les options de `/battleship setup`.",
  "button.clear": "Effacer",
  "notice.setup-needs-bot": "Seul un serveur qui a ajouté le bot a des réglages.",
  "notice.setup-not-allowed":
    "Il faut la permission Gérer le serveur pour voir ou modifier les réglages de ce serveur.",
  "notice.setup-unknown-timezone":
    "Le bot ne reconnaît pas ce fuseau horaire avec certitude, et n’a rien changé. Donne une ville, comme `Europe/Paris` ou `Toronto`, ou un nombre entier d’heures, comme `UTC+2`.",
  "notice.setup-recap-needs-channel":
    "Un bilan doit être publié quelque part : rien n’a été changé. Règle aussi `channel`.",
};
