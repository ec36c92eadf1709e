import type { Post } from "../../store/records/messages.ts";
import type { Noticeboard } from "../../store/records/servers.ts";
import type { ActionContext } from "../core/app.ts";
import type { Delivery } from "../core/changes.ts";
import { withPosts } from "../core/outbox.ts";
import type { Keeper } from "../core/subjects.ts";
import { composeFailure, composeRoleChange, noteHolder, oweFailure } from "../seasons/role.ts";
import { loadNoticeboard, saveNoticeboard } from "../settings/noticeboard.ts";
import { adoptHome, composeHome, composeRefresh, composeRemoval, retireHome } from "./home.ts";
import { composeChampions, composeRecap } from "./midnight.ts";

/** The messages that belong to a whole server, and its champion's role. */
export const serverKeeper: Keeper<Noticeboard> = {
  load: loadNoticeboard,
  describe: async (_, { id, venue }) => ({ subject: { kind: "server", id }, venue }),
  compose,

  // No tap will bring a token for a post that had no route.
  save(context, record) {
    const isLost = ({ state }: Post): boolean => state === "undelivered";
    const rest = withPosts(record, (post) => (isLost(post) ? [] : post));
    const isHomeless = record.messages.posts.some((post) => isLost(post) && post.key === record.home?.key);
    return isHomeless ? retireHome(context, rest) : saveNoticeboard(context, rest);
  },

  async delivered(context, record, post) {
    if (post.kind === "home") await adoptHome(context, record, post);
  },

  async hear(context, record, news) {
    const { id, home, venue, messages } = record;
    if (news.kind === "role-held") await noteHolder(context, id, news.holder, news.isHeld);
    if (news.kind === "role-failed") await oweFailure(context, id, news.roleId, news.fault);
    const isGone =
      (news.kind === "board-gone" && news.messageId === messages.boardId) ||
      (news.kind === "channel-lost" && news.channelId === venue.channelId);
    if (home && isGone) await retireHome(context, record);
  },
};

async function compose(
  context: ActionContext,
  record: Noticeboard,
  post: Post,
): Promise<Delivery | undefined> {
  switch (post.kind) {
    case "recap":
      return composeRecap(context, record.id, Number(post.key));
    case "champions":
      return composeChampions(context, record.id, Number(post.key));
    case "home":
      return composeHome(context, record, post);
    case "board":
      return composeRefresh(context, record, post);
    case "old-home":
      return composeRemoval(post);
    case "give-role":
    case "take-role":
      return composeRoleChange(context, record.id, post);
    case "role-failed":
      return composeFailure(context, record.id, post);
    default:
      return undefined;
  }
}
