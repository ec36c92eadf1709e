import { counted, ifYou, plural, shipForms } from "../icu.ts";

// Glossary. game: partida · grid, board: tablero · cell: casilla · shot: tiro · miss, hit, sunk: agua, tocado, hundido
// (a hit that is counted: acierto) · salvo: salva · hunt: caza · party: partida en grupo · streak: racha ·
// leaderboard: clasificación · rated: puntuable · review: análisis · resign: rendirse · thread: hilo ·
// puzzle: puzle · season: temporada · home message: portada.
// It serves both Spain and Latin America: "tú", no "vosotros", and "la máquina". No adjective agrees with a player.

export const who = (role: string): string =>
  `{${role}, select, you {tú} computer {la máquina} admiral {el Almirante} former {un exjugador} anyone {cualquiera} other {{${role}Name}}}`;

export const Who = (role: string): string =>
  `{${role}, select, you {Tú} computer {La máquina} admiral {El Almirante} former {Un exjugador} anyone {Cualquiera} other {{${role}Name}}}`;

/** "de" and a commander, contracted. The reader has a possessive instead: see `ifYou`. */
export const ofWhom = (role: string): string =>
  `{${role}, select, computer {de la máquina} admiral {del Almirante} former {de un exjugador} other {de {${role}Name}}}`;

/** "a" and a commander, contracted. */
export const toWhom = (role: string): string =>
  `{${role}, select, computer {a la máquina} admiral {al Almirante} former {a un exjugador} anyone {a quien se atreva} other {a {${role}Name}}}`;

/** A sentence's subject and verb. The reader needs no pronoun: "Fallas", but "La máquina falla". */
export const does = (role: string, second: string, third: string): string =>
  ifYou(role, second, `${Who(role)} ${third}`);

export const missiles = (role: string): string => counted(role, "misil", "misiles");
export const boldMissiles = (role: string): string => plural(role, "**#** misil", "**#** misiles");
export const players = (role: string): string => counted(role, "jugador", "jugadores");
export const POINTS = counted("points", "punto");

// Every ship is masculine, so one article serves them all.
export const { ship, numbered, Ship, SHIP, Ships, SHIPS } = shipForms(
  ["Portaaviones", "Acorazado", "Crucero", "Submarino", "Destructor"],
  ["Portaaviones", "Acorazados", "Cruceros", "Submarinos", "Destructores"],
);

export const SPLASH = "{variant, plural, =0 {¡Agua!} =1 {¡Al agua!} other {¡Chof!}}";
export const RULES = "{rules, select, quick {Rápida} classic {Clásica} armada {Armada} other {Guerra naval}}";
export const THEME = "{theme, select, emoji {emojis} picture {imagen} text {texto} other {palabras}}";
export const HIGHLIGHT =
  "{kind, select, luckiest {Golpe de suerte} costliest {Peor elección} other {Mala elección}}";
