import { counted, ship } from "./grammar.ts";
import { upper } from "../icu.ts";

export const logbook = {
  "logbook.tab-playing": "Laufend",
  "logbook.tab-finished": "Beendet",
  "logbook.title": "Dein Logbuch",
  "logbook.none": "Beendete Spiele stehen hier 30 Tage lang.",
  "logbook.result": "{result, select, won {Sieg} lost {Niederlage} other {Nicht gezählt}}",
  "replay.title": "Schiffe versenken",
  "replay.sunk": `{count, plural, =1 {${ship("ship", upper)} versenkt!} other {# Schiffe versenkt!}}`,
  "replay.won-by": `{how, select, sunk {Mit ${counted("count", "Schuss", "Schüssen")}} resigned {Durch Aufgabe} other {Durch Zeitablauf}}`,
  "replay.alt": "Eine animierte Wiederholung des Spiels, Schuss für Schuss.",
};
