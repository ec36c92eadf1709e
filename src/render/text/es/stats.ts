import { counted } from "../icu.ts";
import { missiles, RULES } from "./grammar.ts";

export const stats = {
  "stats.title": "Historial de {name}",
  "stats.standing": "Rating **{rating}** · **n.º\u00a0{rank}** aquí",
  "stats.rating": "Rating **{rating}**",
  "stats.rivalry": "Cara a cara: {viewer} **{won} – {lost}** {name}",
  "stats.section":
    "**{section, select, duel {Duelos} party {En grupo} solo {Solitario} hunt {Cazas} puzzle {Puzle del día} practice {Práctica} other {Cazas del día}}**",
  "stats.brief": "{won, number}\u00a0V · {lost, number}\u00a0D",
  "stats.form-win": "V",
  "stats.form-loss": "D",
  "stats.rates": "{wins, number, percent} de victorias · {accuracy, number, percent} de puntería",
  "stats.streaks": "Racha: {streak, number} · mejor racha: {best, number}",
  "stats.daily-streaks": `Racha: ${counted("streak", "día")} · mejor racha: {best, number}`,
  "stats.fewest": "Mínimo de tiros: {bests}",
  "stats.fewest-on": `{shots, number} (${RULES})`,
  "stats.grade":
    "{grade, select, easy {Fácil} normal {Normal} hard {Difícil} expert {Experta} other {Almirante}}: {won, number}\u00a0V · {lost, number}\u00a0D",
  "stats.best-hunt": `récord: ${missiles("count")}`,
  "stats.best-daily": `Récord: ${missiles("count")}`,
  "stats.none": "{name} aún no ha jugado",
  "stats.none-own":
    "Tu historial empieza con tu primera partida. Juega ya contra la máquina o reta a alguien con `/battleship challenge`.",
  "stats.none-other": "Ofrécele su primera partida con `/battleship challenge`.",
  "stats.shared-by": "Publicado por {name}",
};
