import { ApplicationCommandOptionType as OptionType, PermissionFlagsBits } from "discord-api-types/v10";
import type { ChoiceView, CommandView, OptionView, SceneView } from "./page/protocol.ts";
import type { Scene } from "./scene.ts";
import { isBranch } from "./simulator/command-schema.ts";
import type { Option } from "./simulator/command-schema.ts";
import { memberOf } from "./simulator/directory.ts";

const KINDS: Partial<Record<OptionType, OptionView["kind"]>> = {
  [OptionType.Integer]: "number",
  [OptionType.Number]: "number",
  [OptionType.Boolean]: "boolean",
  [OptionType.User]: "user",
};

const BOOLEANS = [
  { name: "True", value: "true" },
  { name: "False", value: "false" },
];

export function sceneView({ discord, channel, people }: Scene): SceneView {
  const { bot } = discord.directory;
  const users = [...people, bot].map((user) => ({ name: `@${user.displayName}`, value: user.id }));
  const commands = [...discord.commands.list(channel.guild), ...discord.commands.list()];
  return {
    channel: channel.name,
    bot: { id: bot.id, name: bot.displayName },
    people: people.map((user) => ({
      id: user.id,
      name: user.displayName,
      moderator: (memberOf(channel.guild!, user).permissions & PermissionFlagsBits.ManageMessages) !== 0n,
    })),
    commands: commands.flatMap((command) => runnable(command, users)),
  };
}

/** A command with subcommands cannot itself be run, so only the leaves are listed. */
function runnable(
  { name, description, options = [] }: Pick<Option, "name" | "description" | "options">,
  users: readonly ChoiceView[],
): CommandView[] {
  if (!options.some(isBranch))
    return [{ name, description, options: options.map((it) => optionView(it, users)) }];
  return options.flatMap((branch) => runnable({ ...branch, name: `${name} ${branch.name}` }, users));
}

function optionView(option: Option, users: readonly ChoiceView[]): OptionView {
  const { name, description, required = false, autocomplete = false } = option;
  const kind = KINDS[option.type] ?? "text";
  const choices = kind === "user" ? users : kind === "boolean" ? BOOLEANS : option.choices;
  return { name, description, kind, required, autocomplete, choices };
}
