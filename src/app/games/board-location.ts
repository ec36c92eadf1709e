import { channelLink, messageLink } from "@discordjs/builders";
import { isPublic } from "../../game/match/match.ts";
import type { PlayerView } from "../../game/views/match.ts";
import type { Game, Venue } from "../../store/records/games.ts";
import { isPending } from "../core/outbox.ts";

export function hasBoard({ match, tournament }: Game): boolean {
  return isPublic(match) && !tournament;
}

/** After a move there is no board to show, until the post that tells of it has become one. */
export function showsBoard(game: Game): boolean {
  return hasBoard(game) && !game.messages.posts.some((post) => post.kind === "moved" && isPending(post));
}

/** Without a message, it leads to the channel. */
export function urlOf({ channelId, guildId = "@me" }: Venue, messageId?: string): string {
  return messageId ? messageLink(channelId, messageId, guildId) : channelLink(channelId, guildId);
}

/** Gives a panel its link to the board. */
export function withLink({ messages: { boardId }, thread, venue }: Game, view: PlayerView): PlayerView {
  if (view.kind !== "battle" || boardId === undefined) return view;
  return { ...view, link: { to: thread === "made" ? "thread" : "board", url: urlOf(venue, boardId) } };
}
