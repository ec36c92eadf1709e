import type { Noticeboard } from "../../store/records/servers.ts";
import { withPosts } from "../core/outbox.ts";
import type { Keeper } from "../core/subjects.ts";
import { composeRecap } from "../players/recap.ts";
import { loadNoticeboard, saveNoticeboard } from "../settings/server-posts.ts";

/** The posts that belong to a whole server. */
export const serverKeeper: Keeper<Noticeboard> = {
  load: loadNoticeboard,
  // No tap will bring a token for a post that had no route.
  save: (context, record) =>
    saveNoticeboard(
      context,
      withPosts(record, (post) => (post.state === "undelivered" ? [] : post)),
    ),
  describe: async (_, { id, venue }) => ({ subject: { kind: "server", id }, venue }),
  compose: (context, { id }, { key }) => composeRecap(context, id, Number(key)),
};
