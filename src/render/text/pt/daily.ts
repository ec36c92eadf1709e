import { counted, players } from "./grammar.ts";

export const daily = {
  "daily.unranked":
    "Esta tentativa fica fora do ranking{why, select, replayed {, pois foi a segunda contra a mesma frota} late {, pois terminou depois do fim do dia} other { por decisão da moderação}}.",
  "daily.streak": "Sequência: **{days, plural, =1 {# dia} other {# dias}}**",
  "daily.next": "Próximo enigma: {time}",
  "recap.title": "Enigma de ontem",
  "recap.hunt-title": "Caçada de ontem",
  "recap.turnout": `{day, date, day} · ${players("count")}`,
  "recap.crown": "**{name}** leva a coroa!",
  "recap.crown-shared": "Coroa dividida!",
  "recap.unsunk": "A frota escapou: ninguém a afundou.",
  "recap.streak": `Sequência do servidor: **${counted("days", "dia")}**`,
  "recap.invitation": "Há uma nova frota escondida. Você tem uma tentativa.",
  "button.play": "Jogar",
  "button.play-daily": "Jogar o enigma do dia",
};
