import { lookAtCurrent } from "../app/play/current.ts";
import { type Preferences, THEMES } from "../game/terms.ts";
import { forget } from "../app/account/forget.ts";
import { changePreferences, styleOf } from "../app/settings/preferences.ts";
import { help } from "../render/screens/settings/help.ts";
import { notice, failureNotice } from "../render/screens/common/notices.ts";
import { confirmForget } from "../render/screens/common/prompts.ts";
import { settingsCard } from "../render/screens/settings/settings.ts";
import { described, localized } from "../render/text/descriptions.ts";
import { failureKindOf } from "../app/core/failures.ts";
import { choiceOption, LANGUAGE_CHOICES, languageLabel } from "./options.ts";
import { actAndShow, outcomeStep } from "./outcomes.ts";
import { replyWith, replyPrivately, respond, update } from "./reply.ts";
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
  const { app, actor } = context;
  const preferences = await changePreferences(app.store, actor.player.id, change);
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
    const { app, actor, style, preferences } = context;
    const card = replyPrivately(settingsCard(style, preferences));
    if (style.theme === before.style.theme && style.locale === before.style.locale) return replyWith(card);

    const game = await lookAtCurrent(app, actor);
    const redrawn =
      game.view && !game.view.ending ? outcomeStep(context, game, {}, replyPrivately) : undefined;
    return respond(game, card, redrawn);
  },
};

export const helpCommand: Subcommand = {
  definition: subcommand("help"),
  run: ({ style }) => replyWith(replyPrivately(help(style))),
};

export const forgetCommand: Subcommand = {
  definition: subcommand("forget"),
  run: ({ style }) => replyWith(replyPrivately(confirmForget(style))),
};

export const accountPresses: Presses<"theme" | "help" | "forget" | "keep"> = {
  async theme(context, { game }, value) {
    const theme = THEMES.find((each) => each === value);
    return actAndShow(await withSettings(context, theme ? { theme } : {}), game);
  },
  help: ({ style }, { page }) => replyWith(update(help(style, page))),

  async forget({ app, actor, style }) {
    const { changes, error } = await forget(app, actor);
    const step = error
      ? replyPrivately(failureNotice(style, failureKindOf(error)))
      : update(notice(style, "forgotten"));
    return { reply: [step], changes, error };
  },
  keep: ({ style }) => replyWith(update(notice(style, "kept"))),
};
