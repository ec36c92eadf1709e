import { counted, ifYou } from "../icu.ts";
import { who, Who, ofWhom, toWhom, does } from "./grammar.ts";

export const board = {
  "challenge.title": `¡${Who("challenger")} reta ${toWhom("invitee")} a una batalla naval!`,
  "challenge.open": "Juega quien acepte primero.",
  "challenge.question": "{mention}, ¿aceptas?",
  "button.accept": "Aceptar",
  "button.decline": "Rechazar",
  "board.title": `${Who("first")} vs. ${who("second")}`,
  "board.ready": `${Who("player")} tiene la flota lista`,
  "board.placing": `${Who("player")} está colocando su flota`,
  "board.turn": `**${ifYou("player", "Tu turno", `Turno ${ofWhom("player")}`)}**`,
  "board.waters": `**${ifYou("owner", "Tus aguas", `Aguas ${ofWhom("owner")}`)}** · ${counted("afloat", "barco")} a flote`,
  "board.link": "{to, select, thread {Hilo} other {Tablero}}",
  "button.my-fleet": "Mi flota",
  "reminder.fire": `{mention}, es tu turno contra ${who("opponent")}.`,
  "reminder.place": `{mention}, coloca tu flota para jugar contra ${who("opponent")}.`,
  "reminder.deadline": "Plazo: {time}. Después, tu rival puede reclamar la victoria.",
  "button.take-turn": "Jugar mi turno",
  "clock.accept": "Plazo para aceptar: {time}",
  "clock.get-ready": "Plazo: {time}",
  "clock.deadline": `${ifYou("player", "Tu plazo", `Plazo ${ofWhom("player")}`)}: {time}`,
  "clock.claimable": `${does("claimant", "Ya puedes", "ya puede")} reclamar la victoria. Cierre: {time}`,
  "clock.turn": "Plazo: {time}",
  "clock.claim-by": "Reclama la victoria. Plazo: {time}",
  "clock.overdue": "Sin tiempo: tu rival ya puede reclamar.",
  "button.claim": "Reclamar",
};
