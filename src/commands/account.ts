import { described, localized } from "../render/text/descriptions.ts";
import { DEFAULT_STYLE } from "../game/terms.ts";
import { SlashCommandSubcommandBuilder } from "@discordjs/builders";
import { THEMES } from "../game/terms.ts";
import { help } from "../render/screens/help.ts";
import { notice } from "../render/screens/notices.ts";
import { confirmForget, settingsCard } from "../render/screens/prompts.ts";
import { forget } from "../sessions/forget.ts";
import { changePreferences, styleOf } from "../sessions/preferences.ts";
import { choiceOption, type Presses, type Subcommand } from "./family.ts";

const themeOption = choiceOption("theme", localized("option.theme"), THEMES);

export const settingsCommand: Subcommand = {
  definition: described(new SlashCommandSubcommandBuilder(), "command.settings")
    .setName("settings")
    .addStringOption(themeOption.define)
    .addBooleanOption((option) => described(option, "option.settings.reminders").setName("reminders")),
  async run({ sessions, actor, exchange }, interaction) {
    const change = {
      theme: themeOption.read(interaction),
      reminders: interaction.options.getBoolean("reminders") ?? undefined,
    };
    const chosen = await changePreferences(sessions, actor.player.id, change);
    await exchange.tell(settingsCard({ ...DEFAULT_STYLE, theme: chosen.theme }, chosen));
  },
};

export const helpCommand: Subcommand = {
  definition: described(new SlashCommandSubcommandBuilder(), "command.help").setName("help"),
  run: async ({ sessions, actor, exchange }) =>
    exchange.tell(help(await styleOf(sessions.store, actor.player.id))),
};

export const forgetCommand: Subcommand = {
  definition: described(new SlashCommandSubcommandBuilder(), "command.forget").setName("forget"),
  run: ({ exchange }) => exchange.tell(confirmForget(DEFAULT_STYLE)),
};

export const accountPresses: Presses<"forget" | "keep"> = {
  async forget({ sessions, actor, exchange }) {
    await forget(sessions, actor);
    await exchange.show(notice(DEFAULT_STYLE, "forgotten"));
  },
  keep: ({ exchange }) => exchange.show(notice(DEFAULT_STYLE, "kept")),
};
