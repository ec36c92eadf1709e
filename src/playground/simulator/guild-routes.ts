import { OverwriteType, PermissionFlagsBits as Can } from "discord-api-types/v10";
import { isDeleted, MEMBER_PERMISSIONS } from "./directory.ts";
import { ApiError } from "./errors.ts";
import type { Channel } from "./model.ts";
import { channelPayload } from "./payloads.ts";
import type { ApiRequest, Route, State } from "./route.ts";

/** What a bot can read of a server that has added it. The only role is everyone's. */
export function guildRoutes({ directory }: State): Route[] {
  function route(path: string, body: (guildId: string, channels: Channel[]) => object): Route {
    const handle = ({ params }: ApiRequest): { body: object } => {
      const guild = directory.guild(params["guild_id"] ?? "");
      if (!guild?.installed) throw new ApiError("noAccess");
      return {
        body: body(
          guild.id,
          directory.channels().filter((it) => it.guild === guild && !isDeleted(it)),
        ),
      };
    };
    return { name: "guild-info", method: "GET", template: `/guilds/{guild_id}/${path}`, handle };
  }

  return [
    route("roles", (id) => [{ id, name: "@everyone", permissions: String(MEMBER_PERMISSIONS) }]),
    route("channels", (_, channels) => channels.filter(({ parent }) => !parent).map(withOverwrites)),
    route("threads/active", (_, channels) => ({
      threads: channels.filter(({ parent, archived }) => parent && !archived).map(channelPayload),
      members: [],
    })),
  ];
}

function withOverwrites(channel: Channel): object {
  const denial = { type: OverwriteType.Member, allow: "0", deny: String(Can.ViewChannel) };
  return {
    ...channelPayload(channel),
    permission_overwrites: [...channel.hiddenFrom].map(({ id }) => ({ id, ...denial })),
  };
}
