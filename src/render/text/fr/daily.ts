import { counted } from "../icu.ts";
import { boldMissiles } from "./grammar.ts";

export const daily = {
  "daily.unranked":
    "Cette chasse n’est pas classée{why, select, replayed { : c’était un second essai sur la même flotte.} late { : elle s’est terminée après la fin de sa journée.} other {, sur décision de la modération.}}",
  "recap.title": "La chasse d’hier",
  "recap.turnout": `{day, date, day} · ${counted("count", "joueur")}`,
  "recap.crown": `**{name}** prend la couronne, avec ${boldMissiles("count")} !`,
  "recap.crown-shared": `La couronne est partagée, à ${boldMissiles("count")} !`,
  "recap.unsunk": "La flotte s’est échappée : personne ne l’a coulée.",
  "recap.streak": `Série du serveur : **${counted("days", "jour")}**`,
  "recap.invitation": "Une nouvelle flotte se cache. Tu as un essai.",
  "button.play": "Jouer",
};
