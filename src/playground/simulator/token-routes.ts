import { ApiError } from "./errors.ts";
import type { Interaction } from "./interactions.ts";
import { isPlaceholder } from "./messages.ts";
import type { Message } from "./model.ts";
import { messageBody, messageResponses, tokenOf } from "./route.ts";
import type { ApiRequest, Route, State } from "./route.ts";
import { isUserOnly, viewerOf } from "./visibility.ts";

const TOKEN_LIFE_MS = 15 * 60_000;
const USER_ONLY_FOLLOW_UPS = 5;
const WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}";

/** What an interaction's token can do after the first answer. It needs no permission in the channel. */
export function tokenRoutes({ clock, directory, interactions, messages, report }: State): Route[] {
  function live(request: ApiRequest): Interaction {
    const interaction = interactions.find(tokenOf(request) ?? "");
    if (request.params["webhook_id"] !== directory.bot.id) throw new ApiError("unknownWebhook");
    if (!interaction || clock.now() - interaction.createdAt >= TOKEN_LIFE_MS)
      throw new ApiError("expiredToken");
    if (interaction.state === "waiting") {
      report("before-ack", `The token of "${interaction.origin.name}" was used before its answer`);
    }
    if (interaction.state !== "answered") throw new ApiError("unknownWebhook");
    return interaction;
  }

  /** A token reaches its original message and its own follow-ups, and no others. */
  function target(request: ApiRequest): Message {
    const { channel, originalId, followUpIds } = live(request);
    const named = request.params["message_id"];
    const id =
      named === "@original" || named === originalId ? originalId : followUpIds.find((it) => it === named);
    return messages.find(channel, id);
  }

  function followUp(request: ApiRequest): Message {
    const interaction = live(request);
    const { channel, origin, originalId = "", followUpIds } = interaction;
    if (isUserOnly(interaction) && followUpIds.length >= USER_ONLY_FOLLOW_UPS)
      throw new ApiError("followUpCap");

    const body = messageBody(request, report);
    const original = channel.messages.get(originalId);
    const message =
      original && isPlaceholder(original)
        ? messages.edit(original, body)
        : messages.post(channel, body, origin, viewerOf(interaction, body, interactions));
    followUpIds.push(message.id);
    return message;
  }

  const { read, written } = messageResponses(directory.bot);
  const template = `${WEBHOOK}/messages/{message_id}`;
  return [
    { name: "follow-up", method: "POST", template: WEBHOOK, handle: (it) => written(followUp(it)) },
    {
      name: "token-edit",
      method: "PATCH",
      template,
      handle: (it) => written(messages.edit(target(it), messageBody(it, report))),
    },
    {
      name: "token-get",
      method: "GET",
      template,
      handle: (it) => read(target(it)),
    },
    {
      name: "token-delete",
      method: "DELETE",
      template,
      handle: (it) => {
        messages.delete(target(it));
        return {};
      },
    },
  ];
}
