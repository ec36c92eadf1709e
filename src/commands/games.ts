import { historyFor, logbook } from "../app/account/logbook.ts";
import { refused } from "../app/games/outcome.ts";
import { sharedReplay } from "../render/screens/replay/replays.ts";
import { logbookCard } from "../render/screens/standings/logbook.ts";
import { outcomeStep } from "./outcomes.ts";
import { replyPrivately, replyWith, type Response, update } from "./reply.ts";
import { shareStep } from "./standings.ts";
import { type Context, type Presses, type Subcommand, subcommand } from "./subcommand.ts";
import { inboxCard } from "../render/screens/standings/inbox.ts";
import { inbox } from "../app/account/inbox.ts";

export const gamesCommand: Subcommand = {
  definition: subcommand("games"),
  run: async ({ app, actor, style, lookup }) =>
    replyWith(replyPrivately(inboxCard(style, await inbox(app, actor, lookup.sight)))),
};

async function showInbox({ app, actor, style, lookup }: Context, page: number): Promise<Response> {
  return replyWith(update(inboxCard(style, await inbox(app, actor, lookup.sight), page)));
}

async function showLogbook({ app, actor, style }: Context, page: number): Promise<Response> {
  return replyWith(update(logbookCard(style, await logbook(app, actor), page)));
}

export const gamesPresses: Presses<"playing" | "inbox" | "finished" | "logbook" | "shareReplay"> = {
  playing: (context) => showInbox(context, 0),
  inbox: (context, { page }) => showInbox(context, page),
  finished: (context) => showLogbook(context, 0),
  logbook: (context, { page }) => showLogbook(context, page),

  async shareReplay(context, { game }) {
    const { app, actor, style } = context;
    const history = await historyFor(app, actor, game);
    if ("refusal" in history) return replyWith(outcomeStep(context, history));
    const screen = sharedReplay(style, history.views, actor.player);
    return replyWith(
      screen ? shareStep(context, "replay", screen) : outcomeStep(context, refused("nothing-to-share")),
    );
  },
};
