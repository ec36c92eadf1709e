import { type APIOverwrite, type APIRole, PermissionFlagsBits as Can, PermissionsBitField } from "discord.js";

export interface Guild {
  readonly id: string;
  readonly owner_id: string;
  readonly roles: readonly Pick<APIRole, "id" | "permissions" | "position" | "managed">[];
}

export interface Member {
  readonly id: string;
  readonly roleIds: readonly string[];
}

/** Discord's order: the roles, then the overwrites for everyone, for the member's roles, and for the member. */
export function permissionsOf(
  member: Member,
  guild: Guild,
  overwrites: readonly APIOverwrite[] = [],
): bigint {
  const union = (bits: string[]): bigint => bits.reduce((all, each) => all | BigInt(each), 0n);
  const held = [guild.id, ...member.roleIds];
  let permissions = union(guild.roles.filter(({ id }) => held.includes(id)).map((role) => role.permissions));
  if (member.id === guild.owner_id || permissions & Can.Administrator) return PermissionsBitField.All;
  for (const ids of [[guild.id], member.roleIds, [member.id]]) {
    const theirs = overwrites.filter(({ id }) => ids.includes(id));
    permissions =
      (permissions & ~union(theirs.map(({ deny }) => deny))) | union(theirs.map(({ allow }) => allow));
  }
  return permissions;
}
