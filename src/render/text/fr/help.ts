import { counted } from "../icu.ts";
import { Ship } from "./grammar.ts";

export const help = {
  "help.title": "BATAILLE NAVALE",
  "help.pitch": "Cache ta flotte, choisis colonne et ligne pour tirer, et coule tous les navires ennemis.",
  "help.privacy": "Le bot conserve ton id, ton nom, tes parties et tes résultats ; `forget` les efface.",
  "button.hunt": "Chasse",
  "button.help-page": "{page, select, rules {Règles} modes {Modes} other {Légende}}",
  "help.rules": "Règles",
  "help.default-rules": "`{rules}` {size}×{size}, par défaut",
  "help.typing":
    "Au clavier : `place ha1 ha3 vg2` place les navires (h horizontal, v vertical), `fire G7` tire.",
  "help.modes": "Modes de jeu",
  "help.aiming-ahead": "**Viser d’avance.** Choisis une case en attendant : le tir part à ton tour.",
  "help.extra-shot": "Avec `extra-shot`, qui touche rejoue.",
  "help.salvo": "Avec `salvo`, tu as un tir par navire à flot, et la moitié à la première salve.",
  "help.blitz": `En \`blitz\`, après ${counted("seconds", "seconde")}, le tir part au hasard. ${counted("most", "retard")} de suite, et tu perds.`,
  "help.clocks": `Après ${counted("minutes", "minute")} d’attente en \`live\`, ou ${counted("hours", "heure")} en \`slow\`, tu peux réclamer la victoire.`,
  "help.puzzle": "L’énigme `daily` est la même pour tout le serveur, et se résout sans deviner.",
  "help.missiles": `\`hunt\` te donne de {fewest, number} à ${counted("most", "missile")}.`,
  "help.legend": "Légende",
  "help.touching": "Les navires et épaves qui se touchent sont dessinés différemment.",
  "legend.water": "eau",
  "legend.miss": "raté",
  "legend.hit": "touché",
  "legend.sunk": "coulé",
  "legend.clear": "vide",
  "legend.aim": "ta colonne",
  "legend.chosen": "visé",
  "legend.latest": "dernier tir",
  "legend.own": "tes navires",
  "legend.own-wreck": "ton épave",
  "legend.picture":
    "Un point blanc est un raté, une flamme une touche. Les coins dorés marquent le dernier tir.",
  "legend.words": "Chaque ligne donne les colonnes déjà tentées. Une touche à suivre n’a pas encore coulé.",
  "legend.ship": Ship,
  "help.apart": "**En différé.** En `slow`, chacun joue toute son attaque quand il veut.",
};
