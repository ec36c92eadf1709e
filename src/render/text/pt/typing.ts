import type { Vocabulary } from "../../../game/notation/vocabulary.ts";
import { counted, ship, numbered } from "./grammar.ts";

export const typing = {
  "cell.not-a-cell": "Isso não é uma casa. Digite uma letra e um número, como `G7`.",
  "cell.two-numbers": "Com dois números não fica claro. Digite uma letra e um número, como `G7`.",
  "cell.ambiguous-letter":
    "Essa letra é {script, select, cyrillic {cirílica} greek {grega} other {de outro alfabeto}} e pode indicar duas colunas. Use as letras latinas de A a {lastColumn}.",
  "cell.foreign-letter":
    "Essa letra {script, select, cyrillic {é cirílica} greek {é grega} other {não está no tabuleiro}}. Use as letras latinas de A a {lastColumn}.",
  "cell.several-cells": "Atire em uma casa por vez, como `G7`.",
  "cell.no-such-column": "Essa coluna não existe: as colunas vão de A a {lastColumn}.",
  "cell.no-such-row": "Essa linha não existe: as linhas vão de 1 a {lastRow}.",
  "cell.outside-grid":
    "Isso fica fora do tabuleiro: as colunas vão de A a {lastColumn}, e as linhas, de 1 a {lastRow}.",
  "fleet.too-many-ships": `Você digitou ${counted("given", "navio")}, mais do que a frota tem.`,
  "fleet.too-few-ships": `Você digitou ${counted("given", "navio")}, e falta o ${numbered("ship")}.`,
  "fleet.trailing-junk": "“{text}”, depois do último navio, não é uma posição.",
  "fleet.unreadable": `“{text}” não é uma posição para o ${numbered("ship")}.`,
  "fleet.not-a-direction": `“{text}” não é uma direção para o ${numbered("ship")}.`,
  "fleet.wrong-number": `O ${numbered("ship")} ocupa ${counted("length", "casa")}, e não {given}.`,
  "fleet.no-direction": `Falta a direção do ${numbered("ship")}.`,
  "fleet.two-directions": `O ${numbered("ship")} recebeu duas direções.`,
  "fleet.runs-off-grid": `O ${numbered("ship")} sai do tabuleiro, que termina em {lastCell}.`,
  "fleet.diagonal": `O ${numbered("ship")} está na diagonal, o que não vale.`,
  "fleet.wrong-length": `O ${numbered("ship")} ocupa ${counted("length", "casa")}, o que não bate com as casas digitadas.`,
  "fleet.wrong-name": `Você pôs um ${ship("named")} no lugar do ${numbered("ship")}.`,
  "fleet.ambiguous": `O ${numbered("ship")} pode ficar em {one} ou em {other}.`,
  "fleet.needs-commas": "Separe os navios com vírgulas e digite cada um de ponta a ponta, como `G2-G4`.",
  "fleet.example": "Digite `h` ou `v` e a casa superior esquerda, como `vg2`.",
  "fleet.needed": `Esta frota tem ${counted("count", "navio")}: {fleet}.`,
  "fleet.keep-order": "Siga essa ordem ou dê o nome de cada navio.",
  "fleet.unchanged": "Sua frota continua como estava.",
};

export const vocabulary: Vocabulary = {
  Carrier: "porta-aviões, porta-avião",
  Battleship: "encouraçado, encouraçados, couraçado, couraçados, navio de guerra",
  Cruiser: "cruzador, cruzadores",
  Submarine: "submarino, submarinos",
  Destroyer: "destróier, destróieres, contratorpedeiro, contratorpedeiros, torpedeiro",
  right: "direita, à direita, para a direita, para direita, pra direita, leste, horizontalmente, deitado",
  down: "baixo, abaixo, para baixo, pra baixo, descendo, sul, verticalmente, em pé, de pé",
  left: "esquerda, à esquerda, para a esquerda, para esquerda, pra esquerda, oeste",
  up: "cima, acima, para cima, pra cima, subindo, norte",
  to: "a, até, ao, para",
  and: "e, depois, e depois",
  column: "coluna",
  ignored:
    "o, os, um, meu, em, no, na, de, do, da, desde, a partir de, casa, casas, linha, tamanho, célula, quadrado, fileira, fogo, tiro",
};
