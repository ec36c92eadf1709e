import { messageLink } from "@discordjs/builders";
import { isPublic, isUnderWay } from "../../game/match/match.ts";
import type { PlayerView } from "../../game/views/match.ts";
import type { Game, Venue } from "../../store/records/games.ts";

export function hasBoard({ match, tournament }: Game): boolean {
  return isPublic(match) && !tournament;
}

export function urlOf({ channelId, guildId }: Venue, messageId: string): string {
  return messageLink(channelId, messageId, guildId ?? "@me");
}

/**
 * Where the bot cannot use the channel, a slow duel's board is soon out of reach, until it is pressed. So each
 * reminder becomes the board in its turn, and the press that answers it lets the bot remove it after the move.
 */
export function boardFollowsTurn({ match: { terms }, venue, messages }: Game): boolean {
  return (
    terms.mode === "duel" && terms.pace === "slow" && (!venue.isBotInServer || messages.isCutOff === true)
  );
}

export function isMoveDue({ match, messages }: Game): boolean {
  return messages.thread === "due" && isUnderWay(match);
}

/** Gives a duel's panel its link, unless the board is about to be replaced. */
export function withLink(game: Game, view: PlayerView): PlayerView {
  const { boardId, thread } = game.messages;
  if (view.kind !== "battle" || boardId === undefined || boardFollowsTurn(game)) return view;
  return { link: { to: thread === "made" ? "thread" : "board", url: urlOf(game.venue, boardId) }, ...view };
}
