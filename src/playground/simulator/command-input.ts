import {
  ApplicationCommandOptionType as OptionType,
  ApplicationCommandType as CommandType,
} from "discord-api-types/v10";
import { isBranch } from "./command-schema.ts";
import type { Option } from "./command-schema.ts";
import type { Command } from "./commands.ts";
import { appPermissions, isPresent } from "./directory.ts";
import { ClientError } from "./errors.ts";
import type { Channel, Guild, Role, User } from "./model.ts";
import { channelPayloadFor, memberPayload, rolePayload, typeOf, userPayload } from "./payloads.ts";

export type OptionValue = string | number | boolean | User | Channel | Role;

export interface CommandInput {
  /** The command with its group and subcommand, such as "poll create". */
  readonly name: string;
  readonly options?: Readonly<Record<string, OptionValue>>;
  /** The option being typed, which makes this a request for suggestions. */
  readonly focused?: string;
  /** The person from whose Apps menu it was picked, which makes it a user command. */
  readonly target?: User | undefined;
}

/** Builds an interaction's data, refusing whatever Discord's app would not send. */
export function commandData(
  offered: readonly Command[],
  input: CommandInput,
  caller: User,
  guild: Guild | undefined,
): object {
  if (input.target) return userCommandData(offered, input.name, input.target, caller, guild);
  const [root, ...path] = input.name.split(" ");
  const command = offered.find(({ name, type }) => name === root && type === CommandType.ChatInput);
  if (!command) throw new ClientError(`There is no /${root} command here`);

  const descend = (declared: readonly Option[] = [], depth = 0): object[] => {
    if (depth === path.length && !declared.some(isBranch)) return values(declared, input);
    const branch = declared.find((option) => isBranch(option) && option.name === path[depth]);
    if (!branch) throw new ClientError(`/${input.name} is not a command`);
    return [{ type: branch.type, name: branch.name, options: descend(branch.options, depth + 1) }];
  };

  const { id, name, type, guild_id } = command;
  const resolved = resolve(Object.values(input.options ?? {}), caller, guild);
  return { id, name, type, guild_id, options: descend(command.options), resolved };
}

function userCommandData(
  offered: readonly Command[],
  name: string,
  target: User,
  caller: User,
  guild: Guild | undefined,
): object {
  const command = offered.find((it) => it.name === name && it.type === CommandType.User);
  if (!command) throw new ClientError(`The Apps menu has no "${name}" here`);
  const { id, type, guild_id } = command;
  return { id, name, type, guild_id, target_id: target.id, resolved: resolve([target], caller, guild) };
}

const isRole = (value: OptionValue): value is Role => typeof value === "object" && "position" in value;
const isUser = (value: OptionValue): value is User => typeof value === "object" && "username" in value;
const isChannel = (value: OptionValue): value is Channel => typeof value === "object" && "kind" in value;

/** The people, channels and roles that an interaction names. */
export function resolve(
  given: readonly OptionValue[],
  caller: User,
  guild: Guild | undefined,
): object | undefined {
  const [users, channels, roles] = [given.filter(isUser), given.filter(isChannel), given.filter(isRole)];
  if (users.length + channels.length + roles.length === 0) return undefined;
  const unlisted = channels.find((it) => it.guild !== guild || !isPresent(caller, it));
  if (unlisted)
    throw new ClientError(`#${unlisted.name} is not a channel that ${caller.displayName} can pick here`);
  return {
    users: byId(users, userPayload),
    members: guild && byId(users, (user) => memberPayload(guild, user)),
    roles: byId(roles, rolePayload),
    channels: byId(channels, (channel) => ({
      ...channelPayloadFor(caller, channel),
      app_permissions: String(appPermissions(channel)),
    })),
  };
}

function byId<T extends User | Channel | Role>(
  items: readonly T[],
  payload: (item: T) => object,
): object | undefined {
  return items.length > 0 ? Object.fromEntries(items.map((item) => [item.id, payload(item)])) : undefined;
}

function values(declared: readonly Option[], { name, options = {}, focused }: CommandInput): object[] {
  const missing = declared.find((option) => option.required && !(option.name in options));
  if (missing && focused === undefined) throw new ClientError(`The option "${missing.name}" is required`);

  return Object.entries(options).map(([key, value]) => {
    const option = declared.find((it) => it.name === key);
    if (!option) throw new ClientError(`/${name} has no option "${key}"`);
    const isFocused = key === focused;
    const complaint = isFocused ? complainOfPartial(option, value) : complain(option, value);
    if (complaint) throw new ClientError(`The option "${key}" ${complaint}`);
    const sent = typeof value === "object" ? value.id : value;
    return { type: option.type, name: key, value: sent, focused: isFocused || undefined };
  });
}

function complainOfPartial(option: Option, value: OptionValue): string | undefined {
  if (!option.autocomplete) return "does not autocomplete";
  return typeof value === "string" ? undefined : "is typed as text";
}

function complain(option: Option, value: OptionValue): string | undefined {
  if (option.choices && !option.choices.some((choice) => choice.value === value)) {
    return `must be one of: ${option.choices.map((choice) => choice.value).join(", ")}`;
  }
  switch (option.type) {
    case OptionType.String: {
      const { min_length: min = 1, max_length: max = 6000 } = option;
      const fits = typeof value === "string" && value.length >= min && value.length <= max;
      return fits ? undefined : `takes ${min} to ${max} characters`;
    }
    case OptionType.Integer:
    case OptionType.Number: {
      const { min_value: min = -Infinity, max_value: max = Infinity } = option;
      if (option.type === OptionType.Integer && !Number.isInteger(value)) return "takes a whole number";
      return typeof value === "number" && value >= min && value <= max
        ? undefined
        : "takes a number in its range";
    }
    case OptionType.Boolean:
      return typeof value === "boolean" ? undefined : "takes true or false";
    case OptionType.User:
      return isUser(value) ? undefined : "takes a user";
    case OptionType.Role:
      return isRole(value) ? undefined : "takes a role";
    case OptionType.Channel: {
      if (!isChannel(value)) return "takes a channel";
      const { channel_types: types } = option as { channel_types?: number[] };
      return types && !types.includes(typeOf(value)) ? "does not take that kind of channel" : undefined;
    }
    default:
      return "is of a type that is not simulated";
  }
}
