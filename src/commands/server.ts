import { inboxCard } from "../render/screens/standings/inbox.ts";
import { inbox } from "../app/account/inbox.ts";
import { replyWith, replyPrivately, type Response, update } from "./reply.ts";
import { type Context, type Presses, type Subcommand, subcommand } from "./subcommand.ts";

export const gamesCommand: Subcommand = {
  definition: subcommand("games"),
  run: async ({ app, actor, style, lookup }) =>
    replyWith(replyPrivately(inboxCard(style, await inbox(app, actor, lookup.sight)))),
};

async function showInbox({ app, actor, style, lookup }: Context, page: number): Promise<Response> {
  return replyWith(update(inboxCard(style, await inbox(app, actor, lookup.sight), page)));
}

export const serverPresses: Presses<"playing" | "inbox"> = {
  playing: (context) => showInbox(context, 0),
  inbox: (context, { page }) => showInbox(context, page),
};
