import { ApiError } from "./errors.ts";
import type { Guild } from "./model.ts";
import { userPayload } from "./payloads.ts";
import type { ApiRequest, Route, State } from "./route.ts";

const COMMAND_PATHS = [
  "/applications/{application_id}/commands",
  "/applications/{application_id}/guilds/{guild_id}/commands",
];

/** Logging in, and registering commands. */
export function applicationRoutes({ directory, gateway, commands }: State): Route[] {
  const { bot } = directory;

  function scope({ params }: ApiRequest): Guild | undefined {
    const { application_id: applicationId, guild_id: guildId } = params;
    const guild = guildId === undefined ? undefined : directory.guild(guildId);
    if (applicationId !== bot.id || (guildId !== undefined && !guild?.installed))
      throw new ApiError("noAccess");
    return guild;
  }

  return [
    {
      name: "gateway",
      method: "GET",
      template: "/gateway/bot",
      handle: () => ({
        body: {
          url: gateway.url,
          shards: 1,
          session_start_limit: gateway.sessionStartLimit(),
        },
      }),
    },
    { name: "identity", method: "GET", template: "/users/@me", handle: () => ({ body: userPayload(bot) }) },
    {
      name: "identity",
      method: "GET",
      template: "/applications/@me",
      handle: () => ({
        body: { id: bot.id, name: bot.displayName, bot: userPayload(bot), flags: 0, ...commands.application },
      }),
    },
    ...COMMAND_PATHS.flatMap((template): Route[] => [
      {
        name: "get-commands",
        method: "GET",
        template,
        handle: (it) => ({ body: commands.fetch(scope(it), it.query.get("with_localizations") === "true") }),
      },
      {
        name: "put-commands",
        method: "PUT",
        template,
        handle: (it) => ({ body: commands.overwrite(it.body, scope(it)) }),
      },
    ]),
  ];
}
