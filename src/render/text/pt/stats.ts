import { counted, missiles, RULES } from "./grammar.ts";

export const stats = {
  "stats.title": "Ficha de {name}",
  "stats.standing": "Rating **{rating}** · **{rank}º** lugar aqui",
  "stats.rating": "Rating **{rating}**",
  "stats.rivalry": "Confronto: {viewer} **{won} – {lost}** {name}",
  "stats.section":
    "**{section, select, duel {Duelos} party {Em grupo} solo {Solo} hunt {Caçadas} puzzle {Enigma do dia} practice {Treino} other {Caçadas do dia}}**",
  "stats.brief": "{won, number}\u00a0V · {lost, number}\u00a0D",
  "stats.form-win": "V",
  "stats.form-loss": "D",
  "stats.rates": "{wins, number, percent} de vitórias · {accuracy, number, percent} de precisão",
  "stats.streaks": "Sequência: {streak, number} · recorde: {best, number}",
  "stats.daily-streaks": `Sequência: ${counted("streak", "dia")} · recorde: {best, number}`,
  "stats.fewest": "Mínimo de tiros: {bests}",
  "stats.fewest-on": `{shots, number} (${RULES})`,
  "stats.grade":
    "{grade, select, easy {Fácil} normal {Normal} hard {Difícil} expert {Extrema} other {Almirante}}: {won, number}\u00a0V · {lost, number}\u00a0D",
  "stats.best-hunt": `recorde: ${missiles("count")}`,
  "stats.best-daily": `Melhor caçada: ${missiles("count")}`,
  "stats.none": "{name} ainda não jogou",
  "stats.none-own":
    "Sua ficha começa na primeira partida. Enfrente o computador agora ou desafie alguém com `/battleship challenge`.",
  "stats.none-other": "Convide para a estreia com `/battleship challenge`.",
  "stats.shared-by": "Postada por {name}",
};
