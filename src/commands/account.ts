import { THEMES } from "../game/terms.ts";
import { forget } from "../players/forget.ts";
import { changePreferences, styleOf } from "../players/preferences.ts";
import { help } from "../render/screens/help.ts";
import { notice, troubleNotice } from "../render/screens/notices.ts";
import { confirmForget, settingsCard } from "../render/screens/prompts.ts";
import { described, localized } from "../render/text/descriptions.ts";
import { troubleOf } from "../sessions/trouble.ts";
import { choiceOption } from "./options.ts";
import { only, replyPrivately, update } from "./reply.ts";
import { flagOption } from "./request.ts";
import { type Presses, type Subcommand, subcommand } from "./subcommand.ts";

const themeOption = choiceOption("theme", localized("option.theme"), THEMES);

export const settingsCommand: Subcommand = {
  definition: subcommand("settings")
    .addStringOption(themeOption.define)
    .addBooleanOption((option) => described(option, "option.settings.reminders").setName("reminders")),
  async run({ sessions, actor }, options) {
    const change = { theme: themeOption.read(options), reminders: flagOption(options, "reminders") };
    const chosen = await changePreferences(sessions.store, actor.player.id, change);
    return only(replyPrivately(settingsCard(styleOf(chosen, actor.locale), chosen)));
  },
};

export const helpCommand: Subcommand = {
  definition: subcommand("help"),
  run: ({ style }) => only(replyPrivately(help(style))),
};

export const forgetCommand: Subcommand = {
  definition: subcommand("forget"),
  run: ({ style }) => only(replyPrivately(confirmForget(style))),
};

export const accountPresses: Presses<"forget" | "keep"> = {
  async forget({ sessions, actor, style }) {
    const { changes, error } = await forget(sessions, actor);
    const step = error
      ? replyPrivately(troubleNotice(style, troubleOf(error)))
      : update(notice(style, "forgotten"));
    return { reply: [step], changes, error };
  },
  keep: ({ style }) => only(update(notice(style, "kept"))),
};
