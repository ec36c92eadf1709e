import { SECTIONS } from "../game/views/standings.ts";
import type { LeaderboardTab } from "../game/terms.ts";
import { leaderboard, openLeaderboard, stats } from "../app/players/standings.ts";
import type { PublicScreen } from "../render/parts.ts";
import { sharedResult } from "../render/screens/game.ts";
import { leaderboardCard, sharedTable } from "../render/screens/standings/leaderboard.ts";
import { pointsCard } from "../render/screens/standings/seasons.ts";
import { notice } from "../render/screens/common/notices.ts";
import { hasRecord, sharedStatsCard, statsCard } from "../render/screens/standings/stats.ts";
import { described } from "../render/text/descriptions.ts";
import { act } from "../app/play/act.ts";
import { refused } from "../app/games/outcome.ts";
import { outcomeStep } from "./outcomes.ts";
import { replyWith, replyPrivately, type ReplyStep, respond, type Response, update } from "./reply.ts";
import { userOption } from "./request.ts";
import { type Context, type Presses, type Subcommand, subcommand } from "./subcommand.ts";

export const statsCommand: Subcommand = {
  definition: subcommand("stats").addUserOption((option) =>
    described(option, "option.stats.player").setName("player"),
  ),
  async run({ app, actor, style }, options) {
    const view = await stats(app, actor, userOption(options, "player") ?? actor.player);
    return replyWith(replyPrivately(statsCard(style, view)));
  },
};

async function showPage(
  { app, actor, style }: Context,
  tab: LeaderboardTab,
  page: number,
): Promise<Response> {
  return replyWith(update(leaderboardCard(style, await leaderboard(app, actor, tab, page))));
}

export const leaderboardCommand: Subcommand = {
  definition: subcommand("leaderboard"),
  run: async ({ app, actor, style }) =>
    replyWith(update(leaderboardCard(style, await openLeaderboard(app, actor)))),
};

export function shareStep(context: Context, subject: string, screen: PublicScreen): ReplyStep {
  const { app, actor, style } = context;
  const refusal = app.limits.shares.spend(`${actor.player.id}:${subject}`, app.now());
  if (refusal) return outcomeStep(context, { refusal });
  return { kind: "replyPublicly", screen, ifHidden: replyPrivately(notice(style, "share-hidden")) };
}

export const standingsPresses: Presses<
  "section" | "tab" | "page" | "points" | "shareTable" | "shareStats" | "shareDaily"
> = {
  tab: (context, { tab }) => showPage(context, tab, 0),
  page: (context, { tab, page }) => showPage(context, tab, page),
  points: ({ style }) => replyWith(replyPrivately(pointsCard(style))),

  async shareTable(context, { tab }) {
    const view = await leaderboard(context.app, context.actor, tab, 0);
    if (view.page.rows.length === 0) return replyWith(outcomeStep(context, refused("nothing-to-share")));
    return replyWith(shareStep(context, "table", sharedTable(context.style, view)));
  },

  async section({ app, actor, style }, { player: id, name }, value) {
    const opened = SECTIONS.find((section) => section === value);
    return replyWith(update(statsCard(style, await stats(app, actor, { id, name }), opened)));
  },

  async shareStats(context, { player: id, name }) {
    const view = await stats(context.app, context.actor, { id, name });
    if (!hasRecord(view)) return replyWith(outcomeStep(context, refused("nothing-to-share")));
    return replyWith(shareStep(context, "stats", sharedStatsCard(context.style, view)));
  },

  async shareDaily(context, { game }) {
    const outcome = await act(context.app, context.actor, game);
    const { view, refusal } = outcome;
    const screen = view && sharedResult(context.style, view);
    if (screen) return respond(outcome, shareStep(context, "daily", screen));
    return respond(outcome, outcomeStep(context, refusal ? { refusal } : refused("nothing-to-share")));
  },
};
