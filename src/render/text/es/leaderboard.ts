import { counted } from "../icu.ts";
import { boldMissiles } from "./grammar.ts";

export const leaderboard = {
  "leaderboard.title": "Clasificación",
  "leaderboard.tab-duels": "Duelos",
  "leaderboard.tab-daily": "Hoy",
  "leaderboard.tab-yesterday": "Ayer",
  "leaderboard.you": "**{name}** (tú)",
  "leaderboard.daily-won": boldMissiles("count"),
  "leaderboard.daily-lost": `${counted("count", "acierto")}, sin ganar`,
  "leaderboard.unsolved": "{count, plural, one {# barco} other {# barcos}}, sin resolver",
  "leaderboard.spares": "{count, plural, one {# reserva} other {# reservas}}",
  "leaderboard.daily-absent": "No has terminado el puzle del día. Juégalo con `/battleship daily`.",
  "leaderboard.yesterday-absent": "No tienes resultado de ayer.",
  "leaderboard.yesterday-empty": "Nadie terminó el puzle de ayer.",
  "leaderboard.puzzle-key": "Cuenta la reserva gastada, y luego el tiempo.",
  "leaderboard.hunt-key": "Gana quien usa menos misiles.",
  "leaderboard.absent": "Aún no tienes rating aquí. Termina un `/battleship challenge` para conseguirlo.",
  "leaderboard.unrated": "Los duelos solo son puntuables en servidores que hayan añadido el bot.",
  "leaderboard.key": "Rating · victorias–derrotas",
  "leaderboard.provisional": "**Provisionales**",
  "leaderboard.provisional-key": `Para tener puesto, juega con ${counted("count", "rival", "rivales distintos")}.`,
  "tier.provisional": `Provisional hasta jugar contra ${counted("count", "rival", "rivales distintos")} en este servidor.`,
  "tier.idle": `Fuera de la clasificación tras ${counted("days", "día")} sin duelos puntuables. Con el próximo vuelve este rating.`,
  "tier.unranked": "La moderación excluyó a esta persona de las clasificaciones del servidor.",
};
