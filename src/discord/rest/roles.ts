import {
  type APIGuildChannel,
  type APIGuildMember,
  type APIRole,
  type GuildChannelType,
  PermissionFlagsBits as Can,
  Routes,
} from "discord.js";
import type { RoleFault } from "../../game/views/server.ts";
import { type Guild, type Member, permissionsOf } from "./permissions.ts";
import type { Read } from "./rest.ts";

/** Why the bot should not or cannot give a role, the gravest first. With a `chooser`, also why they may not choose it. */
export async function roleFaults(
  read: Read,
  { guildId, roleId, botId }: Readonly<Record<"guildId" | "roleId" | "botId", string>>,
  chooser?: Member,
): Promise<RoleFault[]> {
  const [guild, channels, { roles: roleIds }] = await Promise.all([
    read<Guild>(Routes.guild(guildId)),
    read<APIGuildChannel<GuildChannelType>[]>(Routes.guildChannels(guildId)),
    read<APIGuildMember>(Routes.guildMember(guildId, botId)),
  ]);
  const role = guild.roles.find(({ id }) => id === roleId);
  if (!role) return ["gone"];

  const bot = { id: botId, roleIds };
  // In the whole server: in a channel's overwrites, the same bit means Manage Permissions.
  const managesRoles = (member: Member): boolean => (permissionsOf(member, guild) & Can.ManageRoles) !== 0n;
  const outranks = (member: Member): boolean =>
    member.id === guild.owner_id ||
    guild.roles.some((own) => member.roleIds.includes(own.id) && isAbove(own, role));
  const grants = channels
    .flatMap(({ permission_overwrites: overwrites = [] }) => overwrites)
    .flatMap(({ id, allow }) => (id === roleId ? allow : []));
  const faults: (RoleFault | false | undefined)[] = [
    chooser && !managesRoles(chooser) && "not-allowed",
    (role.managed || roleId === guildId) && "managed",
    chooser && !outranks(chooser) && "above-you",
    [role.permissions, ...grants].some((bits) => BigInt(bits) !== 0n) && "powerful",
    !outranks(bot) && "above-bot",
    !managesRoles(bot) && "not-granted",
  ];
  return faults.filter((fault) => typeof fault === "string");
}

type Ranked = Pick<APIRole, "id" | "position">;

/** Of two in one position, the older is the higher. */
function isAbove(one: Ranked, other: Ranked): boolean {
  return one.position === other.position ? BigInt(one.id) < BigInt(other.id) : one.position > other.position;
}
