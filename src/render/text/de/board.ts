import { ifYou } from "../icu.ts";
import { label, Wer, wen, wem, wessen, does, counted } from "./grammar.ts";

export const board = {
  "challenge.title": `{invitee, select, anyone {Schiffe versenken: Wer nimmt es mit ${wem("challenger")} auf?} other {Schiffe versenken: ${Wer("challenger")} fordert ${wen("invitee")} heraus!}}`,
  "challenge.open": "Wer zuerst annimmt, spielt.",
  "challenge.question": "{mention}, nimmst du an?",
  "button.accept": "Annehmen",
  "button.decline": "Ablehnen",
  "board.title": `${label("first")} vs. ${label("second")}`,
  "board.ready": `${Wer("player")} ist bereit`,
  "board.placing": `${Wer("player")} stellt die Flotte auf`,
  "board.turn": `**${Wer("player")} ist dran**`,
  "board.waters": `**Gewässer ${wessen("owner")}** · noch ${counted("afloat", "Schiff", "Schiffe")}`,
  "board.link": "{to, select, thread {Thread} other {Spielbrett}}",
  "button.my-fleet": "Meine Flotte",
  "reminder.fire": `{mention}, du bist gegen ${wen("opponent")} am Zug.`,
  "reminder.place": `{mention}, stell deine Flotte für das Duell gegen ${wen("opponent")} auf.`,
  "reminder.deadline": "Frist: {time}. Danach kann dein Gegner den Sieg einfordern.",
  "button.take-turn": "Zum Spiel",
  "clock.accept": "Annehmen bis {time}",
  "clock.get-ready": "Aufstellen bis {time}",
  "clock.deadline": `${ifYou("player", "Deine Frist", `Frist für ${wen("player")}`)}: {time}`,
  "clock.claimable": `${does("claimant", "kannst", "kann")} den Sieg bis {time} einfordern`,
  "clock.turn": "Frist: {time}",
  "clock.claim-by": "Sieg einfordern bis {time}",
  "clock.overdue": "Zeit um: Dir droht die Niederlage.",
  "button.claim": "Sieg fordern",
};
