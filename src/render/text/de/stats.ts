import { counted, MISSILES, RULES } from "./grammar.ts";

export const stats = {
  "stats.title": "Bilanz von {name}",
  "stats.standing": "Wertung **{rating}** · hier **Platz {rank}**",
  "stats.rating": "Wertung **{rating}**",
  "stats.rivalry": "Direkter Vergleich: {viewer} **{won} : {lost}** {name}",
  "stats.section":
    "**{section, select, duel {Duelle} party {Partys} solo {Solo} hunt {Jagden} puzzle {Tagesrätsel} practice {Übung} other {Tagesjagden}}**",
  "stats.brief": "{won, number}\u00a0S · {lost, number}\u00a0N",
  "stats.form-win": "S",
  "stats.form-loss": "N",
  "stats.rates": "{wins, number, percent} Siege · {accuracy, number, percent} Treffer",
  "stats.streaks": "Serie {streak, number} · beste Serie {best, number}",
  "stats.daily-streaks": `Serie ${counted("streak", "Tag", "Tage")} · beste Serie {best, number}`,
  "stats.fewest": "Kürzeste Siege: {bests}",
  "stats.fewest-on": `{shots, number} (${RULES})`,
  "stats.grade":
    "{grade, select, easy {Leicht} normal {Normal} hard {Schwer} expert {Experte} other {Admiral}}: {won, number}\u00a0S · {lost, number}\u00a0N",
  "stats.best-hunt": `Rekord ${MISSILES}`,
  "stats.best-daily": `Rekord: ${MISSILES}`,
  "stats.none": "{name} hat noch keine Spiele",
  "stats.none-own":
    "Deine Bilanz beginnt mit dem ersten Spiel. Spiel gleich gegen den Computer oder fordere mit `/battleship challenge` jemanden heraus.",
  "stats.none-other": "Sorg mit `/battleship challenge` für das erste.",
  "stats.shared-by": "Geteilt von {name}",
};
