import { SlashCommandSubcommandBuilder } from "@discordjs/builders";
import { THEMES } from "../game/terms.ts";
import { help } from "../render/help.ts";
import { notice } from "../render/notices.ts";
import { confirmForget, settingsCard } from "../render/prompts.ts";
import { forget } from "../sessions/forget.ts";
import { changePreferences, themeOf } from "../sessions/preferences.ts";
import { choiceOption, type Presses, type Subcommand } from "./family.ts";

const themeOption = choiceOption("theme", "Grids in emoji, or in plain text for narrow phones", THEMES);

export const settingsCommand: Subcommand = {
  definition: new SlashCommandSubcommandBuilder()
    .setName("settings")
    .setDescription("See or change your preferences")
    .addStringOption(themeOption.define)
    .addBooleanOption((option) =>
      option.setName("reminders").setDescription("Whether a duel that waits for you pings you"),
    ),
  async run({ sessions, actor, exchange }, interaction) {
    const change = {
      theme: themeOption.read(interaction),
      reminders: interaction.options.getBoolean("reminders") ?? undefined,
    };
    await exchange.tell(settingsCard(await changePreferences(sessions, actor.player.id, change)));
  },
};

export const helpCommand: Subcommand = {
  definition: new SlashCommandSubcommandBuilder()
    .setName("help")
    .setDescription("How to play, the rules and the legend"),
  run: async ({ sessions, actor, exchange }) =>
    exchange.tell(help(await themeOf(sessions.store, actor.player.id))),
};

export const forgetCommand: Subcommand = {
  definition: new SlashCommandSubcommandBuilder()
    .setName("forget")
    .setDescription("Erase everything that the bot has stored about you"),
  run: ({ exchange }) => exchange.tell(confirmForget()),
};

export const accountPresses: Presses<"forget" | "keep"> = {
  async forget({ sessions, actor, exchange }) {
    await forget(sessions, actor);
    await exchange.show(notice("forgotten"));
  },
  keep: ({ exchange }) => exchange.show(notice("kept")),
};
