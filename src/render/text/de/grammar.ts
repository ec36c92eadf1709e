import { capital, ifYou, numberOf } from "../icu.ts";

// Glossary: Feld (cell), Raster (grid), Spielbrett (the public board), Ansicht (a player's panel), Zug (turn),
// Wasser / Treffer / versenkt, Salve, Jagd and Tagesjagd, Rakete, Wertung (rating), Rangliste, Serie (streak),
// Analyse (review), Können (skill), Design (theme), Spiel (game), Rätsel (puzzle), Saison,
// Startnachricht (the home message). The reader is "du".

type Case = "nominative" | "accusative";

const asIs = (words: string): string => words;

function commander(role: string, forms: readonly [string, string, string, string, string]): string {
  const [you, computer, admiral, former, anyone] = forms;
  return `{${role}, select, you {${you}} computer {${computer}} admiral {${admiral}} former {${former}} anyone {${anyone}} other {{${role}Name}}}`;
}

/** Without an article, for a label or a form of address. */
export const label = (role: string): string =>
  commander(role, ["Du", "Computer", "Admiral", "Ehemaliger Spieler", "Irgendwer"]);
export const wer = (role: string): string =>
  commander(role, ["du", "der Computer", "der Admiral", "ein ehemaliger Spieler", "irgendwer"]);
export const Wer = (role: string): string =>
  commander(role, ["Du", "Der Computer", "Der Admiral", "Ein ehemaliger Spieler", "Irgendwer"]);
export const wen = (role: string): string =>
  commander(role, ["dich", "den Computer", "den Admiral", "einen ehemaligen Spieler", "irgendwen"]);
export const wem = (role: string): string =>
  commander(role, ["dir", "dem Computer", "dem Admiral", "einem ehemaligen Spieler", "irgendwem"]);

/** Follows its noun. A name takes "von", since its genitive depends on its last letter. */
export const wessen = (role: string): string =>
  `{${role}, select, computer {des Computers} admiral {des Admirals} former {eines ehemaligen Spielers} other {von {${role}Name}}}`;

/** A subject and its verb: "Du triffst", "Der Admiral trifft". */
export const does = (role: string, second: string, third: string): string =>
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
export const agreeing = (role: string, masculine: string, neuter: string, spell = asIs): string =>
  byShip(role, ({ one, isNeuter }) => `${isNeuter ? neuter : masculine} ${spell(one)}`);

export const ship = (role: string, spell = asIs): string => byShip(role, ({ one }) => spell(one));
export const ships = (role: string, spell = asIs): string => byShip(role, ({ many }) => spell(many));
export const numberedShip = (role: string): string => `${ship(role)}${numberOf(role)}`;

const ARTICLES: Readonly<Record<Case, readonly [masculine: string, neuter: string]>> = {
  nominative: ["der", "das"],
  accusative: ["den", "das"],
};

/** "den Träger", but "Zerstörer 2". */
export function theShip(role: string, inCase: Case, spell = asIs): string {
  const [masculine, neuter] = ARTICLES[inCase];
  return `{${role}Number, plural, =0 {${agreeing(role, spell(masculine), spell(neuter))}} other {${ship(role)} #}}`;
}

export const TheShip = (role: string): string => theShip(role, "nominative", capital);

/** "1 Schuss", "2 Schüsse" */
export const counted = (argument: string, one: string, many: string, number = "#"): string =>
  `{${argument}, plural, one {${number} ${one}} other {${number} ${many}}}`;

export const POINTS = counted("points", "Punkt", "Punkte");
export const MISSILES = counted("count", "Rakete", "Raketen");
export const BOLD_MISSILES = counted("count", "Rakete", "Raketen", "**#**");
export const SPLASH = "{variant, plural, =0 {Wasser!} =1 {Daneben!} other {Platsch!}}";
export const RULES =
  "{rules, select, quick {Schnell} classic {Klassisch} armada {Armada} other {Seeschlacht}}";
export const THEME = "{theme, select, emoji {Emoji} picture {Bild} text {Text} other {Worte}}";
export const HIGHLIGHT =
  "{kind, select, luckiest {Größter Glückstreffer} costliest {Größter Fehler} other {Teurer Fehler}}";
