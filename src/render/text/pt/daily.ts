import { counted, boldMissiles, players } from "./grammar.ts";

export const daily = {
  "daily.unranked":
    "Esta caçada fica fora do ranking{why, select, replayed {, pois foi uma segunda tentativa contra a mesma frota} late {, pois terminou depois do fim do dia} other { por decisão da moderação}}.",
  "recap.title": "Caçada de ontem",
  "recap.turnout": `{day, date, day} · ${players("count")}`,
  "recap.crown": `**{name}** leva a coroa, com ${boldMissiles("count")}!`,
  "recap.crown-shared": `Coroa dividida, com ${boldMissiles("count")}!`,
  "recap.unsunk": "A frota escapou: ninguém a afundou.",
  "recap.streak": `Sequência do servidor: **${counted("days", "dia")}**`,
  "recap.invitation": "Há uma nova frota escondida. Você tem uma tentativa.",
  "button.play": "Jogar",
};
