import { isDeepStrictEqual } from "node:util";
import {
  type APIApplicationCommand,
  ApplicationCommandType,
  DiscordAPIError,
  type REST,
  RESTJSONErrorCodes,
  type RESTPostAPIApplicationCommandsJSONBody as Definition,
  Routes,
} from "discord.js";
import { inviteUrl } from "./application.ts";
import { reasonOf } from "../gateway/connection.ts";
import { LoginError } from "../gateway/login-error.ts";

/** The fields that a bot may set. Discord adds others. */
const FIELDS = new Set([
  "type",
  "name",
  "name_localizations",
  "description",
  "description_localizations",
  "options",
  "choices",
  "value",
  "required",
  "autocomplete",
  "channel_types",
  "min_value",
  "max_value",
  "min_length",
  "max_length",
  "default_member_permissions",
  "nsfw",
  "contexts",
  "integration_types",
]);

/** What counts in a comparison. Discord leaves out whatever is false or empty. */
function comparable(value: unknown, field = ""): unknown {
  if (value === false || value === null || value === "") return undefined;
  if (typeof value !== "object") return value;
  const kept = Object.entries(value)
    .filter(([key]) => Array.isArray(value) || field.endsWith("_localizations") || FIELDS.has(key))
    .map(([key, inner]) => [key, comparable(inner, key)])
    .filter(([, inner]) => inner !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/**
 * Registers the commands, unless Discord already has them as they are. True when they were sent. It rejects with a
 * `LoginError` when trying again would not help.
 */
export async function register(
  rest: REST,
  applicationId: string,
  definitions: readonly Definition[],
  guildId: string | undefined,
): Promise<boolean> {
  const route =
    guildId === undefined
      ? Routes.applicationCommands(applicationId)
      : Routes.applicationGuildCommands(applicationId, guildId);
  // Only a global command says where it may be installed and used.
  const where = (command: object): object =>
    guildId === undefined ? command : { ...command, contexts: null, integration_types: undefined };
  try {
    const query = new URLSearchParams({ with_localizations: "true" });
    const registered = (await rest.get(route, { query })) as APIApplicationCommand[];
    // An app with Activities has one, and Discord refuses a list that leaves it out.
    const entryPoints = registered.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
    const others = registered.filter((command) => !entryPoints.includes(command));
    const asSet = (commands: readonly object[]): Set<unknown> =>
      new Set(commands.map((it) => comparable(where(it))));
    if (isDeepStrictEqual(asSet(others), asSet(definitions))) return false;
    await rest.put(route, { body: [...definitions.map(where), ...entryPoints] });
    return true;
  } catch (error) {
    // Discord's own refusals come with a code. A bare status may be a proxy's, and pass.
    if (!(error instanceof DiscordAPIError) || !error.code) throw error;
    let advice = reasonOf(error);
    if (guildId !== undefined && isNotInGuild(error)) {
      advice = `the bot is not in the server ${guildId}. Clear DISCORD_GUILD_ID, or invite it there first: ${inviteUrl(applicationId)}`;
    } else if (advice.includes("integration_types")) {
      advice = "tick both User Install and Guild Install on the Installation page of your application.";
    }
    throw new LoginError(`Could not register /battleship: ${advice}`);
  }
}

/** Removes a server's own copy of the commands. One that has removed the bot has none. */
export async function unregister(rest: REST, applicationId: string, guildId: string): Promise<void> {
  await rest
    .put(Routes.applicationGuildCommands(applicationId, guildId), { body: [] })
    .catch((error: unknown) => {
      if (!(error instanceof DiscordAPIError && isNotInGuild(error))) throw error;
    });
}

function isNotInGuild({ code }: DiscordAPIError): boolean {
  return code === RESTJSONErrorCodes.MissingAccess || code === RESTJSONErrorCodes.UnknownGuild;
}
