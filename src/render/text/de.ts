import type { Vocabulary } from "../../game/notation/vocabulary.ts";
import { capital, ifYou, numberOf, upper } from "./icu.ts";
import type { Language } from "./language.ts";

// Glossary: Feld (cell), Raster (grid), Spielbrett (the public board), Ansicht (a player's panel), Zug (turn),
// Wasser / Treffer / versenkt, Salve, Jagd and Tagesjagd, Rakete, Wertung (rating), Rangliste, Serie (streak),
// Analyse (review), Können (skill), Design (theme), Gong (a tournament's bell). The reader is "du".

type Case = "nominative" | "accusative";

const asIs = (words: string): string => words;

function commander(role: string, forms: readonly [string, string, string, string, string]): string {
  const [you, computer, admiral, former, anyone] = forms;
  return `{${role}, select, you {${you}} computer {${computer}} admiral {${admiral}} former {${former}} anyone {${anyone}} other {{${role}Name}}}`;
}

/** Without an article, for a label or a form of address. */
const label = (role: string): string =>
  commander(role, ["Du", "Computer", "Admiral", "Ehemaliger Spieler", "Irgendwer"]);
const wer = (role: string): string =>
  commander(role, ["du", "der Computer", "der Admiral", "ein ehemaliger Spieler", "irgendwer"]);
const Wer = (role: string): string =>
  commander(role, ["Du", "Der Computer", "Der Admiral", "Ein ehemaliger Spieler", "Irgendwer"]);
const wen = (role: string): string =>
  commander(role, ["dich", "den Computer", "den Admiral", "einen ehemaligen Spieler", "irgendwen"]);
const wem = (role: string): string =>
  commander(role, ["dir", "dem Computer", "dem Admiral", "einem ehemaligen Spieler", "irgendwem"]);

/** Follows its noun. A name takes "von", since its genitive depends on its last letter. */
const wessen = (role: string): string =>
  `{${role}, select, computer {des Computers} admiral {des Admirals} former {eines ehemaligen Spielers} other {von {${role}Name}}}`;

/** A subject and its verb: "Du triffst", "Der Admiral trifft". */
const does = (role: string, second: string, third: string): string =>
  ifYou(role, `Du ${second}`, `${Wer(role)} ${third}`);

interface Noun {
  readonly one: string;
  readonly many: string;
  readonly isNeuter: boolean;
}

const SHIPS: Readonly<Record<string, Noun>> = {
  Carrier: { one: "Träger", many: "Träger", isNeuter: false },
  Battleship: { one: "Schlachtschiff", many: "Schlachtschiffe", isNeuter: true },
  Cruiser: { one: "Kreuzer", many: "Kreuzer", isNeuter: false },
  Submarine: { one: "U-Boot", many: "U-Boote", isNeuter: true },
  other: { one: "Zerstörer", many: "Zerstörer", isNeuter: false },
};

function byShip(role: string, form: (noun: Noun) => string): string {
  const branches = Object.entries(SHIPS).map(([name, noun]) => `${name} {${form(noun)}}`);
  return `{${role}, select, ${branches.join(" ")}}`;
}

/** A ship after the words that agree with it: "den Kreuzer", "das U-BOOT". */
const agreeing = (role: string, masculine: string, neuter: string, spell = asIs): string =>
  byShip(role, ({ one, isNeuter }) => `${isNeuter ? neuter : masculine} ${spell(one)}`);

const ship = (role: string, spell = asIs): string => byShip(role, ({ one }) => spell(one));
const ships = (role: string, spell = asIs): string => byShip(role, ({ many }) => spell(many));
const numberedShip = (role: string): string => `${ship(role)}${numberOf(role)}`;

const ARTICLES: Readonly<Record<Case, readonly [masculine: string, neuter: string]>> = {
  nominative: ["der", "das"],
  accusative: ["den", "das"],
};

/** "den Träger", but "Zerstörer 2". */
function theShip(role: string, inCase: Case, spell = asIs): string {
  const [masculine, neuter] = ARTICLES[inCase];
  return `{${role}Number, plural, =0 {${agreeing(role, spell(masculine), spell(neuter))}} other {${ship(role)} #}}`;
}

const TheShip = (role: string): string => theShip(role, "nominative", capital);

/** "1 Schuss", "2 Schüsse" */
const counted = (argument: string, one: string, many: string, number = "#"): string =>
  `{${argument}, plural, one {${number} ${one}} other {${number} ${many}}}`;

const POINTS = counted("points", "Punkt", "Punkte");
const MISSILES = counted("count", "Rakete", "Raketen");
const BOLD_MISSILES = counted("count", "Rakete", "Raketen", "**#**");
const SPLASH = "{variant, plural, =0 {Wasser!} =1 {Daneben!} other {Platsch!}}";
const RULES = "{rules, select, quick {Schnell} classic {Klassisch} armada {Armada} other {Seeschlacht}}";
const THEME = "{theme, select, emoji {Emoji} picture {Bild} text {Text} other {Worte}}";
const HIGHLIGHT =
  "{kind, select, luckiest {Größter Glückstreffer} costliest {Größter Fehler} other {Teurer Fehler}}";

const messages: Language["messages"] = {
  // The public board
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
  "board.as-of": "Stand: {time}. „Meine Flotte“ zeigt das aktuelle Spiel.",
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

  // Shared pictures
  "card.record": "Dienstakte",
  "card.captain": "Käpt’n",
  "card.number": "{value, number}",
  "card.games": "{count, plural, one {Spiel} other {Spiele}}",
  "card.rating": "Wertung",
  "card.win-rate": "Siegquote",
  "card.won-of": "{won, number} von {played, number} gewonnen",
  "card.missiles": "{count, plural, one {Rakete} other {Raketen}}",
  "card.par": "beim Admiral",
  "card.streak": "Tagesserie",
  "card.trail-alt": "Alle Raketen der Reihe nach: {results}",
  "card.result": "{result, select, miss {Wasser} hit {Treffer} other {versenkt}}",

  // The command's descriptions
  "command.battleship": "Spiele Schiffe versenken",
  "command.challenge": "Fordere jemanden zum Duell heraus",
  "command.daily": "Die Tagesjagd: eine Flotte für den ganzen Server, ein Versuch",
  "command.end": "Für Mods: ein Duell oder eine Party in diesem Kanal ungewertet beenden",
  "command.fire": "Schieße per Texteingabe",
  "command.forget": "Lösche alles, was der Bot über dich gespeichert hat",
  "command.help": "Anleitung, Regeln und Legende",
  "command.hunt": "Versenke eine versteckte Flotte, bevor die Raketen ausgehen",
  "command.leaderboard": "Rangliste des Servers und der Tagesjagd",
  "command.place": "Stell deine Flotte per Texteingabe auf",
  "command.resign": "Gib dein Spiel in diesem Kanal auf",
  "command.settings": "Deine Einstellungen ansehen oder ändern",
  "command.show": "Hol dein Spiel zurück ans Ende des Kanals",
  "command.solo": "Spiele gegen den Computer. Ohne Optionen: wie beim letzten Mal",
  "command.stats": "Sieh dir die Bilanz eines Spielers an",
  "option.challenge.opponent": "Ohne Angabe spielt, wer zuerst annimmt",
  "option.end.player": "Jemand, der mitspielt",
  "option.extra-shot": "Wer trifft, darf noch mal",
  "option.fire.cell": "Buchstabe und Zahl, etwa G7. Für eine Salve: A1 B2 C3",
  "option.place.ships":
    "Größtes zuerst: h (waagerecht) oder v (senkrecht), dann das Feld oben links: ha1 ha3 vg2",
  "option.settings.reminders": "Ob ein wartendes Duell dich anpingt",
  "option.stats.player": "Ohne Angabe deine eigene",
  "option.rules": "Raster und Flotte (Standard: {usual})",
  "option.pace": "Zeit pro Zug (Standard: {usual})",
  "option.level": "Spielstärke (Standard: {usual})",
  "option.difficulty": "Wie viele Raketen du hast (Standard: {usual})",
  "option.theme": "Raster als Emojis, Bilder, Text oder in Worten für Screenreader",
  "option.language": "Die Sprache deiner eigenen Ansichten",
  "option.salvo": "Pro Zug ein Schuss für jedes Schiff, das du noch hast (quick und classic)",
  "choice.follow-discord": "Wie in Discord",
  "choice.rules": `{rules}: {size}×{size}, ${counted("ships", "Schiff", "Schiffe")}{rules, select, armada {, ein Treffer versenkt} seabattle {, ohne Berührung} other {}}`,
  "choice.pace": `{pace}: bis zu {unit, select, second {${counted("count", "Sekunde", "Sekunden")}} minute {${counted("count", "Minute", "Minuten")}} other {${counted("count", "Stunde", "Stunden")}}} pro Zug`,
  "choice.difficulty": `{difficulty}: ${MISSILES}`,

  // Common words
  "commander.name": label("commander"),
  "fleet.kind": `{count, plural, =1 {${ship("ship")}} other {# ${ships("ship")}}} ({length})`,
  "rules.title": `${RULES} {size}×{size}`,
  "rules.fleet": "{fleet}.",
  "rules.one-hit-sinks": "Ein Treffer versenkt und punktet.",
  "rules.no-touching": "Schiffe berühren sich nie, auch nicht über Eck.",
  "rules.marks-water": "Wasser um Wracks wird markiert.",
  "terms.extra-shot": "Extraschuss bei Treffer",
  "terms.salvo": "Salve",
  "terms.salvo-explained": "Pro Zug ein Schuss je eigenes Schiff.",
  "terms.blitz-explained": `Du hast ${counted("seconds", "Sekunde", "Sekunden")} pro Zug.`,
  "terms.pace": "{pace, select, live {Live} blitz {Blitz} other {Fernpartie}}",
  "terms.level": "Stufe {level, select, easy {Leicht} normal {Normal} hard {Schwer} other {Admiral}}",
  "record.marksmanship": `${counted("shots", "Schuss", "Schüsse")} · {accuracy, number, percent} Treffer`,
  "record.totals": `${counted("played", "Spiel", "Spiele")} · {won, number}\u00a0S · {lost, number}\u00a0N`,
  "button.back": "Zurück",
  "button.cancel": "Abbrechen",
  "button.next": "Weiter",
  "button.previous": "Zurück",
  "button.refresh": "Neu laden",
  "button.resign": "Aufgeben",
  "button.share": "Teilen",
  "button.play-computer": "Gegen Computer",

  // The daily hunt's recap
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

  // Endings
  "ending.wins": `${Wer("winner")} gewinnt!`,
  "ending.victory": `SIEG für ${wen("winner")}!`,
  "ending.defeat": `Verloren. ${Wer("winner")} siegt`,
  "ending.all-sunk": `${ifYou("loser", "Deine ganze Flotte", `Die Flotte ${wessen("loser")}`)} ist versenkt.`,
  "ending.resigned": `${does("loser", "hast", "hat")} aufgegeben.`,
  "ending.out-of-time": `${does("loser", "hast", "hat")} die Zeit überschritten.`,
  "ending.declined": `${Wer("invitee")} lehnt die Herausforderung ${wessen("challenger")} ab`,
  "ending.cancelled": `${Wer("challenger")} bricht die Herausforderung ab`,
  "ending.withdrawn": `Die Herausforderung ${wessen("challenger")} wurde zurückgezogen`,
  "ending.expired": `Die Herausforderung ${wessen("challenger")} ist abgelaufen`,
  "ending.moderated": "Die Moderation hat dieses Duell beendet",
  "ending.moderated-by": "{name} (Moderation) hat dieses Duell beendet",
  "ending.thread-locked": "Der Thread wurde gesperrt, das Duell endet hier",
  "ending.channel-gone": "Den Kanal dieses Duells gibt es nicht mehr",
  "ending.nobody-ready": "Niemand war bereit, das Duell fällt aus",
  "ending.uncounted": "Dieses Spiel zählt nicht.",
  "ending.waters": `**Gewässer ${wessen("owner")}**`,
  "ending.rating": "Wertung **{rating}** ({sign}{change})",
  "ending.rating-provisional": "Wertung **{rating}** ({sign}{change}, vorläufig)",
  "button.rematch": "Revanche",
  "button.review": "Analyse",
  "picture.victory": "Sieg!",
  "picture.defeat": "Niederlage",
  "picture.no-result": "Kein Ergebnis",
  "picture.player": "Spieler {number}",
  "figure.shots": "{count, plural, one {Schuss} other {Schüsse}}",
  "figure.accuracy": "Trefferquote",
  "figure.percent": "{share, number, percent}",
  "figure.sunk": "versenkt",

  // Firing
  "news.begin": "Klar zum Gefecht!",
  "news.fires-first": `${does("shooter", "schießt", "schießt")} zuerst.`,
  "news.miss": `${SPLASH} ${ifYou("shooter", "Du schießt", `${label("shooter")} schießt`)} auf {cells}`,
  "news.hit": `{count, plural, one {TREFFER!} other {# TREFFER!}} ${ifYou("shooter", "Du triffst", `${label("shooter")} trifft`)} {cells}`,
  "news.hit-count": `{count, number} TREFFER für ${wen("shooter")}!`,
  "news.sunk": `${does("shooter", "versenkst", "versenkt")} ${ifYou("owner", agreeing("ship", "deinen", "dein", upper), `${agreeing("ship", "den", "das", upper)} ${wessen("owner")}`)} auf {cell}!`,
  "news.sunk-several": `${does("shooter", "versenkst", "versenkt")} {count, number} ${ifYou("owner", "deiner Schiffe", `Schiffe ${wessen("owner")}`)}: {ships}!`,
  "news.wreck": `{count, plural, =1 {${ship("ship", upper)}} other {#\u00a0${ships("ship", upper)}}}`,
  "news.sunk-count": `${does("shooter", "versenkst", "versenkt")} ${counted("count", "SCHIFF", "SCHIFFE")}!`,
  "news.last-of-kind": `Das war ${agreeing("ship", "der letzte", "das letzte")}!`,
  "news.points": `+${counted("count", "Punkt", "Punkte")}`,
  "news.also-hit": "{count, plural, other {Treffer}}: {cells}",
  "news.also-many-hits": counted("count", "weiterer Treffer", "weitere Treffer"),
  "news.also-missed": "{count, plural, other {Wasser}}: {cells}",
  "news.score": `Stand: ${label("first")} **{firstScore} : {secondScore}** {second, select, anyone {?} other {${label("second")}}}`,
  "waters.own": "**Deine Gewässer**",
  "waters.enemy": "**Feindliche Gewässer**",
  "waters.afloat": `noch ${counted("afloat", "Schiff", "Schiffe")}`,
  "firing.score": "Stand **{own} : {enemy}**",
  "firing.afloat": "{count, plural, =1 {Letztes Schiff: Länge {lengths}} other {Übrig: {lengths}}}",
  "firing.ran-out": "Noch {left, plural, one {einmal} other {#-mal}} zu spät, und du verlierst.",
  "firing.your-turn": `**Dein Zug, ${label("player")}**`,
  "firing.waiting": `${label("opponent")} ist dran`,
  "firing.pick-column": "Wähle eine Spalte.",
  "firing.pick-row": "Wähle die Zeile in {column}.",
  "firing.aim-ahead": "Ziele schon mal.",
  "firing.lined-up": "{count, plural, one {{cells} ist} other {# Felder}} im Visier.",
  "firing.salvo-progress": "Salve: {chosen, number} von {allowed, number}",
  "button.more": "Mehr",
  "button.fire": "Feuer",
  "button.cancel-shot": "Verwerfen",
  "theme.name": `Design: ${THEME}`,
  "theme.description":
    "{theme, select, emoji {Emoji-Raster, sofort aktuell} picture {Gezeichnete Schiffe, als Bild} text {Reiner Text, für schmale Handys} other {Ohne Raster, für Screenreader}}",

  // Help
  "help.title": "SCHIFFE VERSENKEN",
  "help.pitch": "Versteck deine Flotte, tippe auf Spalte und Zeile und versenke alle Feindschiffe.",
  "help.commands": "**Nach `/battleship`**",
  "help.challenge": "`challenge`: ein Duell. Mit `salvo` und `blitz` geht’s schneller",
  "help.solo": "`solo`: Der Admiral lernt deine Tricks",
  "help.hunt": "`hunt`, `daily`: Spür eine Flotte auf",
  "help.party": "`party`: 3 bis 6 auf einem Meer",
  "help.tournament": "`tournament`: Turnier für alle",
  "help.games": "`games`: deine Spiele, `show`: weiter",
  "help.settings": "`settings`: Design, Sprache, Pings",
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
  "help.missiles": `Bei \`hunt\` hast du {fewest, number} bis ${counted("most", "Rakete", "Raketen")}. \`daily\` ist für den ganzen Server gleich.`,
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
  "legend.ship": ship("ship"),

  // Hunts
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
  "hunt.streak": `Serie: **${counted("days", "Tag", "Tage")}**`,
  "hunt.withheld": "Die Flotte bleibt bis Tagesende verborgen. Drück danach „Neu laden“.",
  "hunt.next-daily": "Nächste Tagesjagd: {time}",
  "hunt.shared-title": "Jagd von {name}",
  "hunt.trail": "Alle Raketen der Reihe nach",
  "button.play-daily": "Zur Tagesjagd",

  // The leaderboard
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

  // Moderation
  "command.moderate": "Für Mods: gewertete Duelle ansehen, Wertung zurücksetzen oder ausblenden",
  "option.moderate.player": "Um wen es geht",
  "moderate.title": "{name} moderieren",
  "moderate.no-rating": "Keine Wertung auf diesem Server.",
  "moderate.no-duels": "Kein gewertetes Duell gespeichert.",
  "moderate.duel": `{result, select, won {Sieg} other {Niederlage}} gegen ${wen("opponent")} · **{sign}{change}**`,
  "moderate.how":
    "{reason, select, sunk {Ausgespielt} resigned {Aufgabe} other {Zeit um}} · {hits, number}/{shots, number} Treffer · {time}",
  "moderate.key":
    "„Ausblenden“ nimmt die Person aus den Ranglisten des Servers, bis du „Einblenden“ drückst.",
  "moderate.reset-title": "Wertung von {name} zurücksetzen?",
  "moderate.reset":
    "Die Wertung auf diesem Server wird gelöscht und beginnt mit dem nächsten Duell neu. Die Gegner behalten ihre Punkte. Das lässt sich nicht rückgängig machen.",
  "moderate.done":
    "**{step, select, reset {Die Wertung wurde zurückgesetzt.} unrank {In den Ranglisten ausgeblendet.} other {Wieder in den Ranglisten.}}**",
  "button.unrank": "Ausblenden",
  "button.restore": "Einblenden",
  "button.reset-rating": "Zurücksetzen",
  "button.confirm-reset": "Ja, zurücksetzen",
  "button.keep-rating": "Behalten",
  "notice.moderate-needs-bot": "Wertungen gibt es nur auf Servern, die den Bot hinzugefügt haben.",
  "notice.moderate-not-allowed":
    "Wertungen moderieren darf nur, wer die Berechtigung „Server verwalten“ hat.",
  "notice.moderate-bot": "Bots haben keine Wertung. Wähle eine Person.",

  // Notices and trouble
  "notice.challenged-self":
    "Du kannst dich nicht selbst herausfordern. Nenne jemand anderen, lass `opponent` für eine offene Herausforderung weg oder spiel `/battleship solo`.",
  "notice.challenged-bot":
    "Andere Bots können nicht mitspielen. Fordere eine Person heraus oder spiel mit `/battleship solo` gegen den Computer.",
  "notice.challenged-in-bot-dm":
    "Diese Direktnachricht sieht sonst niemand. Fordere Freunde auf einem Server heraus, oder in euren Direktnachrichten, sobald du die App deinem Account hinzugefügt hast. Hier kannst du `/battleship solo` spielen.",
  "notice.not-a-moderator":
    "Fremde Duelle und Partys beenden darf nur, wer die Berechtigung „Nachrichten verwalten“ hat. Dein eigenes Spiel verlässt du mit `/battleship resign`.",
  "notice.duel-ended": "Das Duell ist beendet und zählt für niemanden.",
  "notice.challenge-declined": "Du hast die Herausforderung abgelehnt.",
  "notice.unknown":
    "Diesen Button oder Befehl kennt der Bot nicht. `/battleship show` holt dein Spiel zurück.",
  "trouble.undelivered":
    "Discord hat die Antwort des Bots nicht angenommen. Falls du gezogen hast, ist der Zug gespeichert. `/battleship show` holt dein Spiel zurück.",
  "notice.one-moment": "Einen Moment …",
  "notice.salvo-rules":
    "Salven gibt es nur mit den Regeln `quick` und `classic`. Wähle eine davon oder lass `salvo` weg.",
  "notice.salvo-extra-shot": "`salvo` und `extra-shot` gehen nicht zusammen. Wähle eins von beiden.",
  "notice.share-hidden":
    "Discord hat das nur dir gezeigt. Das passiert im Slow-Modus, durch AutoMod oder wenn ein Server die Nachrichten einer App verbirgt.",
  "notice.kept": "Es wurde nichts gelöscht.",
  "notice.forgotten":
    "Deine Spiele, Statistiken, Wertungen und Einstellungen sind gelöscht. Bereits gesendete Nachrichten bleiben in ihren Kanälen.",
  "notice.slow-without-channel":
    "Der Bot kann in diesem Kanal nicht von sich aus schreiben. Erinnerungen kommen daher nur direkt nach einem Zug, und das Spielbrett kann veralten. `/battleship show` zeigt immer den aktuellen Stand.",
  "notice.no-channel-access":
    "Der Bot darf in diesem Kanal nichts senden oder bearbeiten. Das Spielbrett kann daher veralten oder neu gesendet werden, und Erinnerungen können ausbleiben. Spiel ruhig weiter: Nichts geht verloren. Die Moderation kann dem Bot „Kanal anzeigen“ und „Nachrichten senden“ erlauben.",
  "notice.replies-hidden":
    "Dieser Server zeigt die Nachrichten der App nur dir, also gibt es weder ein öffentliches Spielbrett noch Erinnerungen. Dein Gegner kann die App hinzufügen und das Duell dann mit `/battleship show` annehmen und verfolgen.",
  "notice.open-challenge-hidden":
    "Dieser Server zeigt die Nachrichten der App nur dir, also sieht niemand eine offene Herausforderung. Nenne mit `opponent` jemanden, der dann mit `/battleship show` annehmen kann.",
  "trouble.busy":
    "Der Bot ist gerade überlastet und hat nichts ausgeführt. Dein Spiel bleibt erhalten: Versuch es gleich noch mal.",
  "trouble.not-saved":
    "Der Bot erreicht seine Datenbank gerade nicht, daher hat das nicht geklappt. Falls es ein Zug war, wurde er nicht ausgeführt. Dein Spiel bleibt erhalten: Versuch es gleich noch mal.",
  "trouble.in-doubt":
    "Der Bot hat beim Speichern die Verbindung zur Datenbank verloren. Ob dein Zug ausgeführt wurde, zeigt dir `/battleship show`.",
  "trouble.corrupt":
    "Ein benötigter Datensatz ist beschädigt, daher hat das nicht geklappt. Er bleibt erhalten und wurde dem Betreiber des Bots gemeldet.",
  "trouble.newer":
    "Ein benötigter Datensatz stammt von einer neueren Version des Bots, daher hat das nicht geklappt. Er bleibt erhalten und wurde dem Betreiber des Bots gemeldet.",
  "trouble.bug":
    "Etwas ist schiefgelaufen und wurde dem Betreiber des Bots gemeldet. `/battleship show` holt dein Spiel zurück.",

  // Parties
  "command.party": "Drei bis sechs Spieler auf einem Meer, alle feuern zugleich",
  "party.computer": "Computer {number}",
  "party.former": "Ex-Spieler",
  "party.seat": "Spieler {number}, {name}",
  "party.lobby-title": "Schiffe-versenken-Party!",
  "party.pitch":
    "Ein Meer, alle feuern zugleich. Jeder Treffer bringt einen Punkt, die letzte Flotte {bonus, number} extra. Aufstellen musst du nichts.",
  "party.host": "{name} (Host)",
  "party.needs": "**Es {count, plural, one {fehlt} other {fehlen}} noch {count, number} Spieler.**",
  "party.can-start": `**Startklar**, noch ${counted("count", "Platz", "Plätze")} frei.`,
  "party.full": "**Voll und startklar.**",
  "party.lobby-deadline": "Start bis {time}",
  "party.hosting": "**Du bist Host.** Drück „Start“, sobald alle da sind, oder hol Computer dazu.",
  "party.joined": "**Du bist dabei!** Deine Schiffe erscheinen hier, sobald {name} das Spiel startet.",
  "party.button-join": "Beitreten",
  "party.button-leave": "Verlassen",
  "party.button-computer": "+ Computer",
  "party.button-start": "Start",
  "party.button-stay": "Bleiben",
  "party.begin": "Klar zum Gefecht!",
  "party.dealt": "Jede Flotte: {fleet}.",
  "party.round": "Runde {round, number}",
  "party.round-sunk":
    "Runde {round, number}: {count, plural, one {Ein Schiff sinkt} other {# Schiffe sinken}}!",
  "party.round-hit": "Runde {round, number}: {count, plural, one {ein} other {#}} Treffer!",
  "party.round-miss": "Runde {round, number}: nur Wasser",
  "party.hit": "{names} {count, plural, one {trifft} other {treffen}} {owner} auf {cells}",
  "party.sunk": `{names} {count, plural, one {versenkt} other {versenken}} ${agreeing("ship", "den", "das", upper)} von {owner} auf {cells}!`,
  "party.wiped-out": "{name} hat keine Schiffe mehr.",
  "party.misses": "{count, plural, other {Wasser}}: {cells}",
  "party.points": POINTS,
  "party.afloat": "{cells, plural, =0 {versenkt} other {#\u00a0übrig}}",
  "party.resigned": "gab auf",
  "party.standings": "Punkte und übrige Felder",
  "party.key": "Das Zeichen eines Spielers zeigt einen Treffer auf sein Schiff.",
  "party.choosing": "**Runde {round, number}:** Alle wählen ein Feld.",
  "party.no-panel": "Schiffe nicht zu sehen? Drück „Meine Flotte“.",
  "party.reminder": "Wenn sich dein Spiel nicht mehr aktualisiert, drück **Meine Flotte**.",
  "party.words-ship": "Spieler {number}, {ship}",
  "party.words-hits": "Spieler {number} getroffen: {cells}.",
  "party.how": "Du siehst nur deine Schiffe. Finde die anderen!",
  "party.you-missed": "Wasser auf {cell}",
  "party.you-hit": "Treffer auf {cell}! +1",
  "party.you-sank": `${ship("ship", upper)} auf {cell} versenkt! +1`,
  "party.you-were-hit": "Einschlag bei dir: {cells}",
  "party.you-lost": "Du verlierst {count, plural, one {ein Schiff} other {# Schiffe}}!",
  "party.other-hits": "Außerdem: {hits}",
  "party.you-are-sunk": "Flotte verloren. Feuere weiter!",
  "party.late": "Zu spät: Der Zufall hat gezielt.",
  "party.away": "Bis du feuerst, zielt der Zufall.",
  "party.your-turn": "**Dein Zug**",
  "party.aimed": "{cell} ist im Visier.",
  "party.waiting": "Andere zielen",
  "party.place": `Platz {rank, number} von {players, number} · ${POINTS}`,
  "party.watching": "Du hast aufgegeben. Die anderen spielen weiter.",
  "party.wins": "{names} {count, plural, one {gewinnt} other {teilen sich den Sieg}}!",
  "party.podium-title": "{count, plural, one {Der Sieg steht fest!} other {Geteilter Sieg!}}",
  "party.rounds": `Nach ${counted("count", "Runde", "Runden")}`,
  "party.survivor": "{name} hat die letzte Flotte: +{bonus, number} Punkte.",
  "party.no-survivor": "Alle Flotten sind versenkt.",
  "party.tiebreak": "Punktgleich: Die übrigen Felder entscheiden.",
  "party.given-up": "Durch Aufgabe vorzeitig beendet.",
  "party.you-won": "**Du hast gewonnen!**",
  "party.you-placed": "**Du belegst Platz {rank, number} von {players, number}.**",
  "party.closed":
    "{reason, select, expired {Niemand hat die Party gestartet, sie fällt aus} moderated {Die Moderation hat diese Party beendet} locked {Der Thread wurde gesperrt, die Party endet hier} gone {Den Kanal dieser Party gibt es nicht mehr} other {Alle haben die Party verlassen}}",
  "party.moderated-by": "{name} (Moderation) hat diese Party beendet",
  "party.open-another": "Eröffne eine neue mit `/battleship party`.",
  "party.leave-title": "Party verlassen?",
  "party.resign":
    "Deine Flotte bleibt liegen, du schießt nicht mehr und landest hinter allen, die weiterspielen.",
  "party.refusal.cell-spent": "Auf {cell} wurde schon geschossen. Wähle ein anderes Feld.",
  "party.refusal.not-accepted": "Die Party hat noch nicht begonnen.",
  "party.refusal.nothing-to-place":
    "Bei einer Party werden die Flotten verteilt. Du musst nichts aufstellen.",
  "party.refusal.already-dueling":
    "Du bist hier schon in dieser Party. Spiel sie zu Ende, gib auf oder nimm einen anderen Kanal oder Thread.",
  "party.refusal.duel-over":
    "Deine Party ist vorbei, der Schuss wurde nicht abgefeuert. Der nächste gilt für dein privates Spiel hier.",
  "party.refusal.stale": "Diese Runde war schon vorbei.",
  "party.refusal.resigned": "Du hast aufgegeben und schießt nicht mehr.",
  "refusal.party-started": "Diese Party läuft schon. Eröffne eine neue mit `/battleship party`.",
  "refusal.party-closed": "Diese Party ist vorbei. Eröffne eine neue mit `/battleship party`.",
  "refusal.not-in-party": "Du bist bei dieser Party nicht dabei.",
  "notice.party-hidden":
    "Dieser Server zeigt die Nachrichten der App nur dir, also kann niemand die Party sehen oder ihr beitreten. Gegen Computer kannst du sie trotzdem spielen.",
  "notice.party-ended": "Die Party ist beendet und zählt für niemanden.",
  "notice.party-left": "Du hast die Party verlassen.",

  // Placing
  "placing.title": `Stell deine Flotte auf, ${label("player")}`,
  "placing.ready": "Deine Flotte ist bereit",
  "placing.awaiting-anyone": "Noch hat niemand angenommen.",
  "placing.awaiting-accept": `${Wer("opponent")} muss noch annehmen.`,
  "placing.opponent-ready": `**${Wer("opponent")} ist bereit.**`,
  "placing.awaiting-ready": `**${Wer("opponent")}** ist noch nicht bereit.`,
  "placing.opponent-placing": `${Wer("opponent")} stellt auch auf.`,
  "button.shuffle": "Mischen",
  "button.edit": "Ändern",
  "button.last-fleet": "Wie zuletzt",
  "button.ready": "Bereit",
  "editor.title": `${numberedShip("ship")} versetzen`,
  "editor.picked": `${numberedShip("ship")}, auf {cells}`,
  "editor.ship": `${numberedShip("ship")} ({length})`,
  "editor.column": "Spalte {column}",
  "editor.row": "Zeile {row}",
  "button.turn-ship": "Drehen",

  // Posts and threads
  "reminder.warn-fire": `{mention}, deine Zeit für den Zug gegen ${wen("opponent")} läuft ab.`,
  "reminder.warn-place": `{mention}, deine Zeit zum Aufstellen gegen ${wen("opponent")} läuft ab.`,
  "board.called": "{mentions}: **Meine Flotte** öffnet die eigene Ansicht.",
  "board.invited": "Eingeladen: {mention}",
  "result.call": "{mentions}, das Schiffe-versenken-Duell ist vorbei.",
  "result.sunk": `${Wer("winner")} hat die Flotte ${wessen("loser")} versenkt und gewinnt!`,
  "result.resigned": `${Wer("loser")} hat aufgegeben, also gewinnt ${wer("winner")}.`,
  "result.out-of-time": `${Wer("loser")} hat die Zeit überschritten, also gewinnt ${wer("winner")}.`,
  "result.no-winner": `Das Duell zwischen ${wem("first")} und ${wem("second")} endet ohne Sieger.`,
  "button.see-board": "Zum Spielbrett",
  "thread.name": "Schiffe versenken: {first} vs. {second}",
  "thread.call": "{mentions}, das Schiffe-versenken-Duell läuft in diesem Thread.",
  "button.open-thread": "Zum Thread",
  "notice.thread-forbidden":
    "Das Duell bleibt im Kanal, denn der Bot darf hier keinen Thread erstellen und darin schreiben. Die Moderation kann ihm „Kanal anzeigen“, „Öffentliche Threads erstellen“ und „Nachrichten in Threads senden“ erlauben.",
  "notice.thread-refused": "Das Duell bleibt im Kanal, denn Discord hat keinen Thread dafür erstellt.",
  "notice.private-thread":
    "Der Bot ist kein Mitglied dieses privaten Threads. Das Spielbrett kann daher veralten, und Erinnerungen kommen nur direkt nach einem Zug. Erwähne den Bot hier, um ihn hinzuzufügen. Spiel ruhig weiter: Nichts geht verloren.",
  "notice.board-hidden":
    "Discord hat das Spielbrett nur dir gezeigt, etwa wegen Slow-Modus oder AutoMod. Bei deinem nächsten Klick sendet der Bot es erneut. Bis dahin kann dein Gegner `/battleship show` nutzen.",
  "refusal.clock-restarted":
    "Der Bot konnte deinem Gegner nicht sagen, dass du wartest. Er holt das jetzt nach, und die Frist beginnt neu.",
  "ending.unreached": "Das Duell ist beendet, weil die Erinnerung nicht ankam",

  // Prompts and settings
  "prompt.against": `Gegen ${wen("opponent")}`,
  "prompt.shots-fired": `${counted("count", "Schuss", "Schüsse")} abgefeuert`,
  "prompt.missiles-left": `noch ${MISSILES}`,
  "prompt.too-early": "So früh zählt das noch nicht als Niederlage.",
  "prompt.loss": "Das zählt als Niederlage.",
  "prompt.daily-loss": "Das zählt als Niederlage und als dein einziger Versuch.",
  "prompt.loss-once-fired": `Das zählt als Niederlage, sobald ${wer("opponent")} geschossen hat.`,
  "prompt.cancel-title": "Herausforderung abbrechen?",
  "prompt.cancel": "Noch hat sie niemand angenommen.",
  "button.keep-challenge": "Weiter warten",
  "prompt.resign-title": "Dieses Spiel aufgeben?",
  "button.keep-playing": "Weiterspielen",
  "button.confirm-resign": "Ja, aufgeben",
  "prompt.replace-title": "Du hast hier noch ein offenes Spiel",
  "prompt.replace": "Setz es fort oder gib es auf, um das neue zu starten.",
  "button.resume": "Fortsetzen",
  "button.give-up": "Aufgeben",
  "prompt.forget-title": "Alle deine Spieldaten löschen?",
  "prompt.forget":
    "Deine offenen Spiele werden aufgegeben. Danach werden deine Spiele, Aufstellungen, Statistiken, Wertungen und Einstellungen auf allen Servern gelöscht. Das lässt sich nicht rückgängig machen.\n-# Ein Vermerk ohne deinen Namen hält die heutigen Limits und ein „Ausblenden“ durch die Moderation aufrecht.",
  "button.keep-data": "Behalten",
  "button.erase": "Alles löschen",
  "settings.title": "Deine Einstellungen",
  "settings.theme": `Design: **${THEME}**`,
  "settings.reminders-on": "Erinnerungen: **an**\n-# Ein wartendes Duell pingt dich einmal pro Zug an.",
  "settings.reminders-off":
    "Erinnerungen: **aus**\n-# Ein wartendes Duell pingt dich nicht an, die Uhr läuft aber weiter.",
  "settings.language": "Sprache: **{language}**",
  "settings.language-followed": "Sprache: **{language}**\n-# Sie folgt deiner Discord-App.",
  "settings.how":
    "Ändere sie mit den Optionen `theme`, `reminders` und `language` von `/battleship settings`.",

  // Refusals
  "refusal.game-over": "Dieses Spiel ist vorbei.",
  "refusal.still-placing": "Das Gefecht beginnt erst, wenn beide Flotten bereit sind.",
  "refusal.already-ready": "Deine Flotte ist bereit und lässt sich nicht mehr versetzen.",
  "refusal.off-grid": "Dieses Feld liegt außerhalb des Rasters.",
  "refusal.stale": "Der Button war veraltet und hat nichts bewirkt. Das ist der aktuelle Stand.",
  "refusal.no-game":
    "Du hast in diesem Kanal kein Spiel. `/battleship games` zeigt deine Spiele anderswo, `/battleship challenge` oder `/battleship solo` startet eins.",
  "refusal.game-gone": `Dieses Spiel ist nicht mehr gespeichert. Spiele werden nach ${counted("days", "Tag", "Tagen")} ohne Aktivität oder auf Wunsch gelöscht.`,
  "refusal.not-a-player":
    "Du spielst hier nicht mit. Starte ein eigenes Spiel mit `/battleship challenge` oder `/battleship solo`.",
  "refusal.not-accepted":
    "Das Gefecht hat nicht begonnen: Noch hat niemand deine Herausforderung angenommen.",
  "refusal.nothing-to-place": "Bei einer Jagd hast du keine eigene Flotte. Feuer frei!",
  "refusal.too-early-to-claim": "Den Sieg kannst du erst einfordern, wenn die Zeit deines Gegners um ist.",
  "refusal.not-finished": "Dieses Spiel ist noch nicht zu Ende.",
  "refusal.nothing-to-review": "Du hast in diesem Spiel nie geschossen, also gibt es nichts zu analysieren.",
  "refusal.nothing-to-share": "Es gibt kein Ergebnis zum Teilen.",
  "refusal.own-challenge": "Das ist deine eigene Herausforderung. Warte auf Antwort oder drück „Abbrechen“.",
  "refusal.not-invited":
    "Antworten kann nur, wer herausgefordert wurde. Starte ein eigenes Duell mit `/battleship challenge`.",
  "refusal.challenged-elsewhere":
    "Du wurdest schon in {channel} herausgefordert. Nimm die Herausforderung dort an.",
  "refusal.not-challenger": "Nur wer herausgefordert hat, kann die Herausforderung abbrechen.",
  "refusal.challenge-taken": "Diese Herausforderung wurde schon angenommen.",
  "refusal.challenge-closed": "Diese Herausforderung ist nicht mehr offen.",
  "refusal.already-dueling":
    "Du bist hier schon in diesem Duell. Spiel es zu Ende, gib auf oder nimm einen anderen Kanal oder Thread.",
  "refusal.opponent-forgotten": "Dein Gegner hat seine Daten gelöscht, daher gibt es keine Revanche.",
  "refusal.daily-played": "Deinen Versuch bei der heutigen Jagd hattest du schon.",
  "refusal.no-duel-to-end":
    "Diese Person hat in diesem Kanal kein Duell, keine Party und keine offene Herausforderung.",
  "refusal.duel-over":
    "Dein Duell ist vorbei, der Schuss wurde nicht abgefeuert. Der nächste gilt für dein privates Spiel hier.",
  "refusal.own-duel":
    "Ein Spiel, in dem du mitspielst, kannst du nicht beenden. Nutze `/battleship resign` oder frag jemand anderen aus der Moderation.",
  "refusal.not-host": "Das kann nur der Host der Party.",
  "refusal.party-full": `Diese Party ist mit ${counted("max", "Spieler", "Spielern")} voll. Eröffne eine neue mit \`/battleship party\`.`,
  "refusal.party-too-small":
    "Eine Party braucht mindestens {min, number} Spieler. Warte auf Freunde oder drück „+ Computer“.",
  "refusal.no-last-fleet": "Für diese Regeln hast du keine frühere Aufstellung.",
  "refusal.own-ship": "Auf {cell} liegt dein eigenes Schiff. Wähle ein anderes Feld.",
  "refusal.cell-repeated": "{cell} kommt in deiner Salve doppelt vor.",
  "refusal.salvo-size": `Dieser Zug braucht ${counted("allowed", "Feld", "Felder")}, nicht {given}.`,
  "refusal.cell-spent":
    "{mark, select, miss {Auf {cell} hast du schon geschossen: Wasser.} hit {Auf {cell} hast du schon getroffen.} sunk {{cell} gehört zu einem Schiff, das du schon versenkt hast.} other {{cell} grenzt an ein Wrack und ist daher leer.}} Wähle ein anderes Feld.",
  "refusal.too-fast": "Zu viele Nachrichten hintereinander. Versuch es um {time} wieder.",
  "clash.overlap": `${TheShip("ship")} kreuzt ${theShip("second", "accusative")} auf {cell}.`,
  "clash.touch": `${TheShip("ship")} berührt ${theShip("second", "accusative")} bei {cell}. Schiffe dürfen sich nicht berühren, auch nicht über Eck.`,

  // Review
  "review.title": "Spielanalyse",
  "review.shots": `**${label("player")}: ${counted("count", "Schuss", "Schüsse")}**`,
  "review.skill": "**Können: {skill, number}**/100",
  "review.skill-scale":
    "Können 0 heißt blind feuern, 100 zielen wie der Admiral, die stärkste Stufe des Computers.",
  "review.luck":
    "**Glück: {sign}{luck, number, ::.0} Treffer**, {fortune, select, lucky {Dusel} unlucky {Pech} other {normal}}",
  "review.promised": "Treffer erwartet: {expected, number, ::.0}. Erzielt: {hits, number}.",
  "review.hiding": `**${ifYou("player", "Deine Flotte", `Flotte ${wessen("player")}`)}: {grade, select, well {gut versteckt} poorly {leicht zu finden} other {passabel versteckt}}**`,
  "review.hiding-shots": `Der Admiral braucht für sie etwa ${counted("shots", "Schuss", "Schüsse")}, für eine zufällige {usual, number}. ${agreeing("ship", "Der", "Das")} hält am längsten.`,
  "review.highlight": `${HIGHLIGHT}: {cell}`,
  "review.no-costly": "Keine teuren Fehler.",
  "review.moment": `${HIGHLIGHT}: Schuss {number}`,
  "review.shot": "Schuss {number} von {count}",
  "review.fired": `${does("player", "schießt", "schießt")} auf **{cell}**: {result, select, miss {Wasser} hit {Treffer} other {versenkt}}.`,
  "review.chance": "Chance: {chance, number, percent}.",
  "review.was-best": "Eines der besten Felder.",
  "review.best": "**{cell}** hatte {chance, number, percent}.",
  "review.sound": "Trotzdem eine gute Wahl, denn sie spart später Schüsse.",
  "review.no-figure": "Das Raster war zu voll, um die Chancen genau zu berechnen.",
  "review.shot-in-salvo": "Schuss {number} von {count} · Salve {cells}",
  "review.known": `Was ${ifYou("player", "deine Schüsse", `die Schüsse ${wessen("player")}`)} gezeigt hatten`,
  "reason.no-fit": "Auf {cell} passte kein Schiff mehr. Zähl erst die freien Felder ringsum.",
  "reason.would-touch": "Ein Schiff auf {cell} hätte ein anderes berührt, was hier verboten ist.",
  "reason.line": "{best} setzte eine Trefferreihe fort. Folge ihr, bis das Schiff sinkt.",
  "reason.near-hit": "{best} lag näher an einem Treffer. Erst versenken, dann weitersuchen.",
  "reason.damaged-room":
    "Bei {best} hatte das getroffene Schiff mehr Platz. Beginne mit der freiesten Seite.",
  "reason.room": `${agreeing("ship", "Der", "Das")} passte {ways, number}-mal auf {best}, {ownWays, number}-mal auf {cell}. Such, wo am meisten Platz ist.`,
  "reason.other-ships": "Ein Schiff auf {best} ließ den anderen mehr Platz. Überleg, wo alle hinpassen.",
  "review.key-best": "ideal",
  "review.key-fired": "Schuss",
  "review.key-heat": "Chance klein bis groß",
  "review.key-picture": "Stern: beste Wahl · größer: bessere Chance",
  "review.go-summary": "Übersicht",
  "review.go-shot": "Schuss {number}: {cell}",
  "button.other-side": "Gegenseite",
  "recall.fleet": "Der Admiral kannte diese Flotte aus einem früheren Spiel.",
  "recall.habits": "Der Admiral kennt deine liebsten Verstecke.",
  "recall.search": "Der Admiral hat ein Schiff dort versteckt, wo du zuletzt suchst.",
  "skill.trend": `Können **{mean, number}** in ${counted("count", "Spiel", "Spielen")}{trend, select, rising {, steigend} falling {, fallend} steady {, stabil} other {}}`,
  "skill.games": "Je Spiel, ältestes zuerst: {skills}",

  // The list of games, and a server's settings
  "command.games": "Deine offenen Spiele überall und Spiele zum Zuschauen hier",
  "games.own": "Deine Spiele",
  "games.none":
    "Du hast keine offenen Spiele. Starte eins mit `/battleship challenge` oder `/battleship solo`.",
  "games.live": "Live auf dem Server",
  "games.none-live": "Gerade spielt sonst niemand, wo du zuschauen kannst.",
  "games.against": `**Gegen ${wen("rival")}**`,
  "games.duel": `**${label("first")} vs. ${label("second")}**`,
  "games.party": "**Party ({count})**",
  "games.hunt": "**Eine Jagd**",
  "games.daily": "**Die Tagesjagd**",
  "games.task":
    "{task, select, accept {Nimmst du an?} place {Stell die Flotte auf.} fire {Du bist dran.} other {Du wartest.}}",
  "button.open": "Öffnen",
  "button.watch": "Ansehen",
  "command.setup": "Für Admins: Einstellungen des Bots auf diesem Server",
  "option.setup.channel": "Öffentliche Spiele starten nur in diesem Kanal und seinen Threads",
  "option.setup.threads": "Ob ein angenommenes Duell einen eigenen Thread bekommt",
  "option.setup.recap": "Ob um Mitternacht das Ergebnis der Tagesjagd erscheint",
  "option.setup.timezone": "Wann die Tagesjagd wechselt: eine Stadt wie Berlin oder New York",
  "option.setup.language": "Die Sprache öffentlicher Nachrichten",
  "option.setup.theme": "Design für öffentliche Raster und für alle, die keins gewählt haben",
  "setup.title": "Servereinstellungen",
  "setup.channel": "**Öffentliche Spiele starten in {value}.**",
  "setup.channel-unset": "Ohne `channel` starten öffentliche Spiele in jedem Kanal.",
  "setup.threads": "**Jedes Duell bekommt einen Thread.**",
  "setup.threads-unset": "Ohne `threads` bleiben Duelle in ihrem Kanal.",
  "setup.recap": "**Um Mitternacht kommt ein Rückblick.**",
  "setup.recap-unset": "Ohne `recap` erscheint kein Tagesrückblick.",
  "setup.timezone": "**Der Tag wechselt um Mitternacht in {value}.**",
  "setup.timezone-unset": "Ohne `timezone` wechselt der Tag um Mitternacht UTC.",
  "setup.language": "**Sprache öffentlicher Nachrichten: {value}.**",
  "setup.language-unset": "Ohne `language` gilt öffentlich die Sprache der Person, die das Spiel startet.",
  "setup.theme": "**Das Standarddesign ist `{value}`.**",
  "setup.theme-unset": "Ohne `theme` nutzen alle ihr eigenes Design.",
  "setup.how": "Ändere sie mit den Optionen von `/battleship setup`.",
  "button.clear": "Löschen",
  "notice.setup-needs-bot": "Einstellungen gibt es nur auf Servern, die den Bot hinzugefügt haben.",
  "notice.setup-not-allowed":
    "Die Einstellungen dieses Servers sehen und ändern darf nur, wer die Berechtigung „Server verwalten“ hat.",
  "notice.setup-unknown-timezone":
    "Diese Zeitzone erkennt der Bot nicht eindeutig, daher wurde nichts geändert. Nenne eine Stadt in englischer Schreibweise, etwa `Europe/Berlin` oder `New York`, oder volle Stunden, etwa `UTC+2`.",
  "notice.setup-recap-needs-channel":
    "Der Rückblick braucht einen Kanal, daher wurde nichts geändert. Gib auch `channel` an.",
  "refusal.wrong-channel":
    "Auf diesem Server starten öffentliche Spiele in {channel}. Private Spiele gehen überall.",

  // Statistics
  "stats.title": "Bilanz von {name}",
  "stats.standing": "Wertung **{rating}** · hier **Platz {rank}**",
  "stats.rating": "Wertung **{rating}**",
  "stats.rivalry": "Direkter Vergleich: {viewer} **{won} : {lost}** {name}",
  "stats.section":
    "**{section, select, duel {Duelle} party {Partys} solo {Solo} hunt {Jagden} other {Tagesjagd}}**",
  "stats.brief": "{won, number}\u00a0S · {lost, number}\u00a0N",
  "stats.form-win": "S",
  "stats.form-loss": "N",
  "stats.rates": "{wins, number, percent} Siege · {accuracy, number, percent} Treffer",
  "stats.streaks": "Serie {streak, number} · beste Serie {best, number}",
  "stats.daily-streaks": `Serie ${counted("streak", "Tag", "Tage")} · beste Serie {best, number}`,
  "stats.fewest": "Kürzeste Siege: {bests}",
  "stats.fewest-on": `{shots, number} (${RULES})`,
  "stats.grade":
    "{grade, select, easy {Leicht} normal {Normal} hard {Schwer} expert {Experte} other {Admiral}}: {won, number}\u00a0S · {lost, number}\u00a0N",
  "stats.best-hunt": `Rekord ${MISSILES}`,
  "stats.best-daily": `Rekord: ${MISSILES}`,
  "stats.none": "{name} hat noch keine Spiele",
  "stats.none-own":
    "Deine Bilanz beginnt mit dem ersten Spiel. Spiel gleich gegen den Computer oder fordere mit `/battleship challenge` jemanden heraus.",
  "stats.none-other": "Sorg mit `/battleship challenge` für das erste.",
  "stats.shared-by": "Geteilt von {name}",

  // Tournaments
  "command.tournament": "Für Veranstalter: ein Turnier aus Blitzduellen auf Zeit in diesem Kanal",
  "option.tournament.minutes": "Dauer in Minuten (Standard: {usual, number})",
  "tournament.title": "Schiffe-versenken-Turnier",
  "tournament.minutes": counted("minutes", "Minute", "Minuten"),
  "tournament.salvo": "Salve",
  "tournament.pitch": "Spiel bis zum Gong so viele Blitzduelle wie möglich. Komm und geh, wann du willst.",
  "tournament.scoring": `Ein Sieg bringt ${counted("win", "Punkt", "Punkte")}, nach ${counted("streak", "Sieg", "Siegen")} in Folge {onStreak, number}.`,
  "tournament.joined": "{count, plural, =0 {Noch ist niemand dabei.} other {**# Spieler**}}",
  "tournament.starts": "{name} startet es. Frist: {time}",
  "tournament.starts-anyone": "Alle Veranstalter können es starten. Frist: {time}",
  "tournament.bell": "**Gong:** {time}",
  "tournament.interrupted":
    "Der Bot war kurz weg, die Uhren standen still. Wenn du spielst oder wartest, drück **Mein Spiel**.",
  "tournament.row": "{rank} {name} · **{points, number}**",
  "tournament.row-in-words": `Platz {rank, number}: {name}, ${POINTS}`,
  "tournament.playing": "spielt",
  "tournament.waiting": "wartet",
  "tournament.left": "raus",
  "tournament.on-streak": "Serie",
  "tournament.more": `und ${counted("count", "weiterer", "weitere")} Spieler`,
  "tournament.rang": "Gong! Das ist der Endstand.",
  "tournament.scoreless": "Gong! Niemand hat gepunktet.",
  "tournament.called-off": "Das Turnier wurde abgesagt.",
  "tournament.called-off-by": "{name} hat das Turnier abgesagt.",
  "tournament.expired": "Niemand hat das Turnier gestartet, es fällt aus.",
  "tournament.unreachable": "Das Turnier wurde abgesagt, weil hier niemand spielen kann.",
  "tournament.entered-title": "Du bist dabei",
  "tournament.entered": "Dein erstes Spiel erscheint hier, sobald das Turnier beginnt.",
  "tournament.waiting-title": "Gegner wird gesucht …",
  "tournament.waiting-text": "Dein Spiel erscheint hier, sobald jemand frei ist.",
  "tournament.if-stuck": "Spielst du laut Tabelle, siehst aber kein Spiel? Drück „Mein Spiel“.",
  "tournament.resting-title": "Du machst Pause",
  "tournament.resting": "Drück „Nächstes Spiel“, wenn du bereit bist.",
  "tournament.left-title": "Du bist nicht im Turnier",
  "tournament.left-text": "Bis zum Gong kannst du beitreten. Deine Punkte bleiben erhalten.",
  "tournament.left-playing": "Dein Spiel läuft weiter und zählt noch. Danach bekommst du keinen Gegner mehr.",
  "tournament.standing": `**${POINTS}** · Platz {rank, number} von {count, number}`,
  "tournament.next-win": `Du hast eine Serie: Dein nächster Sieg bringt ${POINTS}.`,
  "tournament.over-title": "Das Turnier ist vorbei",
  "tournament.gained":
    "{gained, plural, =0 {Keine Punkte} one {**+# Punkt**} other {**+# Punkte**}} · gesamt {points, number} · Platz {rank, number}",
  "tournament.resigning": "Solange das Turnier läuft, bekommt dein Gegner die Punkte für den Sieg.",
  "tournament.unrated": "Dieses Spiel ändert keine Wertung.",
  "tournament.too-late": "Das Turnier war schon vorbei, daher bringt dieses Spiel keine Punkte.",
  "tournament.taken": "In diesem Kanal gibt es schon ein Turnier, und es geht nur eins auf einmal.",
  "tournament.call-off-title": "Turnier absagen?",
  "tournament.call-off":
    "Es endet sofort, ohne Siegerehrung. Laufende Spiele gehen weiter, Wertungen bleiben bestehen.",
  "podium.title": "Siegerehrung",
  "podium.subtitle": `{players, number} Spieler · ${counted("minutes", "Minute", "Minuten")}`,
  "podium.winners": "{names} {count, plural, one {gewinnt das Turnier} other {teilen sich den Turniersieg}}!",
  "podium.many-winners":
    "{count, plural, one {# Spieler gewinnt das Turnier} other {# Spieler teilen sich den Turniersieg}}!",
  "podium.points": POINTS,
  "button.tournament-join": "Beitreten",
  "button.tournament-leave": "Verlassen",
  "button.tournament-start": "Start",
  "button.my-game": "Mein Spiel",
  "button.next-game": "Nächstes Spiel",
  "button.standings": "Tabelle",
  "button.call-off": "Absagen",
  "button.confirm-call-off": "Ja, absagen",
  "button.keep-tournament": "Fortsetzen",
  "notice.tournament-needs-bot":
    "Turniere gibt es nur auf Servern, die den Bot hinzugefügt haben. Hier kannst du `/battleship challenge` spielen.",
  "notice.tournament-needs-permission":
    "Für ein Turnier brauchst du die Berechtigung „Events verwalten“ oder „Server verwalten“. Frag jemanden, der sie hat, oder spiel `/battleship challenge`.",
  "notice.tournament-without-channel":
    "Der Bot kann in diesem Kanal nicht von sich aus schreiben. Die Tabelle kann daher veralten, und die Siegerehrung entfällt. Die Moderation kann dem Bot „Kanal anzeigen“ und „Nachrichten senden“ erlauben.",
  "notice.tournament-gone": "Dieses Turnier ist nicht mehr gespeichert.",
  "notice.tournament-over": "Dieses Turnier ist vorbei.",
  "notice.tournament-full": "Dieses Turnier ist voll.",
  "notice.tournament-started": "Das Turnier läuft schon. Drück „Beitreten“, um mitzuspielen.",
  "notice.tournament-too-few":
    "Ein Turnier braucht mindestens zwei Spieler. Warte auf weitere oder drück selbst „Beitreten“.",
  "notice.tournament-not-entered": "Du bist nicht in diesem Turnier. Drück „Beitreten“, um mitzuspielen.",
  "notice.tournament-not-organiser":
    "Starten kann das Turnier nur, wer es veranstaltet und die Berechtigung „Events verwalten“ oder „Server verwalten“ hat.",
  "notice.tournament-not-official":
    "Absagen kann das Turnier nur, wer es veranstaltet oder die Berechtigung „Nachrichten verwalten“ oder „Server verwalten“ hat.",
  "notice.tournament-called-off": "Das Turnier ist abgesagt.",
  "notice.tournament-kept": "Das Turnier geht weiter.",

  // Typed cells and fleets
  "cell.not-a-cell": "Das ist kein Feld. Gib einen Buchstaben und eine Zahl an, etwa `G7`.",
  "cell.two-numbers": "Zwei Zahlen sind nicht eindeutig. Gib einen Buchstaben und eine Zahl an, etwa `G7`.",
  "cell.ambiguous-letter":
    "Das ist ein {script, select, cyrillic {kyrillischer} greek {griechischer} other {fremder}} Buchstabe, der für zwei Spalten stehen kann. Nimm die lateinischen Buchstaben A bis {lastColumn}.",
  "cell.foreign-letter":
    "{script, select, cyrillic {Das ist ein kyrillischer Buchstabe} greek {Das ist ein griechischer Buchstabe} other {Diesen Buchstaben hat das Raster nicht}}. Nimm die lateinischen Buchstaben A bis {lastColumn}.",
  "cell.several-cells": "Schieß immer nur auf ein Feld, etwa `G7`.",
  "cell.no-such-column": "Diese Spalte gibt es nicht: Die Spalten gehen von A bis {lastColumn}.",
  "cell.no-such-row": "Diese Zeile gibt es nicht: Die Zeilen gehen von 1 bis {lastRow}.",
  "cell.outside-grid":
    "Das liegt außerhalb des Rasters: Die Spalten gehen von A bis {lastColumn}, die Zeilen von 1 bis {lastRow}.",
  "fleet.too-many-ships": `Du hast ${counted("given", "Schiff", "Schiffe")} angegeben, das sind zu viele.`,
  "fleet.too-few-ships": `Du hast ${counted("given", "Schiff", "Schiffe")} angegeben, ${theShip("ship", "nominative")} fehlt.`,
  "fleet.trailing-junk": "„{text}“ nach dem letzten Schiff ist keine Position.",
  "fleet.unreadable": `„{text}“ ist keine Position für ${theShip("ship", "accusative")}.`,
  "fleet.not-a-direction": `„{text}“ ist keine Richtung für ${theShip("ship", "accusative")}.`,
  "fleet.wrong-number": `${TheShip("ship")} ist ${counted("length", "Feld", "Felder")} lang, nicht {given}.`,
  "fleet.no-direction": `${TheShip("ship")} braucht eine Richtung.`,
  "fleet.two-directions": `${TheShip("ship")} hat zwei Richtungen.`,
  "fleet.runs-off-grid": `${TheShip("ship")} ragt über das Raster hinaus, das bei {lastCell} endet.`,
  "fleet.diagonal": `${TheShip("ship")} liegt diagonal, und das geht nicht.`,
  "fleet.wrong-length": `${TheShip("ship")} ist ${counted("length", "Feld", "Felder")} lang. Die angegebenen Felder passen nicht dazu.`,
  "fleet.wrong-name": `Du hast ${agreeing("named", "einen", "ein")} genannt, wo ${theShip("ship", "nominative")} an der Reihe ist.`,
  "fleet.ambiguous": `Die Position für ${theShip("ship", "accusative")} ist nicht eindeutig. Trenne die Schiffe mit Kommas und gib für jedes \`h\` oder \`v\` und das Feld oben links an, etwa \`vg2\`.`,
  "fleet.example": "Gib `h` oder `v` und das Feld oben links an, etwa `vg2`.",
  "fleet.needed": `Diese Flotte hat ${counted("count", "Schiff", "Schiffe")}: {fleet}.`,
  "fleet.keep-order": "Halte diese Reihenfolge ein oder nenne jedes Schiff beim Namen.",
  "fleet.unchanged": "Deine Aufstellung bleibt unverändert.",

  // The `words` theme, and alt text
  "words.ship": `${ship("ship")}: {length, plural, =1 {{from}} other {{from} bis {to}}}{state, select, sunk {, versenkt} picked {, ausgewählt} hit {, getroffen auf {cells}} other {}}.`,
  "words.untried": "Noch kein Feld beschossen.",
  "words.tried": "Beschossene Felder:",
  "words.row": "Zeile {row}: {columns}.",
  "words.hits": "{count, plural, one {Offener Treffer} other {Offene Treffer}}: {cells}.",
  "words.chosen": "{count, plural, one {Gewähltes Feld} other {Gewählte Felder}}: {cells}.",
  "words.likeliest": "Das wahrscheinlichste Feld war {cell}.",
};

/** Accents do not matter, but "ae" and "oe" are spellings of their own. */
const vocabulary: Vocabulary = {
  Carrier: "Träger, Traeger, Flugzeugträger, Flugzeugtraeger",
  Battleship: "Schlachtschiff, Schlachtschiffe",
  Cruiser: "Kreuzer",
  Submarine: "U-Boot, U-Boote, Unterseeboot",
  Destroyer: "Zerstörer, Zerstoerer",
  right: "waagerecht, waagrecht, quer, rechts, nach rechts, Osten, nach Osten",
  down: "senkrecht, vertikal, runter, abwärts, abwaerts, unten, nach unten, Süden, nach Süden",
  left: "links, nach links, Westen, nach Westen",
  up: "hoch, rauf, aufwärts, aufwaerts, oben, nach oben, Norden, nach Norden",
  to: "bis, nach",
  and: "und, dann",
  ignored:
    "der, die, das, den, mein, meinen, auf, ab, bei, in, von, Feld, Felder, lang, Länge, Spalte, Zeile, Reihe",
};

export const german: Language = { name: "Deutsch", locales: ["de"], messages, vocabulary };
