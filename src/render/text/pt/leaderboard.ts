import { counted, boldMissiles } from "./grammar.ts";

export const leaderboard = {
  "leaderboard.title": "Ranking",
  "leaderboard.tab-duels": "Duelos",
  "leaderboard.tab-daily": "Caçada do dia",
  "leaderboard.tab-yesterday": "Ontem",
  "leaderboard.you": "**{name}** (você)",
  "leaderboard.daily-won": boldMissiles("count"),
  "leaderboard.daily-lost": `${counted("count", "acerto")}, sem vitória`,
  "leaderboard.daily-absent": "Você não terminou a caçada do dia. Jogue com `/battleship daily`.",
  "leaderboard.yesterday-absent": "Você não terminou a caçada de ontem.",
  "leaderboard.yesterday-empty": "Ninguém terminou a caçada de ontem.",
  "leaderboard.daily-key": "Lidera quem usou menos mísseis. Próxima caçada: {time}.",
  "leaderboard.yesterday-key": "Caçada de {day, date, day}. Lidera quem usou menos mísseis.",
  "leaderboard.absent": "Você ainda não tem rating aqui. Termine um `/battleship challenge` para ter um.",
  "leaderboard.unrated": "Os duelos só valem rating em servidores que adicionaram o bot.",
  "leaderboard.key": "Rating · vitórias–derrotas",
  "leaderboard.provisional": "**Provisórios**",
  "leaderboard.provisional-key": `Para ter posição, enfrente ${counted("count", "rival", "rivais diferentes")}.`,
  "tier.provisional": `Rating provisório até enfrentar ${counted("count", "rival", "rivais diferentes")} neste servidor.`,
  "tier.idle": `Fora do ranking após ${counted("days", "dia")} sem duelo valendo rating. O próximo traz este rating de volta.`,
  "tier.unranked": "A moderação tirou esta pessoa dos rankings do servidor.",
};
