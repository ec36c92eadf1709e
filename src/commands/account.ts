import { type Preferences, THEMES } from "../game/terms.ts";
import { isOver } from "../game/views.ts";
import { forget } from "../players/forget.ts";
import { changePreferences, styleOf } from "../players/preferences.ts";
import { help } from "../render/screens/help.ts";
import { notice, troubleNotice } from "../render/screens/notices.ts";
import { confirmForget } from "../render/screens/prompts.ts";
import { settingsCard } from "../render/screens/settings.ts";
import { actOnCurrent } from "../sessions/current.ts";
import { described, localized } from "../render/text/descriptions.ts";
import { troubleOf } from "../sessions/trouble.ts";
import { choiceOption, LANGUAGE_CHOICES, languageLabel } from "./options.ts";
import { actAndShow, outcomeStep } from "./outcomes.ts";
import { only, replyPrivately, respond, update } from "./reply.ts";
import { flagOption } from "./request.ts";
import { type Context, type Presses, type Subcommand, subcommand } from "./subcommand.ts";

const themeOption = choiceOption("theme", localized("option.theme"), THEMES);

const FOLLOW_DISCORD = "discord";

const languageOption = choiceOption(
  "language",
  localized("option.language"),
  [FOLLOW_DISCORD, ...LANGUAGE_CHOICES],
  (value) => (value === FOLLOW_DISCORD ? localized("choice.follow-discord") : languageLabel(value)),
);

/** Saves the change, so that the answer is already drawn by it. */
async function withSettings(context: Context, change: Partial<Preferences>): Promise<Context> {
  const { sessions, actor } = context;
  const preferences = await changePreferences(sessions.store, actor.player.id, change);
  return { ...context, preferences, style: styleOf(preferences, actor.locale, context.server) };
}

export const settingsCommand: Subcommand = {
  definition: subcommand("settings")
    .addStringOption(themeOption.define)
    .addBooleanOption((option) => described(option, "option.settings.reminders").setName("reminders"))
    .addStringOption(languageOption.define),
  async run(before, options) {
    const theme = themeOption.read(options);
    const reminders = flagOption(options, "reminders");
    const language = languageOption.read(options);
    const context = await withSettings(before, {
      ...(theme && { theme }),
      ...(reminders !== undefined && { reminders }),
      ...(language && { language: language === FOLLOW_DISCORD ? undefined : language }),
    });
    const { sessions, actor, style, preferences } = context;
    const card = replyPrivately(settingsCard(style, preferences));
    if (style.theme === before.style.theme && style.locale === before.style.locale) return only(card);

    const game = await actOnCurrent(sessions, actor, "look");
    const redrawn =
      game.view && !isOver(game.view) ? outcomeStep(context, game, {}, replyPrivately) : undefined;
    return respond(game, card, redrawn);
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

export const accountPresses: Presses<"theme" | "help" | "forget" | "keep"> = {
  async theme(context, { game }, value) {
    const theme = THEMES.find((each) => each === value);
    return actAndShow(await withSettings(context, theme ? { theme } : {}), game);
  },
  help: ({ style }, { page }) => only(update(help(style, page))),

  async forget({ sessions, actor, style }) {
    const { changes, error } = await forget(sessions, actor);
    const step = error
      ? replyPrivately(troubleNotice(style, troubleOf(error)))
      : update(notice(style, "forgotten"));
    return { reply: [step], changes, error };
  },
  keep: ({ style }) => only(update(notice(style, "kept"))),
};
