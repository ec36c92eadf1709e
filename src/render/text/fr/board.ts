import { counted, ifYou } from "../icu.ts";
import { who, Who, ofWhom, does } from "./grammar.ts";

export const board = {
  "challenge.title": `${Who("challenger")} défie ${who("invitee")} à la bataille navale !`,
  "challenge.open": "Le premier qui accepte joue.",
  "challenge.question": "{mention}, acceptes-tu ?",
  "button.accept": "Accepter",
  "button.decline": "Refuser",
  "board.title": `${Who("first")} contre ${who("second")}`,
  "board.ready": `${Who("player")} a placé sa flotte`,
  "board.placing": `${Who("player")} place sa flotte`,
  "board.turn": `**${ifYou("player", "À toi de jouer", `Au tour ${ofWhom("player")}`)}**`,
  "board.waters": `**${ifYou("owner", "Tes eaux", `Eaux ${ofWhom("owner")}`)}** · ${counted("afloat", "navire")} à flot`,
  "board.link": "{to, select, thread {Fil} other {Plateau}}",
  "button.my-fleet": "Ma flotte",
  "reminder.fire": `{mention}, à toi de jouer contre ${who("opponent")}.`,
  "reminder.place": `{mention}, place ta flotte pour affronter ${who("opponent")}.`,
  "reminder.deadline": "Délai : {time}. Ensuite, la victoire peut être réclamée.",
  "button.take-turn": "Jouer mon tour",
  "clock.accept": "Délai pour accepter : {time}",
  "clock.get-ready": "Délai : {time}",
  "clock.deadline": `${ifYou("player", "Ton délai", `Délai ${ofWhom("player")}`)} : {time}`,
  "clock.claimable": `${does("claimant", "peux", "peut")} réclamer la victoire. Clôture : {time}`,
  "clock.turn": "Délai : {time}",
  "clock.claim-by": "Réclame la victoire. Délai : {time}",
  "clock.overdue": "Temps écoulé : tu peux perdre par forfait.",
  "button.claim": "Réclamer",
};
