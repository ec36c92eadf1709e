import { counted } from "./grammar.ts";

export const daily = {
  "daily.unranked":
    "Dieser Versuch zählt nicht für die Rangliste: {why, select, replayed {Er war der zweite gegen dieselbe Flotte.} late {Er endete erst nach Ablauf seines Tages.} other {So hat es die Moderation entschieden.}}",
  "daily.streak": "Serie: **{days, plural, one {# Tag} other {# Tage}}**",
  "daily.next": "Nächstes Tagesrätsel: {time}",
  "recap.title": "Das Rätsel von gestern",
  "recap.hunt-title": "Die Jagd von gestern",
  "recap.turnout": "{day, date, day} · {count, number} Spieler",
  "recap.crown": "**{name}** holt die Krone!",
  "recap.crown-shared": "Geteilte Krone!",
  "recap.unsunk": "Die Flotte ist entkommen: Niemand hat sie versenkt.",
  "recap.streak": `Serie des Servers: **${counted("days", "Tag", "Tage")}**`,
  "recap.invitation": "Eine neue Flotte versteckt sich. Du hast einen Versuch.",
  "button.play": "Spielen",
  "button.play-daily": "Zum Tagesrätsel",
};
