import { described } from "../render/text/descriptions.ts";
import { DEFAULT_STYLE } from "../game/terms.ts";
import { SlashCommandBuilder } from "@discordjs/builders";
import {
  ApplicationIntegrationType,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord.js";
import type { Router } from "../discord/dispatcher.ts";
import { type Action, choice, parseId, type Press } from "../render/ids.ts";
import { notice } from "../render/screens/notices.ts";
import { accountPresses, forgetCommand, helpCommand, settingsCommand } from "./account.ts";
import { challengeCommand, duelPresses, endCommand } from "./duels.ts";
import { endingPresses, resignCommand } from "./endings.ts";
import type { Context, Presses, Subcommand } from "./family.ts";
import { fireCommand, firingPresses } from "./firing.ts";
import { placeCommand, placingPresses } from "./placing.ts";
import { dailyCommand, huntCommand, soloCommand, startPresses } from "./private-games.ts";
import { showCommand, showingPresses } from "./showing.ts";
import { leaderboardCommand, standingsPresses, statsCommand } from "./standings.ts";

const SUBCOMMANDS: readonly Subcommand[] = [
  challengeCommand,
  soloCommand,
  huntCommand,
  dailyCommand,
  placeCommand,
  fireCommand,
  showCommand,
  resignCommand,
  statsCommand,
  leaderboardCommand,
  settingsCommand,
  helpCommand,
  forgetCommand,
  endCommand,
];

// The type checker sees that every component has a handler.
const PRESSES: Presses<Action> = {
  ...duelPresses,
  ...startPresses,
  ...placingPresses,
  ...firingPresses,
  ...showingPresses,
  ...endingPresses,
  ...standingsPresses,
  ...accountPresses,
};

export function commandDefinition(): RESTPostAPIChatInputApplicationCommandsJSONBody {
  const command = described(new SlashCommandBuilder(), "command.battleship")
    .setName("battleship")
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall)
    .setContexts(
      InteractionContextType.Guild,
      InteractionContextType.BotDM,
      InteractionContextType.PrivateChannel,
    );
  for (const { definition } of SUBCOMMANDS) command.addSubcommand(definition);
  return command.toJSON();
}

function handlePress<A extends Action>(
  context: Context,
  { action, args }: Press<A>,
  picked: number | undefined,
): Promise<unknown> {
  return PRESSES[action](context, args, picked);
}

export const router: Router = (interaction) => {
  if (interaction.isMessageComponent()) {
    const press = parseId(interaction.customId);
    const picked = interaction.isStringSelectMenu() ? choice.parse(interaction.values[0] ?? "") : undefined;
    if (press)
      return { action: `press:${press.action}`, run: (context) => handlePress(context, press, picked) };
  } else if (interaction.isChatInputCommand() || interaction.isAutocomplete()) {
    const name = interaction.options.getSubcommand(false);
    const subcommand = SUBCOMMANDS.find(({ definition }) => definition.name === name);
    if (interaction.isAutocomplete()) {
      return {
        action: "suggest",
        run: (context) => subcommand?.suggest?.(context, interaction) ?? context.exchange.suggest([]),
      };
    }
    if (subcommand)
      return { action: subcommand.definition.name, run: (context) => subcommand.run(context, interaction) };
  }
  return { action: "unknown", run: ({ exchange }) => exchange.tell(notice(DEFAULT_STYLE, "unknown")) };
};
