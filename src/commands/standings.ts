import { SECTIONS } from "../game/standings.ts";
import type { LeaderboardTab } from "../game/terms.ts";
import { leaderboard, openLeaderboard, stats } from "../players/standings.ts";
import type { PublicScreen } from "../render/parts.ts";
import { dailyShare } from "../render/screens/hunt.ts";
import { leaderboardCard } from "../render/screens/leaderboard.ts";
import { notice } from "../render/screens/notices.ts";
import { hasRecord, sharedStatsCard, statsCard } from "../render/screens/stats.ts";
import { described } from "../render/text/descriptions.ts";
import { act } from "../sessions/act.ts";
import { refused } from "../sessions/outcome.ts";
import { outcomeStep } from "./outcomes.ts";
import { only, replyPrivately, type ReplyStep, respond, type Response, update } from "./reply.ts";
import { userOption } from "./request.ts";
import { type Context, type Presses, type Subcommand, subcommand } from "./subcommand.ts";

export const statsCommand: Subcommand = {
  definition: subcommand("stats").addUserOption((option) =>
    described(option, "option.stats.player").setName("player"),
  ),
  async run({ sessions, actor, style }, options) {
    const view = await stats(sessions, actor, userOption(options, "player") ?? actor.player);
    return only(replyPrivately(statsCard(style, view)));
  },
};

async function showPage(
  { sessions, actor, style }: Context,
  tab: LeaderboardTab,
  page: number,
): Promise<Response> {
  return only(update(leaderboardCard(style, await leaderboard(sessions, actor, tab, page))));
}

export const leaderboardCommand: Subcommand = {
  definition: subcommand("leaderboard"),
  run: async ({ sessions, actor, style }) =>
    only(update(leaderboardCard(style, await openLeaderboard(sessions, actor)))),
};

function shareStep(context: Context, subject: string, screen: PublicScreen): ReplyStep {
  const { sessions, actor, style } = context;
  const refusal = sessions.limits.shares.spend(`${actor.player.id}:${subject}`, sessions.now());
  if (refusal) return outcomeStep(context, { refusal });
  return { kind: "replyPublicly", screen, ifHidden: replyPrivately(notice(style, "share-hidden")) };
}

export const standingsPresses: Presses<"section" | "tab" | "page" | "shareStats" | "shareDaily"> = {
  tab: (context, { tab }) => showPage(context, tab, 0),
  page: (context, { tab, page }) => showPage(context, tab, page),

  async section({ sessions, actor, style }, { player: id, name }, value) {
    const opened = SECTIONS.find((section) => section === value);
    return only(update(statsCard(style, await stats(sessions, actor, { id, name }), opened)));
  },

  async shareStats(context, { player: id, name }) {
    const view = await stats(context.sessions, context.actor, { id, name });
    if (!hasRecord(view)) return only(outcomeStep(context, refused("nothing-to-share")));
    return only(shareStep(context, "stats", sharedStatsCard(context.style, view)));
  },

  async shareDaily(context, { game }) {
    const outcome = await act(context.sessions, context.actor, game);
    const { view, refusal } = outcome;
    if (view?.kind === "hunt" && view.ending?.daily)
      return respond(
        outcome,
        shareStep(context, "daily", dailyShare(context.style, view, view.ending.daily)),
      );
    return respond(outcome, outcomeStep(context, refusal ? { refusal } : refused("nothing-to-share")));
  },
};
