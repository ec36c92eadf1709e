import { counted } from "../icu.ts";
import { boldMissiles } from "./grammar.ts";

export const leaderboard = {
  "leaderboard.title": "Classement",
  "leaderboard.tab-duels": "Duels",
  "leaderboard.tab-daily": "Aujourd’hui",
  "leaderboard.tab-yesterday": "Hier",
  "leaderboard.you": "**{name}** (toi)",
  "leaderboard.daily-won": boldMissiles("count"),
  "leaderboard.daily-lost": `${counted("count", "touche")}, échec`,
  "leaderboard.unsolved": "{count, plural, one {# navire} other {# navires}}, échec",
  "leaderboard.spares": "{count, plural, one {# réserve} other {# réserves}}",
  "leaderboard.daily-absent": "Tu n’as pas fini l’énigme du jour. Lance-la avec `/battleship daily`.",
  "leaderboard.yesterday-absent": "Tu n’as pas de résultat pour hier.",
  "leaderboard.yesterday-empty": "Personne n’a fini l’énigme d’hier.",
  "leaderboard.puzzle-key": "La réserve utilisée d’abord, puis le temps.",
  "leaderboard.hunt-key": "Le moins de missiles en tête.",
  "leaderboard.absent":
    "Tu n’as pas encore de cote ici. Termine un `/battleship challenge` pour en avoir une.",
  "leaderboard.unrated": "Les duels ne sont classés que sur les serveurs qui ont ajouté le bot.",
  "leaderboard.key": "Cote · victoires–défaites",
  "leaderboard.provisional": "**Provisoire**",
  "leaderboard.provisional-key": `Pour un rang, affronte ${counted("count", "adversaire", "adversaires différents")}.`,
  "tier.provisional": `Cote provisoire : il faut affronter ${counted("count", "adversaire", "adversaires différents")} ici.`,
  "tier.idle": `Hors du classement après ${counted("days", "jour")} sans duel classé. Le prochain rétablit cette cote.`,
  "tier.unranked": "La modération a retiré ce joueur des classements du serveur.",
};
