import { counted } from "../icu.ts";
import { boldMissiles, players } from "./grammar.ts";

export const daily = {
  "daily.unranked":
    "Esta caza no entra en la clasificación {why, select, replayed {porque fue un segundo intento contra la misma flota} late {porque terminó cuando su día ya había pasado} other {por decisión de la moderación}}.",
  "recap.title": "La caza de ayer",
  "recap.turnout": `{day, date, day} · ${players("count")}`,
  "recap.crown": `¡**{name}** se lleva la corona, con ${boldMissiles("count")}!`,
  "recap.crown-shared": `¡Corona compartida, con ${boldMissiles("count")}!`,
  "recap.unsunk": "La flota escapó: nadie la hundió.",
  "recap.streak": `Racha del servidor: **${counted("days", "día")}**`,
  "recap.invitation": "Hay una nueva flota escondida. Tienes un intento.",
  "button.play": "Jugar",
};
