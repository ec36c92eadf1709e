import { shipForms } from "../icu.ts";

// Glossary. game: partida · grid, board: tabuleiro · cell: casa · shot: tiro · miss, hit, sunk: água, fogo, afundou
// (a hit that is counted: acerto) · salvo: salva · hunt: caçada · party: partida em grupo · streak: sequência ·
// leaderboard: ranking · rated: valendo rating · review: análise · resign: desistir · thread: tópico ·
// puzzle: enigma · season: temporada · panel: painel · home message: mural.
// In a tournament, where labels are short, a game is a "jogo" and a streak a "série".
// The reader is "você", which takes the third person, as every other commander does. No adjective agrees with a player.

export const who = (role: string): string =>
  `{${role}, select, you {você} computer {o computador} admiral {o Almirante} former {um ex-jogador} anyone {qualquer um} other {{${role}Name}}}`;

export const Who = (role: string): string =>
  `{${role}, select, you {Você} computer {O computador} admiral {O Almirante} former {Um ex-jogador} anyone {Qualquer um} other {{${role}Name}}}`;

/** "de" and a commander, contracted. The reader has a possessive instead: see `ifYou`. */
export const ofWhom = (role: string): string =>
  `{${role}, select, computer {do computador} admiral {do Almirante} former {de um ex-jogador} other {de {${role}Name}}}`;

/** CLDR makes 0 singular in Brazil, but people say "0 navios". */
export const plural = (role: string, one: string, other: string): string =>
  `{${role}, plural, =0 {${other}} one {${one}} other {${other}}}`;

/** "1 navio", "2 navios" */
export const counted = (role: string, one: string, other = `${one}s`): string =>
  plural(role, `# ${one}`, `# ${other}`);

export const missiles = (role: string): string => counted(role, "míssil", "mísseis");
export const boldMissiles = (role: string): string => plural(role, "**#** míssil", "**#** mísseis");
export const players = (role: string): string => counted(role, "jogador", "jogadores");
export const POINTS = counted("points", "ponto");

// Every ship is masculine, so one article serves them all.
export const { ship, numbered, Ship, SHIP, Ships, SHIPS } = shipForms(
  ["Porta-aviões", "Encouraçado", "Cruzador", "Submarino", "Destróier"],
  ["Porta-aviões", "Encouraçados", "Cruzadores", "Submarinos", "Destróieres"],
);

export const SPLASH = "{variant, plural, =0 {Água!} =1 {Na água!} other {Tchibum!}}";
export const RULES =
  "{rules, select, quick {Rápida} classic {Clássica} armada {Armada} other {Guerra no mar}}";
export const THEME = "{theme, select, emoji {emoji} picture {imagem} text {texto} other {palavras}}";
export const HIGHLIGHT = "{kind, select, luckiest {Maior sorte} costliest {Pior escolha} other {Má escolha}}";
