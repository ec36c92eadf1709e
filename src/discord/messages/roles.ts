import { type APIUser, DiscordAPIError, RequestMethod, Routes } from "discord.js";
import type { RoleChange } from "../../app/core/changes.ts";
import type { RoleFault } from "../../game/views/server.ts";
import { readerOn } from "../rest/rest.ts";
import { roleFaults } from "../rest/roles.ts";
import { type Attempt, isTemporary } from "../rest/route-limits.ts";
import { roleIdsOf } from "../rest/server-lookup.ts";
import type { SubjectChannel } from "./subject-channel.ts";

/** Gives or takes a server's role. A failure that will not pass is reported, and ends the attempt. */
export async function changeRole(channel: SubjectChannel, change: RoleChange): Promise<Attempt<undefined>> {
  const { limits } = channel.services;
  const tried = await limits.attempt("role", channel.subject.id, () => tryChange(channel, change));
  if (tried.fault && isTemporary(tried.fault)) return tried;
  const fault = tried.fault ? "refused" : tried.value;
  if (fault) await channel.report({ kind: "role-failed", roleId: change.holder.roleId, fault });
  return { value: undefined };
}

async function tryChange(
  channel: SubjectChannel,
  { holder, isGiven }: RoleChange,
): Promise<RoleFault | undefined> {
  const { roleId, playerId } = holder;
  const { rest } = channel.services;
  const guildId = channel.subject.id;
  const read = readerOn(rest);
  const held = await roleIdsOf(read, guildId, playerId);
  // One who has it already, or has left the server, is given nothing, and so will have nothing taken.
  if (held && held.includes(roleId) !== isGiven) {
    const { id: botId } = await read<APIUser>(Routes.user());
    const faults = await roleFaults(read, { guildId, roleId, botId });
    const fault = faults.find((it) => isGiven || it !== "powerful");
    if (fault) return fault;
    // Saved first, so that no crash leaves a role that the bot does not know it gave.
    if (isGiven) await channel.report({ kind: "role-held", holder, isHeld: true });
    const method = isGiven ? RequestMethod.Put : RequestMethod.Delete;
    try {
      await rest.send("bot", { method, fullRoute: Routes.guildMemberRole(guildId, playerId, roleId) });
    } catch (error) {
      // If the organiser now gives it by hand, it is not the bot's to take.
      if (isGiven && error instanceof DiscordAPIError && error.status === 403)
        await channel.report({ kind: "role-held", holder, isHeld: false });
      throw error;
    }
  }
  if (!isGiven) await channel.report({ kind: "role-held", holder, isHeld: false });
  return undefined;
}
