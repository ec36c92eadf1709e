import { InteractionResponseType as Callback, InteractionType, MessageFlags } from "discord-api-types/v10";
import { suggestionsSchema } from "./command-schema.ts";
import { ApiError, invalidBody } from "./errors.ts";
import type { Answer, Interaction } from "./interactions.ts";
import { messagePayload } from "./payloads.ts";
import { messageBody, tokenOf } from "./route.ts";
import type { ApiRequest, ApiResponse, Route, State } from "./route.ts";
import { describeIssues } from "./validation.ts";
import { viewerOf } from "./visibility.ts";

const REPLIES = [Callback.ChannelMessageWithSource, Callback.DeferredChannelMessageWithSource];
const ALLOWED: Readonly<Record<number, readonly Callback[]>> = {
  [InteractionType.ApplicationCommand]: REPLIES,
  [InteractionType.MessageComponent]: [...REPLIES, Callback.DeferredMessageUpdate, Callback.UpdateMessage],
  [InteractionType.ApplicationCommandAutocomplete]: [Callback.ApplicationCommandAutocompleteResult],
};

/** The first answer to an interaction. One that is refused leaves the interaction open for another. */
export function callbackRoute(state: State): Route {
  return {
    name: "callback",
    method: "POST",
    template: "/interactions/{interaction_id}/{interaction_token}/callback",
    handle: (request) => callback(state, request),
  };
}

function callback(state: State, request: ApiRequest): ApiResponse {
  const interaction = waitingInteraction(state, request);
  const { type, data } = (request.body ?? {}) as { type: Callback; data?: unknown };
  if (!ALLOWED[interaction.origin.type]?.includes(type)) {
    throw invalidBody(state.report, `Callback ${type} cannot answer "${interaction.origin.name}"`);
  }

  const answer = apply(state, interaction, type, { body: data ?? {}, files: request.files });
  const message = "message" in answer ? answer.message : undefined;
  const written = answer.type === "reply" || answer.type === "update" ? message : undefined;
  interaction.originalId = message?.id;
  interaction.settle?.(answer);
  if (request.query.get("with_response") !== "true") return { message: written };

  const body = {
    interaction: {
      id: interaction.origin.id,
      type: interaction.origin.type,
      response_message_id: message?.id,
      response_message_loading: message && answer.type === "deferred-reply",
      response_message_ephemeral: message && message.viewer !== undefined,
    },
    resource: { type, message: written && messagePayload(written, state.directory.bot) },
  };
  return { body, message: written };
}

function waitingInteraction({ interactions, report }: State, request: ApiRequest): Interaction {
  const interaction = interactions.find(tokenOf(request) ?? "");
  if (
    !interaction ||
    interaction.origin.id !== request.params["interaction_id"] ||
    interaction.state === "missed"
  ) {
    throw new ApiError("unknownInteraction");
  }
  if (interaction.state === "answered") {
    if (!interaction.excuses.includes("double-ack"))
      report("double-ack", `"${interaction.origin.name}" was answered twice`);
    throw new ApiError("acknowledged");
  }
  return interaction;
}

function apply(
  { interactions, messages, report }: State,
  interaction: Interaction,
  type: Callback,
  data: Pick<ApiRequest, "body" | "files">,
): Answer {
  const { channel, origin, sourceId } = interaction;
  const body = messageBody(data, report);
  switch (type) {
    case Callback.ChannelMessageWithSource:
      return {
        type: "reply",
        message: messages.post(channel, body, origin, viewerOf(interaction, body, interactions)),
      };
    case Callback.DeferredChannelMessageWithSource:
      if ((body.flags ?? 0) & ~MessageFlags.Ephemeral) {
        throw invalidBody(report, "A deferred reply takes no flag but ephemeral");
      }
      return {
        type: "deferred-reply",
        message: messages.postPlaceholder(channel, origin, viewerOf(interaction, body, interactions)),
      };
    case Callback.DeferredMessageUpdate:
      return { type: "deferred-update", message: messages.find(channel, sourceId) };
    case Callback.UpdateMessage:
      return { type: "update", message: messages.edit(messages.find(channel, sourceId), body) };
    default: {
      const parsed = suggestionsSchema.safeParse(data.body);
      if (!parsed.success) throw invalidBody(report, describeIssues(parsed.error).join("; "));
      return { type: "suggestions", choices: parsed.data.choices };
    }
  }
}
