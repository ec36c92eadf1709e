import { described } from "../render/text/descriptions.ts";
import { DEFAULT_STYLE } from "../game/terms.ts";
import { SlashCommandSubcommandBuilder } from "@discordjs/builders";
import type { LeaderboardTab } from "../game/terms.ts";
import { dailyShare } from "../render/screens/hunt.ts";
import { leaderboardCard } from "../render/screens/leaderboard.ts";
import { notice } from "../render/screens/notices.ts";
import type { PublicScreen } from "../render/parts.ts";
import { hasRecord, sharedStatsCard, statsCard } from "../render/screens/stats.ts";
import { play } from "../sessions/moves.ts";
import { refused } from "../sessions/outcome.ts";
import { styleOf } from "../sessions/preferences.ts";
import { leaderboard, stats } from "../sessions/standings.ts";
import { showOutcome } from "./answers.ts";
import type { Context, Presses, Subcommand } from "./family.ts";
import { readPlayer } from "./options.ts";

export const statsCommand: Subcommand = {
  definition: described(new SlashCommandSubcommandBuilder(), "command.stats")
    .setName("stats")
    .addUserOption((option) => described(option, "option.stats.player").setName("player")),
  run: async ({ sessions, actor, exchange }, interaction) =>
    exchange.tell(
      statsCard(
        await styleOf(sessions.store, actor.player.id),
        await stats(sessions, actor, readPlayer(interaction, "player") ?? actor.player),
      ),
    ),
};

async function showPage(
  { sessions, actor, exchange }: Context,
  tab: LeaderboardTab,
  page: number,
): Promise<void> {
  await exchange.show(
    leaderboardCard(
      await styleOf(sessions.store, actor.player.id),
      await leaderboard(sessions, actor, tab, page),
    ),
  );
}

export const leaderboardCommand: Subcommand = {
  definition: described(new SlashCommandSubcommandBuilder(), "command.leaderboard").setName("leaderboard"),
  run: (context) => showPage(context, "duels", 0),
};

async function share(context: Context, subject: string, screen: PublicScreen): Promise<void> {
  const { sessions, actor, exchange } = context;
  const limit = sessions.limits.shares.spend(`${actor.player.id}:${subject}`, sessions.now());
  if (limit) await showOutcome(context, { refusal: { why: "too-fast", ...limit } });
  else if ((await exchange.post(screen)).isHidden) await exchange.tell(notice(DEFAULT_STYLE, "share-hidden"));
}

export const standingsPresses: Presses<"tab" | "page" | "shareStats" | "shareDaily"> = {
  tab: (context, { tab }) => showPage(context, tab, 0),
  page: (context, { tab, page }) => showPage(context, tab, page),

  async shareStats(context, { player: id, name }) {
    const view = await stats(context.sessions, context.actor, { id, name });
    return hasRecord(view)
      ? share(
          context,
          "stats",
          sharedStatsCard(await styleOf(context.sessions.store, context.actor.player.id), view),
        )
      : showOutcome(context, refused("nothing-to-share"));
  },

  async shareDaily(context, { game }) {
    const { view, refusal } = await play(context.sessions, context.actor, game);
    if (view?.kind === "hunt" && view.ending?.daily)
      return share(context, "daily", dailyShare(view.style, view, view.ending.daily));
    return showOutcome(context, refusal ? { refusal } : refused("nothing-to-share"));
  },
};
