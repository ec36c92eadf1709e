import { PermissionFlagsBits as Can } from "discord-api-types/v10";
import { guildPermissions, isDeleted, listedMember, MEMBER_PERMISSIONS, memberOf } from "./directory.ts";
import { ApiError } from "./errors.ts";
import type { Guild, Role, User } from "./model.ts";
import { fullChannelPayload, memberPayload, rolePayload } from "./payloads.ts";
import type { ApiRequest, Route, State } from "./route.ts";

/** What a bot can read of a server that has added it, and the roles that it can give there. */
export function guildRoutes({ directory }: State): Route[] {
  const { bot } = directory;

  function guildIn({ params }: ApiRequest): Guild {
    const guild = directory.guild(params["guild_id"] ?? "");
    if (!guild?.installed) throw new ApiError("noAccess");
    return guild;
  }

  function userIn({ params }: ApiRequest): User {
    const user = directory.user(params["user_id"] ?? "");
    if (!user) throw new ApiError("unknownMember");
    return user;
  }

  function info(path: string, body: (guild: Guild, request: ApiRequest) => object): Route {
    const handle: Route["handle"] = (request) => ({ body: body(guildIn(request), request) });
    return { name: "guild-info", method: "GET", template: `/guilds/{guild_id}${path}`, handle };
  }

  function roleChange(name: Route["name"], method: string, change: "add" | "delete"): Route {
    const handle: Route["handle"] = (request) => {
      const guild = guildIn(request);
      const role = guild.roles.get(request.params["role_id"] ?? "");
      if (!role) throw new ApiError("unknownRole");
      if (!mayAssign(guild, bot, role)) throw new ApiError("noPermission");
      listedMember(guild, userIn(request)).roles[change](role);
      return {};
    };
    return { name, method, template: "/guilds/{guild_id}/members/{user_id}/roles/{role_id}", handle };
  }

  return [
    info("", ({ id, name, owner, roles }) => ({
      id,
      name,
      owner_id: owner?.id ?? "0",
      roles: [
        { id, name: "@everyone", managed: false, position: 0, permissions: MEMBER_PERMISSIONS },
        ...roles.values(),
      ].map(rolePayload),
    })),
    info("/channels", (guild) =>
      directory
        .channels()
        .filter(
          (it) => it.guild === guild && !it.parent && !isDeleted(it) && it.botPermissions & Can.ViewChannel,
        )
        .map((channel) => fullChannelPayload(channel, bot)),
    ),
    info("/members/{user_id}", (guild, request) => memberPayload(guild, userIn(request))),
    roleChange("role-give", "PUT", "add"),
    roleChange("role-take", "DELETE", "delete"),
  ];
}

function mayAssign(guild: Guild, user: User, role: Role): boolean {
  return (
    !role.managed &&
    (guildPermissions(guild, user) & (Can.ManageRoles | Can.Administrator)) !== 0n &&
    [...memberOf(guild, user).roles].some(({ position }) => position > role.position)
  );
}
