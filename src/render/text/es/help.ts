import { counted } from "../icu.ts";
import { missiles, Ship } from "./grammar.ts";

export const help = {
  "help.title": "BATALLA NAVAL",
  "help.pitch": "Esconde tu flota, elige columna y fila para disparar y hunde la flota enemiga.",
  "help.privacy": "El bot guarda tu ID, nombre, partidas y resultados; `forget` los borra.",
  "button.hunt": "Caza",
  "button.help-page": "{page, select, rules {Reglas} modes {Modos} other {Leyenda}}",
  "help.rules": "Reglas",
  "help.default-rules": "`{rules}` {size}×{size}, por defecto",
  "help.typing":
    "¿Prefieres escribir? `place ha1 ha3 vg2` pone barcos en horizontal (h) o vertical (v); `fire G7` dispara.",
  "help.modes": "Modos de juego",
  "help.aiming-ahead": "**Apunta antes.** Elige una casilla mientras esperas y el tiro saldrá en tu turno.",
  "help.extra-shot": "Con `extra-shot`, quien acierta repite.",
  "help.salvo": "Con `salvo`, cada turno es un tiro por cada barco tuyo a flote. El primero, la mitad.",
  "help.blitz": `A ritmo \`blitz\` tienes ${counted("seconds", "segundo")} por tiro, o sale al azar. Con ${counted("most", "retraso", "retrasos seguidos")}, pierdes.`,
  "help.clocks": `Si esperas ${counted("minutes", "minuto")} a ritmo \`live\`, o ${counted("hours", "hora")} a ritmo \`slow\`, puedes reclamar la victoria.`,
  "help.puzzle": "El puzle de `daily` es igual para todo el servidor y nunca exige adivinar.",
  "help.missiles": `Una caza (\`hunt\`) te da de {fewest, number} a ${missiles("most")}.`,
  "help.legend": "Leyenda",
  "help.touching": "Los barcos y restos que se tocan se dibujan distinto, para no confundirlos.",
  "legend.water": "mar",
  "legend.miss": "agua",
  "legend.hit": "tocado",
  "legend.sunk": "hundido",
  "legend.clear": "vacía",
  "legend.aim": "tu columna",
  "legend.chosen": "elegida",
  "legend.latest": "último tiro",
  "legend.own": "tus barcos",
  "legend.own-wreck": "tuyo, hundido",
  "legend.picture":
    "Un punto blanco es agua; el fuego, un acierto. Las esquinas doradas marcan el último tiro.",
  "legend.words": "Cada fila dice qué columnas ya se probaron. Un tocado es de un barco aún a flote.",
  "legend.ship": Ship,
  "help.apart": "**Por separado.** Con `slow`, cada uno juega todo su ataque cuando quiere.",
};
