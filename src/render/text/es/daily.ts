import { counted } from "../icu.ts";
import { players } from "./grammar.ts";

export const daily = {
  "daily.unranked":
    "Este intento no entra en la clasificación {why, select, replayed {porque fue el segundo contra la misma flota} late {porque terminó cuando su día ya había pasado} other {por decisión de la moderación}}.",
  "daily.streak": "Racha: **{days, plural, one {# día} other {# días}}**",
  "daily.next": "Próximo puzle: {time}",
  "recap.title": "El puzle de ayer",
  "recap.hunt-title": "La caza de ayer",
  "recap.turnout": `{day, date, day} · ${players("count")}`,
  "recap.crown": "¡**{name}** se lleva la corona!",
  "recap.crown-shared": "¡Corona compartida!",
  "recap.unsunk": "La flota escapó: nadie la hundió.",
  "recap.streak": `Racha del servidor: **${counted("days", "día")}**`,
  "recap.invitation": "Hay una nueva flota escondida. Tienes un intento.",
  "button.play": "Jugar",
  "button.play-daily": "Jugar el puzle del día",
};
