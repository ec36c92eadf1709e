import { counted, plural } from "../icu.ts";
import { missiles, boldMissiles, SHIP, SPLASH } from "./grammar.ts";

export const hunt = {
  "hunt.title": "Caza {difficulty, select, easy {fácil} normal {normal} hard {difícil} other {experta}}",
  "hunt.daily-title": "Caza del {day, date, day}",
  "hunt.begin": "Busca {count, plural, one {el barco} other {los # barcos}}, {name}",
  "hunt.miss": `${SPLASH} Fallas en {cell}`,
  "hunt.hit": "¡TOCADO! Das en {cell}",
  "hunt.sunk": `¡${SHIP} hundido en {cell}!`,
  "hunt.missiles-left": `**${plural("count", "Queda # misil", "Quedan # misiles")}**`,
  "hunt.victory": "¡VICTORIA! Flota hundida",
  "hunt.gave-up": "Abandonaste la caza",
  "hunt.out-of-missiles": "Sin misiles",
  "hunt.won-with": `Victoria con **{used, number}** de ${missiles("missiles")}`,
  "hunt.sank": `Hundidos: **{sunk, number}** de ${counted("ships", "barco")}, con ${counted("hits", "acierto")}`,
  "hunt.beat-par": "¡Mejor que los **{par, number}** del Almirante!",
  "hunt.par": `El Almirante necesita ${boldMissiles("par")}`,
  "hunt.withheld": "La flota sigue oculta hasta que acabe el día. Entonces, pulsa Actualizar para verla.",
  "hunt.shared-title": "La caza de {name}",
  "hunt.trail": "Cada misil, por orden de disparo",
};
