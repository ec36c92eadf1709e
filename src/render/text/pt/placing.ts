import { numberOf } from "../icu.ts";
import { who, Who, numbered, Ship } from "./grammar.ts";

export const placing = {
  "placing.title": `Posicione sua frota, ${who("player")}`,
  "placing.ready": "Sua frota está pronta",
  "placing.awaiting-anyone": "Esperando alguém aceitar.",
  "placing.awaiting-accept": `Esperando ${who("opponent")} aceitar.`,
  "placing.opponent-ready": `**${Who("opponent")} já posicionou.**`,
  "placing.awaiting-ready": `**Esperando ${who("opponent")}** posicionar.`,
  "placing.opponent-placing": `${Who("opponent")} se prepara.`,
  "placing.reuse": "Igual à última vez?",
  "placing.seen-last": `${Who("opponent")} já viu sua última frota.`,
  "placing.seen-this": `${Who("opponent")} já viu esta frota!`,
  "placing.seen-by-someone": "Alguém já viu sua última frota.",
  "button.shuffle": "Sortear",
  "button.edit": "Editar",
  "button.last-fleet": "Última frota",
  "button.ready": "Pronto",
  "editor.title": `Mova o ${numbered("ship")}`,
  "editor.picked": `${Ship}${numberOf("ship")}, em {cells}`,
  "editor.ship": `${Ship}${numberOf("ship")} ({length})`,
  "editor.column": "Coluna {column}",
  "editor.row": "Linha {row}",
  "button.turn-ship": "Girar",
  "placing.stands-as-it-lies": "Pode sair: sua frota fica como está.",
  "placing.free-to-go": "Pode sair e jogar quando for sua vez.",
  "placing.live-or-later":
    "Se ninguém aceitar em {minutes, number} minutos, pode sair: sua frota fica assim.",
  "placing.no-long-wait": "Se a pessoa saiu, você atira em no máximo {minutes, number} minutos.",
};
