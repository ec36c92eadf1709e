import { ifYou } from "../icu.ts";
import { who, Who, ofWhom, plural } from "./grammar.ts";

export const board = {
  "challenge.title": `${Who("challenger")} desafia ${who("invitee")} para uma Batalha Naval!`,
  "challenge.open": "Joga quem aceitar primeiro.",
  "challenge.question": "{mention}, você aceita?",
  "button.accept": "Aceitar",
  "button.decline": "Recusar",
  "board.title": `${Who("first")} vs ${who("second")}`,
  "board.ready": `${Who("player")} já posicionou`,
  "board.placing": `${Who("player")} está posicionando`,
  "board.turn": `**${ifYou("player", "Sua vez", `Vez ${ofWhom("player")}`)}**`,
  "board.waters": `**${ifYou("owner", "Seu mar", `Mar ${ofWhom("owner")}`)}** · ${plural("afloat", "resta # navio", "restam # navios")}`,
  "board.link": "{to, select, thread {Tópico} other {Tabuleiro}}",
  "button.my-fleet": "Minha frota",
  "reminder.fire": `{mention}, é sua vez contra ${who("opponent")}.`,
  "reminder.place": `{mention}, posicione sua frota para enfrentar ${who("opponent")}.`,
  "reminder.deadline": "Prazo: {time}. Depois, seu rival pode pedir a vitória.",
  "button.take-turn": "Jogar agora",
  "clock.accept": "Prazo para aceitar: {time}",
  "clock.get-ready": "Prazo: {time}",
  "clock.deadline": `${ifYou("player", "Seu prazo", `Prazo ${ofWhom("player")}`)}: {time}`,
  "clock.claimable": `${Who("claimant")} já pode pedir a vitória. Encerramento: {time}`,
  "clock.turn": "Prazo: {time}",
  "clock.claim-by": "Você pode pedir a vitória até {time}",
  "clock.overdue": "Tempo esgotado: pode perder por W.O.",
  "button.claim": "Pedir vitória",
};
