import { ChannelType } from "discord-api-types/v10";
import type { ServerSettings } from "../game/views/server.ts";
import { THEMES } from "../game/terms.ts";
import { inboxCard } from "../render/screens/standings/inbox.ts";
import { setupCard, timezoneNotice } from "../render/screens/settings/setup.ts";
import { described, localized } from "../render/text/descriptions.ts";
import { inbox } from "../app/account/inbox.ts";
import { changeSettings } from "../app/settings/server-settings.ts";
import { obstaclesTo } from "./obstacles.ts";
import { choiceOption, LANGUAGE_CHOICES, languageLabel } from "./options.ts";
import { tell } from "./outcomes.ts";
import { may } from "./permissions.ts";
import { replyWith, replyPrivately, type Response, update } from "./reply.ts";
import { flagOption, textOption } from "./request.ts";
import { type Context, type Presses, type Subcommand, subcommand } from "./subcommand.ts";
import { likelyTimezones, parseTimezone, suggestTimezones } from "./timezones.ts";

export const gamesCommand: Subcommand = {
  definition: subcommand("games"),
  run: async ({ app, actor, style, lookup }) =>
    replyWith(replyPrivately(inboxCard(style, await inbox(app, actor, lookup.sight)))),
};

const languageOption = choiceOption(
  "language",
  localized("option.setup.language"),
  LANGUAGE_CHOICES,
  languageLabel,
);
const themeOption = choiceOption("theme", localized("option.setup.theme"), THEMES);

export const setupCommand: Subcommand = {
  definition: subcommand("setup")
    .addChannelOption((option) =>
      described(option, "option.setup.channel")
        .setName("channel")
        .addChannelTypes(
          ChannelType.GuildText,
          ChannelType.GuildAnnouncement,
          ChannelType.GuildVoice,
          ChannelType.GuildForum,
          ChannelType.PublicThread,
          ChannelType.AnnouncementThread,
        ),
    )
    .addBooleanOption((option) => described(option, "option.setup.threads").setName("threads"))
    .addBooleanOption((option) => described(option, "option.setup.recap").setName("recap"))
    .addStringOption((option) =>
      described(option, "option.setup.timezone").setName("timezone").setMaxLength(100).setAutocomplete(true),
    )
    .addStringOption(languageOption.define)
    .addStringOption(themeOption.define),

  run(context, options) {
    const typedZone = textOption(options, "timezone");
    const given = {
      channel: textOption(options, "channel") || undefined,
      threads: flagOption(options, "threads"),
      recap: flagOption(options, "recap"),
      timezone: typedZone ? parseTimezone(typedZone) : undefined,
      language: languageOption.read(options),
      theme: themeOption.read(options),
    };
    const change = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
    if (typedZone && !given.timezone)
      return (
        refusal(context) ??
        replyWith(replyPrivately(timezoneNotice(context.style, likelyTimezones(typedZone))))
      );
    return refusal(context) ?? setUp(context, change);
  },
  suggest: async (_, typed) => suggestTimezones(typed),
};

async function showInbox({ app, actor, style, lookup }: Context, page: number): Promise<Response> {
  return replyWith(update(inboxCard(style, await inbox(app, actor, lookup.sight), page)));
}

export const serverPresses: Presses<"playing" | "inbox" | "clear"> = {
  playing: (context) => showInbox(context, 0),
  inbox: (context, { page }) => showInbox(context, page),
  clear: (context, { setting }) => refusal(context) ?? setUp(context, { [setting]: undefined }),
};

function refusal(context: Context): Response | undefined {
  if (!context.actor.venue.isBotInServer) return tell(context, "setup-needs-bot");
  return may(context, "ManageGuild") ? undefined : tell(context, "setup-not-allowed");
}

async function setUp(context: Context, change: ServerSettings): Promise<Response> {
  const { settings } = await changeSettings(context.app, context.actor.venue, change);
  return settings
    ? replyWith(update(setupCard(context.style, settings, await obstaclesTo(context, settings))))
    : tell(context, "setup-recap-needs-channel");
}
