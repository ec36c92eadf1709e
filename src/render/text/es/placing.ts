import { numberOf } from "../icu.ts";
import { who, Who, toWhom, numbered, Ship } from "./grammar.ts";

export const placing = {
  "placing.title": `Coloca tu flota, ${who("player")}`,
  "placing.ready": "Tu flota está lista",
  "placing.awaiting-anyone": "Esperando a que alguien acepte.",
  "placing.awaiting-accept": `Esperando a que ${who("opponent")} acepte.`,
  "placing.opponent-ready": `**${Who("opponent")} tiene la flota lista.**`,
  "placing.awaiting-ready": `**Esperando ${toWhom("opponent")}**, que aún se prepara.`,
  "placing.opponent-placing": `${Who("opponent")} se prepara.`,
  "placing.reuse": "¿Igual que la última vez?",
  "placing.seen-last": `${Who("opponent")} ya vio tu última flota.`,
  "placing.seen-this": `¡${Who("opponent")} ya vio esta flota!`,
  "placing.seen-by-someone": "Alguien ya vio tu última flota.",
  "button.shuffle": "Al azar",
  "button.edit": "Editar",
  "button.last-fleet": "Última flota",
  "button.ready": "Listo",
  "editor.title": `Mueve el ${numbered("ship")}`,
  "editor.picked": `${Ship}${numberOf("ship")}, en {cells}`,
  "editor.ship": `${Ship}${numberOf("ship")} ({length})`,
  "editor.column": "Columna {column}",
  "editor.row": "Fila {row}",
  "button.turn-ship": "Girar",
  "placing.stands-as-it-lies": "Puedes irte: tu flota se quedará como está.",
  "placing.free-to-go": "Puedes irte y jugar cuando te toque.",
  "placing.live-or-later":
    "Si nadie acepta en {minutes, number} minutos, puedes irte: tu flota se queda así.",
  "placing.no-long-wait": "Si se fue, podrás disparar en {minutes, number} minutos como mucho.",
};
