import { counted } from "../icu.ts";
import { boldMissiles } from "./grammar.ts";

export const leaderboard = {
  "leaderboard.title": "Clasificación",
  "leaderboard.tab-duels": "Duelos",
  "leaderboard.tab-daily": "Caza del día",
  "leaderboard.tab-yesterday": "Ayer",
  "leaderboard.you": "**{name}** (tú)",
  "leaderboard.daily-won": boldMissiles("count"),
  "leaderboard.daily-lost": `${counted("count", "acierto")}, sin ganar`,
  "leaderboard.daily-absent": "No has terminado la caza del día. Juégala con `/battleship daily`.",
  "leaderboard.yesterday-absent": "No terminaste la caza de ayer.",
  "leaderboard.yesterday-empty": "Nadie terminó la caza de ayer.",
  "leaderboard.daily-key": "Gana quien usa menos misiles. Próxima caza: {time}.",
  "leaderboard.yesterday-key": "Caza del {day, date, day}. Gana quien usa menos misiles.",
  "leaderboard.absent": "Aún no tienes rating aquí. Termina un `/battleship challenge` para conseguirlo.",
  "leaderboard.unrated": "Los duelos solo son puntuables en servidores que hayan añadido el bot.",
  "leaderboard.key": "Rating · victorias–derrotas",
  "leaderboard.provisional": "**Provisionales**",
  "leaderboard.provisional-key": `Un puesto requiere ${counted("count", "rival", "rivales distintos")}.`,
  "tier.provisional": `Provisional hasta jugar contra ${counted("count", "rival", "rivales distintos")} en este servidor.`,
  "tier.idle": `Fuera de la clasificación tras ${counted("days", "día")} sin duelos puntuables. Con el próximo vuelve este rating.`,
  "tier.unranked": "La moderación excluyó a esta persona de las clasificaciones del servidor.",
};
