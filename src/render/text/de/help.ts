import { ship, counted } from "./grammar.ts";

export const help = {
  "help.title": "SCHIFFE VERSENKEN",
  "help.pitch": "Versteck deine Flotte, tippe auf Spalte und Zeile und versenke alle Feindschiffe.",
  "help.privacy": "Der Bot speichert ID, Name, Spiele und Ergebnisse; `forget` löscht sie.",
  "button.hunt": "Jagd",
  "button.help-page": "{page, select, rules {Regeln} modes {Modi} other {Legende}}",
  "help.rules": "Regeln",
  "help.default-rules": "`{rules}` {size}×{size}, der Standard",
  "help.typing":
    "Per Text: `place ha1 ha3 vg2` setzt Schiffe waagerecht (h) oder senkrecht (v), `fire G7` schießt.",
  "help.modes": "Spielarten",
  "help.aiming-ahead": "**Vorab zielen.** Wähle beim Warten ein Feld: Der Schuss fällt, sobald du dran bist.",
  "help.extra-shot": "`extra-shot`: Wer trifft, darf noch mal.",
  "help.salvo": "`salvo`: pro Zug ein Schuss für jedes Schiff, das du noch hast. Im ersten Zug die Hälfte.",
  "help.blitz": `\`blitz\`: ${counted("seconds", "Sekunde", "Sekunden")} pro Schuss, sonst zielt der Zufall. Wer {most, number}-mal in Folge zu spät ist, verliert.`,
  "help.clocks": `Wartest du ${counted("minutes", "Minute", "Minuten")} (\`live\`) oder ${counted("hours", "Stunde", "Stunden")} (\`slow\`), kannst du den Sieg einfordern.`,
  "help.puzzle": "Das Rätsel bei `daily` ist für den ganzen Server gleich und geht ohne Raten.",
  "help.missiles": `Bei \`hunt\` hast du {fewest, number} bis ${counted("most", "Rakete", "Raketen")}.`,
  "help.legend": "Legende",
  "help.touching": "Schiffe und Wracks, die sich berühren, sehen zur Unterscheidung verschieden aus.",
  "legend.water": "Meer",
  "legend.miss": "Wasser",
  "legend.hit": "Treffer",
  "legend.sunk": "versenkt",
  "legend.clear": "leer",
  "legend.aim": "deine Spalte",
  "legend.chosen": "gewählt",
  "legend.latest": "zuletzt",
  "legend.own": "deine Schiffe",
  "legend.own-wreck": "dein Wrack",
  "legend.picture":
    "Weiße Punkte sind Fehlschüsse, Flammen Treffer. Goldene Ecken zeigen den letzten Schuss.",
  "legend.words":
    "Jede Zeile nennt die schon beschossenen Spalten. Ein offener Treffer ist noch nicht versenkt.",
  "legend.ship": ship("ship"),
  "help.apart": "**Getrennt.** Bei `slow` spielt jeder seinen ganzen Angriff, wann er will.",
};
