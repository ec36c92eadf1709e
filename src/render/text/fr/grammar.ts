import { counted, ifYou, plural, shipForms } from "../icu.ts";

// Glossary. game: partie · grid: grille · board: plateau · cell: case · shot: tir · miss, hit, sunk: à l’eau, touché, coulé
// (a hit that is counted: touche) · salvo: salve · hunt: chasse · party: mêlée · streak: série · rating: cote ·
// leaderboard: classement · review: analyse · resign: abandonner · thread: fil ·
// puzzle: énigme · season: saison · home message: accueil.
// The reader is "tu". No adjective or participle agrees with a player.

export const who = (role: string): string =>
  `{${role}, select, you {toi} computer {l’ordinateur} admiral {l’Amiral} former {un ancien joueur} anyone {qui veut} other {{${role}Name}}}`;

export const Who = (role: string): string =>
  `{${role}, select, you {Toi} computer {L’ordinateur} admiral {L’Amiral} former {Un ancien joueur} anyone {Qui veut} other {{${role}Name}}}`;

/** "de" and a commander. The reader has a possessive instead: see `ifYou`. */
export const ofWhom = (role: string): string =>
  `{${role}, select, computer {de l’ordinateur} admiral {de l’Amiral} former {d’un ancien joueur} other {de {${role}Name}}}`;

/** A sentence's subject and verb: "Tu tires", but "L’Amiral tire". */
export const does = (role: string, second: string, third: string): string =>
  ifYou(role, `Tu ${second}`, `${Who(role)} ${third}`);

export const boldMissiles = (role: string): string => plural(role, "**#** missile");
export const POINTS = counted("points", "point");

// Every ship is masculine and starts with a consonant, so one article serves them all.
export const { ship, numbered, Ship, SHIP, Ships, SHIPS } = shipForms(
  ["Porte-avions", "Cuirassé", "Croiseur", "Sous-marin", "Torpilleur"],
  ["Porte-avions", "Cuirassés", "Croiseurs", "Sous-marins", "Torpilleurs"],
);

export const SPLASH = "{variant, plural, =0 {À l’eau !} =1 {Raté !} other {Plouf !}}";
export const RULES =
  "{rules, select, quick {Rapide} classic {Classique} armada {Armada} other {Sans contact}}";
export const THEME = "{theme, select, emoji {emoji} picture {image} text {texte} other {mots}}";
export const HIGHLIGHT =
  "{kind, select, luckiest {Coup de chance} costliest {Pire choix} other {Mauvais choix}}";
