import { upper } from "../icu.ts";
import { ship, counted, MISSILES, SPLASH } from "./grammar.ts";

export const hunt = {
  "hunt.title":
    "{difficulty, select, easy {Leichte Jagd} normal {Normale Jagd} hard {Schwere Jagd} other {Expertenjagd}}",
  "hunt.daily-title": "Tagesjagd, {day, date, day}",
  "hunt.begin": "Finde {count, plural, one {das Schiff} other {alle # Schiffe}}, {name}",
  "hunt.miss": `${SPLASH} Nichts auf {cell}`,
  "hunt.hit": "TREFFER auf {cell}!",
  "hunt.sunk": `${ship("ship", upper)} auf {cell} versenkt!`,
  "hunt.missiles-left": `**Noch ${MISSILES}**`,
  "hunt.victory": "SIEG! Alle versenkt",
  "hunt.gave-up": "Du hast die Jagd aufgegeben",
  "hunt.out-of-missiles": "Keine Raketen mehr",
  "hunt.won-with": `Sieg mit **{used, number}** von ${counted("missiles", "Rakete", "Raketen")}`,
  "hunt.sank": `**{sunk, number}** von ${counted("ships", "Schiff", "Schiffen")} versenkt, {hits, number} Treffer`,
  "hunt.beat-par": "Besser als der Admiral mit **{par, number}**!",
  "hunt.par": `Der Admiral braucht ${counted("par", "Rakete", "Raketen", "**#**")}`,
  "hunt.withheld": "Die Flotte bleibt bis Tagesende verborgen. Drück danach „Neu laden“.",
  "hunt.shared-title": "Jagd von {name}",
  "hunt.trail": "Alle Raketen der Reihe nach",
};
