import { ContextMenuCommandBuilder } from "@discordjs/builders";
import { ApplicationCommandType } from "discord-api-types/v10";
import { computerMenu, duelMenu } from "../render/screens/home/menus.ts";
import { localized } from "../render/text/descriptions.ts";
import { challengeCommand } from "./duels.ts";
import { tell } from "./outcomes.ts";
import { partyCommand } from "./party.ts";
import { replyPrivately, replyWith } from "./reply.ts";
import { leaderboardCommand } from "./standings.ts";
import type { Presses } from "./subcommand.ts";

// The ways in that need no typing. Each does what its subcommand does.

/** In a member's Apps menu. It arrives as `challenge`, with that member as the opponent. */
export function challengeMenuEntry(): ContextMenuCommandBuilder {
  const { text, localizations = null } = localized("menu.user-command");
  return new ContextMenuCommandBuilder()
    .setType(ApplicationCommandType.User)
    .setName(text)
    .setNameLocalizations(localizations);
}

export const homePresses: Presses<"menu" | "duelWith" | "duelAnyone" | "party" | "leaderboard"> = {
  menu: ({ style }, { of }) =>
    replyWith(replyPrivately(of === "duel" ? duelMenu(style) : computerMenu(style))),
  duelWith(context) {
    const opponent = context.input.kind === "press" ? context.input.user : undefined;
    return opponent ? challengeCommand.run(context, { opponent }) : tell(context, "unknown");
  },
  duelAnyone: (context) => challengeCommand.run(context, {}),
  party: (context) => partyCommand.run(context, {}),
  leaderboard: (context) => leaderboardCommand.run(context, {}),
};
