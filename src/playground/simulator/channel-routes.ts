import { PermissionFlagsBits as Can } from "discord-api-types/v10";
import { LRUCache } from "lru-cache";
import { isDeleted, sendPermission } from "./directory.ts";
import { ApiError } from "./errors.ts";
import type { Channel, Message } from "./model.ts";
import { CHANNEL_TYPES } from "./payloads.ts";
import { messageBody, messageResponses } from "./route.ts";
import type { ApiRequest, ApiResponse, Route, State } from "./route.ts";

const NONCE_LIFE_MS = 2 * 60_000;
const MESSAGES = "/channels/{channel_id}/messages";

/** What the bot's own token can do, in channels where it is present and permitted. */
export function channelRoutes({ clock, directory, messages, report }: State): Route[] {
  const byNonce = new LRUCache<string, Message>({ max: 1000 });
  const { read, written } = messageResponses(directory.bot);

  function reachable({ params }: ApiRequest): Channel {
    const channel = directory.channel(params["channel_id"] ?? "");
    if (!channel || isDeleted(channel)) throw new ApiError("unknownChannel");
    const inGuild = channel.guild?.installed && channel.botPermissions & Can.ViewChannel;
    if (!inGuild && channel.kind !== "bot-dm") throw new ApiError("noAccess");
    return channel;
  }

  function target(request: ApiRequest): Message {
    const message = messages.find(reachable(request), request.params["message_id"]);
    if (message.viewer) throw new ApiError("unknownMessage");
    return message;
  }

  function post(request: ApiRequest): ApiResponse {
    const channel = reachable(request);
    if (!(channel.botPermissions & sendPermission(channel))) throw new ApiError("noPermission");

    const body = messageBody(request.body, report);
    const nonce = String(body.nonce ?? "");
    const earlier = body.enforce_nonce ? byNonce.get(nonce) : undefined;
    if (earlier && clock.now() - earlier.createdAt < NONCE_LIFE_MS) return read(earlier);

    const message = messages.post(channel, body);
    if (nonce) byNonce.set(nonce, message);
    return written(message);
  }

  function describe(request: ApiRequest): ApiResponse {
    const { id, kind, name, guild } = reachable(request);
    return { body: { id, type: CHANNEL_TYPES[kind], name, guild_id: guild?.id } };
  }

  const template = `${MESSAGES}/{message_id}`;
  return [
    { name: "channel-info", method: "GET", template: "/channels/{channel_id}", handle: describe },
    { name: "channel-post", method: "POST", template: MESSAGES, handle: post },
    {
      name: "channel-edit",
      method: "PATCH",
      template,
      handle: (it) => written(messages.edit(target(it), messageBody(it.body, report))),
    },
    { name: "channel-get", method: "GET", template, handle: (it) => read(target(it)) },
    {
      name: "channel-delete",
      method: "DELETE",
      template,
      handle: (it) => {
        messages.delete(target(it));
        return {};
      },
    },
  ];
}
