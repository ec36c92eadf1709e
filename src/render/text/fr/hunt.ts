import { counted, plural } from "../icu.ts";
import { boldMissiles, SHIP, SPLASH } from "./grammar.ts";

export const hunt = {
  "hunt.title":
    "Chasse {difficulty, select, easy {facile} normal {normale} hard {difficile} other {experte}}",
  "hunt.daily-title": "Chasse du {day, date, day}",
  "hunt.begin": "Trouve {count, plural, one {le navire} other {les # navires}}, {name}",
  "hunt.miss": `${SPLASH} Tu tires en {cell}`,
  "hunt.hit": "TOUCHÉ ! Tu frappes en {cell}",
  "hunt.sunk": `Tu coules un ${SHIP} en {cell} !`,
  "hunt.missiles-left": `**Encore ${counted("count", "missile")}**`,
  "hunt.victory": "VICTOIRE ! Tout est coulé",
  "hunt.gave-up": "Tu as abandonné la chasse",
  "hunt.out-of-missiles": "Missiles épuisés",
  "hunt.won-with": `Gagné avec ${boldMissiles("used")} sur {missiles, number}`,
  "hunt.sank": `${plural("sunk", "**#** navire coulé", "**#** navires coulés")} sur {ships, number}, avec ${counted("hits", "touche")}`,
  "hunt.beat-par": "C’est mieux que les **{par, number}** de l’Amiral !",
  "hunt.par": `Il faut ${boldMissiles("par")} à l’Amiral`,
  "hunt.withheld": "La flotte reste cachée jusqu’à la fin de la journée. Appuie alors sur Actualiser.",
  "hunt.shared-title": "La chasse de {name}",
  "hunt.trail": "Chaque missile, dans l’ordre des tirs",
};
