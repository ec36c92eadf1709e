import { counted, BOLD_MISSILES } from "./grammar.ts";

export const daily = {
  "daily.unranked":
    "Diese Jagd zählt nicht für die Rangliste: {why, select, replayed {Sie war ein zweiter Versuch gegen dieselbe Flotte.} late {Sie endete erst nach Ablauf ihres Tages.} other {So hat es die Moderation entschieden.}}",
  "recap.title": "Die Jagd von gestern",
  "recap.turnout": "{day, date, day} · {count, number} Spieler",
  "recap.crown": `**{name}** holt die Krone, mit ${BOLD_MISSILES}!`,
  "recap.crown-shared": `Geteilte Krone, mit je ${BOLD_MISSILES}!`,
  "recap.unsunk": "Die Flotte ist entkommen: Niemand hat sie versenkt.",
  "recap.streak": `Serie des Servers: **${counted("days", "Tag", "Tage")}**`,
  "recap.invitation": "Eine neue Flotte versteckt sich. Du hast einen Versuch.",
  "button.play": "Spielen",
};
