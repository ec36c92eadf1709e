import { counted } from "../icu.ts";
import { RULES } from "./grammar.ts";

export const stats = {
  "stats.title": "Palmarès de {name}",
  "stats.standing": "Cote **{rating}** · **n°\u00a0{rank}** ici",
  "stats.rating": "Cote **{rating}**",
  "stats.rivalry": "Face-à-face : {viewer} **{won} – {lost}** {name}",
  "stats.section":
    "**{section, select, duel {Duels} party {Mêlées} solo {Solo} hunt {Chasses} puzzle {Énigmes} practice {Entraînement} other {Chasses du jour}}**",
  "stats.brief": "{won, number}\u00a0V · {lost, number}\u00a0D",
  "stats.form-win": "V",
  "stats.form-loss": "D",
  "stats.rates": "{wins, number, percent} de victoires · précision {accuracy, number, percent}",
  "stats.streaks": "Série {streak, number} · record {best, number}",
  "stats.daily-streaks": `Série de ${counted("streak", "jour")} · record {best, number}`,
  "stats.fewest": "Minimum de tirs : {bests}",
  "stats.fewest-on": `{shots, number} (${RULES})`,
  "stats.grade":
    "{grade, select, easy {Facile} normal {Normal} hard {Difficile} expert {Expert} other {Amiral}} : {won, number}\u00a0V · {lost, number}\u00a0D",
  "stats.best-hunt": `record ${counted("count", "missile")}`,
  "stats.best-daily": `Record : ${counted("count", "missile")}`,
  "stats.none": "{name} n’a pas encore joué",
  "stats.none-own":
    "Ton palmarès commence à ta première partie. Affronte l’ordinateur, ou défie un ami avec `/battleship challenge`.",
  "stats.none-other": "Offre-lui sa première partie avec `/battleship challenge`.",
  "stats.shared-by": "Partagé par {name}",
};
