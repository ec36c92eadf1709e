import {
  type APIGuildChannel,
  type APIInteraction,
  type APIRole,
  ChannelType,
  type GuildChannelType,
  PermissionFlagsBits as Can,
  RequestMethod,
  type RESTGetAPIGuildThreadsResult,
  Routes,
} from "discord.js";
import type { Rest } from "./rest.ts";

type Channel = Pick<APIGuildChannel<GuildChannelType>, "id" | "permission_overwrites">;

interface Member {
  readonly id: string;
  readonly guildId: string;
  readonly roleIds: readonly string[];
}

/** The server's channels and public threads that the actor can read. With no intents, Discord must be asked. */
export async function visibleChannels(
  rest: Rest,
  { guild_id: guildId, member }: APIInteraction,
): Promise<Set<string>> {
  if (!guildId || !member) return new Set();
  const read = <T>(fullRoute: `/${string}`): Promise<T> =>
    rest.send("bot", { method: RequestMethod.Get, fullRoute });
  const [roles, channels, { threads }] = await Promise.all([
    read<APIRole[]>(Routes.guildRoles(guildId)),
    read<Channel[]>(Routes.guildChannels(guildId)),
    read<RESTGetAPIGuildThreadsResult>(Routes.guildActiveThreads(guildId)),
  ]);
  const who = { id: member.user.id, guildId, roleIds: member.roles };
  const visible = new Set(channels.filter((channel) => canView(who, roles, channel)).map(({ id }) => id));
  for (const thread of threads) {
    const isPublic =
      thread.type === ChannelType.PublicThread || thread.type === ChannelType.AnnouncementThread;
    if (isPublic && visible.has(thread.parent_id ?? "")) visible.add(thread.id);
  }
  return visible;
}

/** Discord's order: the roles, then the overwrites for everyone, for the member's roles, and for the member. */
export function canView(
  member: Member,
  roles: readonly Pick<APIRole, "id" | "permissions">[],
  channel: Channel,
): boolean {
  const union = (bits: string[]): bigint => bits.reduce((all, each) => all | BigInt(each), 0n);
  const held = [member.guildId, ...member.roleIds];
  let permissions = union(roles.filter(({ id }) => held.includes(id)).map((role) => role.permissions));
  if (permissions & Can.Administrator) return true;
  for (const ids of [[member.guildId], member.roleIds, [member.id]]) {
    const overwrites = channel.permission_overwrites?.filter(({ id }) => ids.includes(id)) ?? [];
    permissions =
      (permissions & ~union(overwrites.map(({ deny }) => deny))) |
      union(overwrites.map(({ allow }) => allow));
  }
  return (permissions & Can.ViewChannel) !== 0n;
}
