import { ChannelType } from "discord-api-types/v10";
import { changeSettings } from "../app/server/setup.ts";
import { THEMES } from "../game/terms.ts";
import type { ServerSettings } from "../game/views/server.ts";
import { notice } from "../render/screens/common/notices.ts";
import { roleRefusal } from "../render/screens/settings/role.ts";
import { obstacleNotice, setupCard, timezoneNotice } from "../render/screens/settings/setup.ts";
import { described, localized } from "../render/text/descriptions.ts";
import { obstaclesIn, obstaclesTo } from "./obstacles.ts";
import { choiceOption, LANGUAGE_CHOICES, languageLabel } from "./options.ts";
import { tell } from "./outcomes.ts";
import { may } from "./permissions.ts";
import { replyPrivately, replyWith, respond, type Response, update } from "./reply.ts";
import { flagOption, textOption } from "./request.ts";
import { type Context, type Presses, type Subcommand, subcommand } from "./subcommand.ts";
import { likelyTimezones, parseTimezone, suggestTimezones } from "./timezones.ts";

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
    .addStringOption(themeOption.define)
    .addBooleanOption((option) => described(option, "option.setup.home").setName("home"))
    .addRoleOption((option) => described(option, "option.setup.role").setName("role")),

  run(context, options) {
    const typedZone = textOption(options, "timezone");
    const given = {
      channel: textOption(options, "channel") || undefined,
      role: textOption(options, "role") || undefined,
      threads: flagOption(options, "threads"),
      recap: flagOption(options, "recap"),
      timezone: typedZone ? parseTimezone(typedZone) : undefined,
      language: languageOption.read(options),
      theme: themeOption.read(options),
    };
    const change = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
    const home = flagOption(options, "home");
    if (home !== undefined) change["home"] = home ? homeChannel(context, given.channel) : undefined;
    if (typedZone && !given.timezone)
      return (
        refusal(context) ??
        replyWith(replyPrivately(timezoneNotice(context.style, likelyTimezones(typedZone))))
      );
    return refusal(context) ?? setUp(context, change);
  },
  suggest: async (_, typed) => suggestTimezones(typed),
};

export const setupPresses: Presses<"setup" | "clear"> = {
  setup: (context) => refusal(context) ?? setUp(context, {}),
  clear: (context, { setting }) => refusal(context) ?? setUp(context, { [setting]: undefined }),
};

function refusal(context: Context): Response | undefined {
  if (!context.actor.venue.isBotInServer) return tell(context, "setup-needs-bot");
  return may(context, "ManageGuild") ? undefined : tell(context, "setup-not-allowed");
}

/** The organiser's own channel, unless its buttons could start no public game there. */
function homeChannel({ actor: { venue }, server }: Context, gamesChannel = server.channel): string {
  return gamesChannel === undefined || gamesChannel === venue.parentId ? venue.channelId : gamesChannel;
}

async function setUp(context: Context, change: ServerSettings): Promise<Response> {
  const { app, actor, style, server, lookup } = context;
  const [homeless] = change.home ? await obstaclesIn(lookup, change.home, ["home"]) : [];
  if (homeless) return replyWith(replyPrivately(obstacleNotice(style, homeless)));
  const { role } = { ...server, ...change };
  const [fault] = role ? await lookup.roleFaults(role, change.role !== undefined) : [];
  // The invite link does not ask for Manage Roles, so lacking it is no reason to refuse.
  if (change.role && fault && fault !== "not-granted")
    return replyWith(replyPrivately(roleRefusal(style, fault)));

  const saved = await changeSettings(app, actor, change, { isRoleBlocked: fault !== undefined });
  const { settings } = saved;
  if (!settings) return tell(context, "setup-recap-needs-channel");
  const card = update(setupCard(style, settings, await obstaclesTo(context, settings), fault));
  // Moving it unasked would delete a pinned message, and a forum could not take it.
  const warning = saved.isHomeStranded ? replyPrivately(notice(style, "home-stranded")) : undefined;
  return respond(saved, card, warning);
}
