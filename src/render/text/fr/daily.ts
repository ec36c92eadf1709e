import { counted } from "../icu.ts";

export const daily = {
  "daily.unranked":
    "Cet essai n’est pas classé{why, select, replayed { : c’était le second sur la même flotte.} late { : il s’est terminé après la fin de sa journée.} other {, sur décision de la modération.}}",
  "daily.streak": "Série : **{days, plural, one {# jour} other {# jours}}**",
  "daily.next": "Prochaine énigme : {time}",
  "recap.title": "L’énigme d’hier",
  "recap.hunt-title": "La chasse d’hier",
  "recap.turnout": `{day, date, day} · ${counted("count", "joueur")}`,
  "recap.crown": "**{name}** prend la couronne !",
  "recap.crown-shared": "La couronne est partagée !",
  "recap.unsunk": "La flotte s’est échappée : personne ne l’a coulée.",
  "recap.streak": `Série du serveur : **${counted("days", "jour")}**`,
  "recap.invitation": "Une nouvelle flotte se cache. Tu as un essai.",
  "button.play": "Jouer",
  "button.play-daily": "Énigme du jour",
};
