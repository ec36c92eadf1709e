import { counted, SHIP } from "./grammar.ts";

export const logbook = {
  "logbook.tab-playing": "Em jogo",
  "logbook.tab-finished": "Encerradas",
  "logbook.title": "Seu diário de bordo",
  "logbook.none": "As partidas que você terminar ficam aqui por 30 dias.",
  "logbook.result": "{result, select, won {Vitória} lost {Derrota} other {Não contou}}",
  "replay.title": "Batalha Naval",
  "replay.sunk": `{count, plural, =1 {${SHIP} afundado!} other {# navios afundados!}}`,
  "replay.won-by": `{how, select, sunk {Em ${counted("count", "tiro")}} resigned {Por desistência} other {Por tempo}}`,
  "replay.alt": "Um replay animado da partida, tiro a tiro.",
};
