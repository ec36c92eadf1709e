import { PermissionFlagsBits as Can } from "discord-api-types/v10";
import { isDeleted, MEMBER_PERMISSIONS } from "./directory.ts";
import { ApiError } from "./errors.ts";
import type { Guild } from "./model.ts";
import { fullChannelPayload, memberPayload } from "./payloads.ts";
import type { ApiRequest, Route, State } from "./route.ts";

/** What a bot can read of a server that has added it. The only role is everyone's. */
export function guildRoutes({ directory }: State): Route[] {
  function route(path: string, body: (guild: Guild, params: ApiRequest["params"]) => object): Route {
    const handle = ({ params }: ApiRequest): { body: object } => {
      const guild = directory.guild(params["guild_id"] ?? "");
      if (!guild?.installed) throw new ApiError("noAccess");
      return { body: body(guild, params) };
    };
    return { name: "guild-info", method: "GET", template: `/guilds/{guild_id}${path}`, handle };
  }

  return [
    route("", ({ id, name, owner }) => ({
      id,
      name,
      owner_id: owner?.id ?? "0",
      roles: [{ id, name: "@everyone", permissions: String(MEMBER_PERMISSIONS) }],
    })),
    route("/channels", (guild) =>
      directory
        .channels()
        .filter(
          (it) => it.guild === guild && !it.parent && !isDeleted(it) && it.botPermissions & Can.ViewChannel,
        )
        .map((channel) => fullChannelPayload(channel, directory.bot)),
    ),
    route("/members/{user_id}", (guild, params) => {
      const user = directory.user(params["user_id"] ?? "");
      if (!user) throw new ApiError("unknownMember");
      return memberPayload(guild, user);
    }),
  ];
}
