import { dayOf } from "../../game/time.ts";
import type { RoleFault } from "../../game/views/server.ts";
import type { Post } from "../../store/records/messages.ts";
import { type ChampionRole, championRoles, roleOrganisers } from "../../store/records/seasons.ts";
import type { ActionContext, Actor } from "../core/app.ts";
import type { Announcement, Holding, RoleChange } from "../core/changes.ts";
import { serverStyle } from "../settings/preferences.ts";
import { oweServer } from "../settings/noticeboard.ts";
import { settingsIn } from "../settings/server-settings.ts";
import { reigningIds } from "./champions.ts";

// The role that a server hands to its champions. Giving it and taking it are posts in the server's outbox.

async function loadRole({ records }: ActionContext, guildId: string): Promise<ChampionRole> {
  return (await records.get(championRoles.at(guildId))) ?? { holders: [] };
}

function saveRole({ records }: ActionContext, guildId: string, record: ChampionRole): void {
  records.put(championRoles.at(guildId), record);
}

function isSame(one: Holding, other: Holding): boolean {
  return one.roleId === other.roleId && one.playerId === other.playerId;
}

async function rightfulHolders(context: ActionContext, guildId: string): Promise<Holding[]> {
  const { role: roleId } = await settingsIn(context.records, guildId);
  return roleId ? (await reigningIds(context, guildId)).map((playerId) => ({ roleId, playerId })) : [];
}

function oweChanges(
  context: ActionContext,
  guildId: string,
  kind: Post["kind"],
  all: Holding[],
): Promise<void> {
  return oweServer(
    context,
    guildId,
    ...all.map(({ roleId, playerId }) => ({ kind, key: `${roleId}.${playerId}` })),
  );
}

/** Gives the role to those who reign, and takes it from any others whom the bot gave it to. */
export async function handOverRole(context: ActionContext, guildId: string): Promise<void> {
  const rightful = await rightfulHolders(context, guildId);
  const { holders } = await loadRole(context, guildId);
  const former = holders.filter((holder) => !rightful.some((it) => isSame(it, holder)));
  await oweChanges(context, guildId, "take-role", former);
  await oweChanges(context, guildId, "give-role", rightful);
}

/** Notes who chose the role, and so is to be told of a failure. */
export async function setOrganiser(
  context: ActionContext,
  guildId: string,
  { player, venue }: Actor,
): Promise<void> {
  const { organiserId, holders } = await loadRole(context, guildId);
  if (organiserId) context.records.delete(roleOrganisers.at(organiserId, guildId));
  context.records.put(roleOrganisers.at(player.id, guildId), true);
  saveRole(context, guildId, { holders, organiserId: player.id, channelId: venue.channelId });
}

/** For `forget`. The post that takes the role back is the last record to name them. */
export async function eraseFromRole(
  context: ActionContext,
  playerId: string,
  guildId: string,
): Promise<void> {
  const { organiserId, channelId, holders } = await loadRole(context, guildId);
  const isTheirs = (holder: Holding): boolean => holder.playerId === playerId;
  await oweChanges(context, guildId, "take-role", holders.filter(isTheirs));
  context.records.delete(roleOrganisers.at(playerId, guildId));
  saveRole(context, guildId, {
    organiserId: organiserId === playerId ? undefined : organiserId,
    channelId,
    holders: holders.filter((holder) => !isTheirs(holder)),
  });
}

export async function noteHolder(
  context: ActionContext,
  guildId: string,
  holder: Holding,
  isHeld: boolean,
): Promise<void> {
  const record = await loadRole(context, guildId);
  const others = record.holders.filter((it) => !isSame(it, holder));
  saveRole(context, guildId, { ...record, holders: isHeld ? [...others, holder] : others });
  // Their reign may have ended while the role was on its way.
  const isOvertaken = isHeld && !(await rightfulHolders(context, guildId)).some((it) => isSame(it, holder));
  if (isOvertaken) await oweChanges(context, guildId, "take-role", [holder]);
}

/** Undefined if who should hold the role has changed since the post was owed. */
export async function composeRoleChange(
  context: ActionContext,
  guildId: string,
  { kind, key }: Post,
): Promise<RoleChange | undefined> {
  const [roleId = "", playerId = ""] = key.split(".");
  const holder = { roleId, playerId };
  const isGiven = (await rightfulHolders(context, guildId)).some((it) => isSame(it, holder));
  return isGiven === (kind === "give-role") ? { kind: "role", holder, isGiven } : undefined;
}

/** The changes of one handover that fail alike are told of once. */
export async function oweFailure(
  context: ActionContext,
  guildId: string,
  roleId: string,
  fault: RoleFault,
): Promise<void> {
  await oweServer(context, guildId, { kind: "role-failed", key: `${roleId}.${fault}.${dayOf(context.now)}` });
}

export async function composeFailure(
  context: ActionContext,
  guildId: string,
  { key }: Post,
): Promise<Announcement | undefined> {
  const [roleId, fault] = key.split(".") as [string, RoleFault];
  const settings = await settingsIn(context.records, guildId);
  const { organiserId, channelId: chosenIn } = await loadRole(context, guildId);
  const channelId = settings.recap ? settings.channel : (chosenIn ?? settings.channel);
  if (channelId === undefined) return undefined;
  return {
    kind: "announcement",
    channelId,
    style: serverStyle(settings),
    view: { kind: "role-failed", roleId, fault, organiserId },
    pings: { always: organiserId ? [organiserId] : [] },
  };
}
