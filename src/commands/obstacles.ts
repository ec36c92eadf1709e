import { PermissionFlagsBits as Can } from "discord-api-types/v10";
import {
  type BotPermission,
  type ChannelKind,
  type Obstacle,
  type ServerSettings,
  THREAD_PERMISSIONS,
} from "../game/views/server.ts";
import type { Context, ServerLookup } from "./subcommand.ts";

const POSTING = {
  text: ["ViewChannel", "SendMessages"],
  voice: ["ViewChannel", "SendMessages"],
  thread: ["ViewChannel", "SendMessagesInThreads"],
} as const;

/** What a setting takes in each kind of channel. It cannot work in a kind that is not listed. */
const NEEDS: Readonly<Record<Obstacle["setting"], Partial<Record<ChannelKind, readonly BotPermission[]>>>> = {
  threads: { text: THREAD_PERMISSIONS },
  recap: POSTING,
  home: POSTING,
  theme: { text: ["AttachFiles"], voice: ["AttachFiles"], thread: ["AttachFiles"], forum: ["AttachFiles"] },
};

/** The settings that cannot work in the games' channel or, if there is none, in the organiser's. */
export async function obstaclesTo({ actor, lookup }: Context, settings: ServerSettings): Promise<Obstacle[]> {
  const inUse = (["threads", "recap", "theme"] as const).filter((setting) =>
    setting === "theme" ? settings.theme === "picture" : settings[setting],
  );
  const obstacles = await obstaclesIn(lookup, settings.channel ?? actor.venue.channelId, inUse);
  // The kind of channel that the organiser happens to type in says nothing of the others.
  return obstacles.filter(({ lacking }) => lacking.length > 0 || settings.channel !== undefined);
}

export async function obstaclesIn(
  lookup: ServerLookup,
  channelId: string,
  settings: readonly Obstacle["setting"][],
): Promise<Obstacle[]> {
  const access = settings.length > 0 ? await lookup.botAccessTo(channelId) : undefined;
  if (!access) return [];
  return settings.flatMap((setting) => {
    const needs = NEEDS[setting][access.kind];
    const lacking = needs?.filter((name) => !(access.permissions & Can[name])) ?? [];
    return needs && lacking.length === 0 ? [] : { setting, channelId, lacking };
  });
}
