import { counted, BOLD_MISSILES } from "./grammar.ts";

export const leaderboard = {
  "leaderboard.title": "Rangliste",
  "leaderboard.tab-duels": "Duelle",
  "leaderboard.tab-daily": "Tagesjagd",
  "leaderboard.tab-yesterday": "Gestern",
  "leaderboard.you": "**{name}** (du)",
  "leaderboard.daily-won": BOLD_MISSILES,
  "leaderboard.daily-lost": "{count, number} Treffer, kein Sieg",
  "leaderboard.daily-absent": "Du hast die Tagesjagd noch nicht beendet. Spiel sie mit `/battleship daily`.",
  "leaderboard.yesterday-absent": "Du hast die Jagd von gestern nicht beendet.",
  "leaderboard.yesterday-empty": "Niemand hat die Jagd von gestern beendet.",
  "leaderboard.daily-key": "Wenigste Raketen zuerst. Nächste Jagd: {time}.",
  "leaderboard.yesterday-key": "Jagd vom {day, date, day}, wenigste Raketen zuerst.",
  "leaderboard.absent": "Du hast hier noch keine Wertung. Spiel dafür ein Duell: `/battleship challenge`.",
  "leaderboard.unrated": "Duelle werden nur auf Servern gewertet, die den Bot hinzugefügt haben.",
  "leaderboard.key": "Wertung · Siege–Niederlagen",
  "leaderboard.provisional": "**Vorläufig**",
  "leaderboard.provisional-key": `Einen Rang gibt es ab ${counted("count", "Gegner", "verschiedenen Gegnern")}.`,
  "tier.provisional": `Vorläufig, bis auf diesem Server gegen ${counted("count", "Gegner", "verschiedene Gegner")} gespielt wurde.`,
  "tier.idle": `Nach ${counted("days", "Tag", "Tagen")} ohne gewertetes Duell nicht mehr in der Rangliste. Das nächste bringt die Wertung zurück.`,
  "tier.unranked": "In den Ranglisten von der Moderation ausgeblendet.",
};
