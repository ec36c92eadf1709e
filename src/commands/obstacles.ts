import { PermissionFlagsBits as Can } from "discord-api-types/v10";
import {
  type BotPermission,
  type ChannelKind,
  type Obstacle,
  type ServerSettings,
  THREAD_PERMISSIONS,
} from "../game/views/server.ts";
import type { Context } from "./subcommand.ts";

/** What a setting takes in each kind of channel. It cannot work in a kind that is not listed. */
const NEEDS: Readonly<Record<Obstacle["setting"], Partial<Record<ChannelKind, readonly BotPermission[]>>>> = {
  threads: { text: THREAD_PERMISSIONS },
  recap: {
    text: ["ViewChannel", "SendMessages"],
    voice: ["ViewChannel", "SendMessages"],
    thread: ["ViewChannel", "SendMessagesInThreads"],
  },
  theme: { text: ["AttachFiles"], voice: ["AttachFiles"], thread: ["AttachFiles"], forum: ["AttachFiles"] },
};

/** The settings that cannot work in the games' channel or, if there is none, in the organiser's. */
export async function obstaclesTo({ actor, lookup }: Context, settings: ServerSettings): Promise<Obstacle[]> {
  const inUse = (["threads", "recap", "theme"] as const).filter((setting) =>
    setting === "theme" ? settings.theme === "picture" : settings[setting],
  );
  const channelId = settings.channel ?? actor.venue.channelId;
  const access = inUse.length > 0 ? await lookup.botAccessTo(channelId) : undefined;
  if (!access) return [];

  return inUse.flatMap((setting) => {
    const needs = NEEDS[setting][access.kind];
    const lacking = needs?.filter((name) => !(access.permissions & Can[name])) ?? [];
    // The kind of channel that the organiser happens to type in says nothing of the others.
    const isInTheWay = needs ? lacking.length > 0 : settings.channel !== undefined;
    return isInTheWay ? { setting, channelId, lacking } : [];
  });
}
