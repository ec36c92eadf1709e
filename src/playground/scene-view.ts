import {
  ApplicationCommandOptionType as OptionType,
  ApplicationCommandType as CommandType,
  PermissionFlagsBits,
} from "discord-api-types/v10";
import type { ChannelView, ChoiceView, CommandView, OptionView, SceneView } from "./page/protocol.ts";
import { channelsOf, LANGUAGES } from "./scene.ts";
import type { Scene } from "./scene.ts";
import { isBranch } from "./simulator/command-schema.ts";
import type { Option } from "./simulator/command-schema.ts";
import { guildPermissions } from "./simulator/directory.ts";
import type { Channel } from "./simulator/model.ts";

const KINDS: Partial<Record<OptionType, OptionView["kind"]>> = {
  [OptionType.Integer]: "number",
  [OptionType.Number]: "number",
  [OptionType.Boolean]: "boolean",
  [OptionType.User]: "user",
  [OptionType.Channel]: "channel",
  [OptionType.Role]: "role",
};

const BOOLEANS = [
  { name: "True", value: "true" },
  { name: "False", value: "false" },
];

/** What an option of each kind offers, if Discord supplies the choices. */
type Pickers = Partial<Record<OptionView["kind"], readonly ChoiceView[]>>;

export function sceneView(scene: Scene): SceneView {
  const { discord, guild, people } = scene;
  const { bot } = discord.directory;
  const channels = channelsOf(scene).map(channelView);
  const roles = [...guild.roles.values()].map(({ id, name }) => ({ id, name }));
  const pickers = {
    boolean: BOOLEANS,
    user: [...people, bot].map((user) => ({ name: `@${user.displayName}`, value: user.id })),
    channel: channels.filter((it) => !it.parent).map(({ id, name }) => ({ name: `#${name}`, value: id })),
    role: roles.map(({ id, name }) => ({ name: `@${name}`, value: id })),
  };
  const commands = [...discord.commands.list(guild), ...discord.commands.list()];
  return {
    channels,
    languages: LANGUAGES,
    bot: { id: bot.id, name: bot.displayName },
    people: people.map((user) => ({
      id: user.id,
      name: user.displayName,
      locale: user.locale,
      moderator: (guildPermissions(guild, user) & PermissionFlagsBits.ManageMessages) !== 0n,
    })),
    roles,
    commands: commands.flatMap((it) => (it.type === CommandType.ChatInput ? runnable(it, pickers) : [])),
    userCommands: commands.filter(({ type }) => type === CommandType.User).map(({ name }) => name),
  };
}

export function channelView({ id, name, parent }: Channel): ChannelView {
  return { id, name, parent: parent?.id };
}

/** A command with subcommands cannot itself be run, so only the leaves are listed. */
function runnable(
  { name, description, options = [] }: Pick<Option, "name" | "description" | "options">,
  pickers: Pickers,
): CommandView[] {
  if (!options.some(isBranch))
    return [{ name, description, options: options.map((it) => optionView(it, pickers)) }];
  return options.flatMap((branch) => runnable({ ...branch, name: `${name} ${branch.name}` }, pickers));
}

function optionView(option: Option, pickers: Pickers): OptionView {
  const { name, description, required = false, autocomplete = false } = option;
  const kind = KINDS[option.type] ?? "text";
  const choices = pickers[kind] ?? option.choices;
  return { name, description, kind, required, autocomplete, choices };
}
