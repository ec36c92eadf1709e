import { PermissionFlagsBits as Can } from "discord-api-types/v10";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { isDeleted, sendPermission } from "./directory.ts";
import { ApiError, invalidBody } from "./errors.ts";
import type { Channel, Message } from "./model.ts";
import { channelPayload, fullChannelPayload } from "./payloads.ts";
import { messageBody, messageResponses } from "./route.ts";
import type { ApiRequest, ApiResponse, Route, State } from "./route.ts";
import { describeIssues } from "./validation.ts";

const NONCE_LIFE_MS = 2 * 60_000;
const MESSAGES = "/channels/{channel_id}/messages";

const threadSchema = z.object({
  name: z.string().trim().min(1).max(100),
  auto_archive_duration: z.literal([60, 1440, 4320, 10_080]).nullish(),
});

/** What the bot's own token can do, in channels where it is present and permitted. */
export function channelRoutes({ clock, directory, messages, report }: State): Route[] {
  const byNonce = new LRUCache<string, Message>({ max: 1000 });
  const { read, written } = messageResponses(directory.bot);

  function visible({ params }: ApiRequest): Channel {
    const channel = directory.channel(params["channel_id"] ?? "");
    if (!channel || isDeleted(channel)) throw new ApiError("unknownChannel");
    const inGuild = channel.guild?.installed && channel.botPermissions & Can.ViewChannel;
    if (!inGuild && channel.kind !== "bot-dm") throw new ApiError("noAccess");
    return channel;
  }

  function reachable(request: ApiRequest): Channel {
    const channel = visible(request);
    if (channel.isPrivateThread && !channel.botJoined) throw new ApiError("noAccess");
    if (request.files.length > 0) demand(channel, Can.AttachFiles);
    return channel;
  }

  function target(request: ApiRequest): Message {
    const message = messages.find(reachable(request), request.params["message_id"]);
    if (message.viewer) throw new ApiError("unknownMessage");
    return message;
  }

  function post(request: ApiRequest): ApiResponse {
    const channel = reachable(request);
    if (channel.kind === "forum") throw new ApiError("notText");
    demand(channel, sendPermission(channel));

    const body = messageBody(request, report);
    const nonce = String(body.nonce ?? "");
    const earlier = body.enforce_nonce ? byNonce.get(nonce) : undefined;
    if (earlier && clock.now() - earlier.createdAt < NONCE_LIFE_MS) return read(earlier);

    const message = messages.post(channel, body);
    if (nonce) byNonce.set(nonce, message);
    return written(message);
  }

  /** Newest first, of those that come next after `after`, or else of the last. Without the permission there seem to be none. */
  function history(request: ApiRequest): ApiResponse {
    const channel = reachable(request);
    const [after, limit] = [request.query.get("after"), Number(request.query.get("limit") ?? 50)];
    const all = [...channel.messages.values()].filter(({ viewer }) => !viewer);
    const page = after
      ? all.filter(({ id }) => BigInt(id) > BigInt(after)).slice(0, limit)
      : all.slice(-limit);
    const shown = channel.botPermissions & Can.ReadMessageHistory ? page : [];
    return { body: shown.toReversed().map((message) => read(message).body) };
  }

  function startThread(request: ApiRequest): ApiResponse {
    const message = target(request);
    if (message.channel.kind !== "text") throw new ApiError("channelType");
    demand(message.channel, Can.CreatePublicThreads);
    demand(message.channel, Can.ReadMessageHistory);
    const parsed = threadSchema.safeParse(request.body);
    if (!parsed.success) throw invalidBody(report, describeIssues(parsed.error).join("; "));
    return { status: 201, body: channelPayload(messages.startThread(message, parsed.data.name)) };
  }

  /** Only a thread's moderators can enter a private one uninvited. */
  function join(request: ApiRequest): ApiResponse {
    const channel = visible(request);
    if (channel.kind !== "thread") throw new ApiError("channelType");
    if (!(channel.botPermissions & Can.ManageThreads)) reachable(request);
    if (channel.archived) throw new ApiError("archived");
    channel.botJoined = true;
    return {};
  }

  const template = `${MESSAGES}/{message_id}`;
  return [
    {
      name: "channel-info",
      method: "GET",
      template: "/channels/{channel_id}",
      handle: (it) => ({ body: fullChannelPayload(reachable(it), directory.bot) }),
    },
    { name: "channel-history", method: "GET", template: MESSAGES, handle: history },
    { name: "channel-post", method: "POST", template: MESSAGES, handle: post },
    {
      name: "channel-edit",
      method: "PATCH",
      template,
      handle: (it) => written(messages.edit(target(it), messageBody(it, report))),
    },
    { name: "channel-get", method: "GET", template, handle: (it) => read(target(it)) },
    {
      name: "channel-delete",
      method: "DELETE",
      template,
      handle: (it) => {
        const message = target(it);
        if (message.author) demand(message.channel, Can.ManageMessages);
        messages.delete(message);
        return {};
      },
    },
    { name: "thread-start", method: "POST", template: `${template}/threads`, handle: startThread },
    {
      name: "thread-join",
      method: "PUT",
      template: "/channels/{channel_id}/thread-members/@me",
      handle: join,
    },
  ];
}

function demand(channel: Channel, permission: bigint): void {
  if (!(channel.botPermissions & permission)) throw new ApiError("noPermission");
}
