import { isDeepStrictEqual } from "node:util";
import {
  type APIApplicationCommand,
  type Client,
  DiscordAPIError,
  RESTJSONErrorCodes,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as Definition,
  Routes,
} from "discord.js";
import { inviteUrl, reasonOf } from "./connection.ts";
import { LoginError } from "./login-error.ts";

/** The fields that the bot sets. Discord adds others, and leaves out those that are false or empty. */
const FIELDS = [
  "name",
  "description",
  "type",
  "options",
  "choices",
  "value",
  "required",
  "autocomplete",
  "max_length",
  "contexts",
  "integration_types",
];

function essence(definition: unknown): unknown {
  const isUnset = (value: unknown): boolean =>
    value === false || value === null || (Array.isArray(value) && value.length === 0);
  return JSON.parse(JSON.stringify(definition, FIELDS), (_, value: unknown) =>
    isUnset(value) ? undefined : value,
  );
}

/** Registers the command, unless Discord already has it as it is. True when it was sent. */
export async function register(
  client: Client<true>,
  definition: Definition,
  guildId: string | undefined,
): Promise<boolean> {
  const { id } = client.application;
  const route =
    guildId === undefined ? Routes.applicationCommands(id) : Routes.applicationGuildCommands(id, guildId);
  // Only a global command says where it may be installed and used.
  const where = (command: object): object =>
    guildId === undefined ? command : { ...command, contexts: null, integration_types: undefined };
  try {
    const registered = (await client.rest.get(route)) as APIApplicationCommand[];
    if (isDeepStrictEqual(essence(registered.map(where)), essence([where(definition)]))) return false;
    await client.rest.put(route, { body: [where(definition)] });
    return true;
  } catch (error) {
    throw new LoginError(`Could not register /${definition.name}: ${adviceFor(client, error, guildId)}`);
  }
}

function adviceFor(client: Client<true>, error: unknown, guildId: string | undefined): string {
  if (!(error instanceof DiscordAPIError)) return reasonOf(error);
  if (guildId !== undefined && (error.status === 403 || error.code === RESTJSONErrorCodes.UnknownGuild)) {
    return `the bot is not in the server ${guildId}. Clear DISCORD_GUILD_ID, or invite it there first: ${inviteUrl(client)}`;
  }
  return error.message.includes("integration_types")
    ? "tick both User Install and Guild Install on the Installation page of your application."
    : reasonOf(error);
}
