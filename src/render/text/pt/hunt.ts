import { plural, counted, missiles, boldMissiles, SHIP, SPLASH } from "./grammar.ts";

export const hunt = {
  "hunt.title": "Caçada {difficulty, select, easy {fácil} normal {normal} hard {difícil} other {extrema}}",
  "hunt.daily-title": "Caçada de {day, date, day}",
  "hunt.begin": "Ache {count, plural, one {o navio} other {os # navios}}, {name}",
  "hunt.miss": `${SPLASH} Errou em {cell}`,
  "hunt.hit": "FOGO! Acertou {cell}",
  "hunt.sunk": `Você afundou um ${SHIP} em {cell}!`,
  "hunt.missiles-left": `**${plural("count", "Resta # míssil", "Restam # mísseis")}**`,
  "hunt.victory": "VITÓRIA! Afundou tudo",
  "hunt.gave-up": "Você desistiu da caçada",
  "hunt.out-of-missiles": "Os mísseis acabaram",
  "hunt.won-with": `Venceu com **{used, number}** de ${missiles("missiles")}`,
  "hunt.sank": `Afundou **{sunk, number}** de ${counted("ships", "navio")}, com ${counted("hits", "acerto")}`,
  "hunt.beat-par": "Melhor que os **{par, number}** do Almirante!",
  "hunt.par": `O Almirante precisa de ${boldMissiles("par")}`,
  "hunt.withheld": "A frota fica oculta até o fim do dia. Depois, toque em Atualizar para vê-la.",
  "hunt.shared-title": "Caçada de {name}",
  "hunt.trail": "Cada míssil, na ordem dos tiros",
};
