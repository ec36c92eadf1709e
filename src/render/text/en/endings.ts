import { Who, Whose, whose } from "./grammar.ts";

export const endings = {
  "ending.wins": `${Who("winner")} wins!`,
  "ending.victory": `VICTORY! ${Who("winner")} wins!`,
  "ending.defeat": `Defeat. ${Who("winner")} wins`,
  "ending.resigned": `${Who("loser")} resigned.`,
  "ending.out-of-time": `${Who("loser")} ran out of time.`,
  "ending.declined": `${Who("invitee")} declined ${whose("challenger")} challenge`,
  "ending.cancelled": `${Who("challenger")} cancelled the challenge`,
  "ending.withdrawn": `${Whose("challenger")} challenge was withdrawn`,
  "ending.expired": `${Whose("challenger")} challenge expired`,
  "ending.moderated": "A moderator ended this duel",
  "ending.channel-gone": "This duel's channel is gone",
  "ending.nobody-ready": "Nobody got ready, so the duel is closed",
  "ending.uncounted": "This game is not counted.",
  "ending.you-won": "**You won!**",
  "ending.you-lost": "**You lost.**",
  "ending.rating": "Rating **{rating}** ({sign}{change})",
  "ending.rating-provisional": "Rating **{rating}** ({sign}{change}, provisional)",
  "button.rematch": "Rematch",
  "button.review": "Review",
} as const;
