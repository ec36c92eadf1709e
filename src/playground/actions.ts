import { z } from "zod";
import type { Action, ActionRequest, Outcome, OptionValues } from "./page/protocol.ts";
import { channelsOf, LANGUAGES } from "./scene.ts";
import type { Scene } from "./scene.ts";
import type { OptionValue } from "./simulator/command-input.ts";
import { userSelectsOf } from "./simulator/components.ts";
import { ClientError } from "./simulator/errors.ts";
import type { Answer } from "./simulator/interactions.ts";
import type { Channel, User } from "./simulator/model.ts";

const optionValue = z.union([
  z.string(),
  z.number(),
  z.boolean(),
  z.object({ user: z.string() }),
  z.object({ channel: z.string() }),
  z.object({ role: z.string() }),
]);
const onComponent = { message: z.string(), customId: z.string() };

export const actionSchema: z.ZodType<ActionRequest> = z.object({
  person: z.string(),
  channel: z.string(),
  action: z.discriminatedUnion("type", [
    z.object({
      type: z.literal("command"),
      name: z.string(),
      options: z.record(z.string(), optionValue),
      focused: z.string().optional(),
      target: z.string().optional(),
    }),
    z.object({ type: z.literal("click"), ...onComponent }),
    z.object({ type: z.literal("select"), ...onComponent, values: z.array(z.string()) }),
    z.object({ type: z.literal("dismiss"), message: z.string() }),
    z.object({ type: z.literal("chat"), text: z.string() }),
    z.object({ type: z.literal("language"), locale: z.enum(Object.keys(LANGUAGES)) }),
  ]),
});

/** Does what a person asked of the page, and words a failure as Discord's app does. */
export async function perform(scene: Scene, { person, channel, action }: ActionRequest): Promise<Outcome> {
  try {
    const answer = await send(scene, userWith(person, scene.people), channelWith(channel, scene), action);
    if (answer?.type === "suggestions") return { choices: answer.choices };
    if (answer?.type !== "none") return {};
    if (action.type !== "command") return { failure: "This interaction failed" };
    return { failure: action.focused ? "Loading options failed" : "The application did not respond" };
  } catch (error) {
    if (error instanceof ClientError) return { failure: error.message };
    throw error;
  }
}

async function send(scene: Scene, user: User, channel: Channel, action: Action): Promise<Answer | undefined> {
  const { client, messages } = scene.discord;
  if (action.type === "command") {
    const options = Object.entries(action.options).map(([name, value]) => [
      name,
      optionValueOf(value, scene),
    ]);
    const target = action.target === undefined ? undefined : memberWith(action.target, scene);
    return client.command(user, channel, { ...action, options: Object.fromEntries(options), target });
  }
  if (action.type === "chat") {
    client.chat(user, channel, action.text);
    return undefined;
  }
  if (action.type === "language") {
    user.locale = action.locale;
    return undefined;
  }

  const message = messages.visibleTo(user, channel).find(({ id }) => id === action.message);
  if (!message) throw new ClientError("That message is gone");
  if (action.type === "click") return client.click(user, message, action.customId, scene.roundTripMs);
  if (action.type === "select") {
    const { customId, values } = action;
    if (!userSelectsOf(message).some((it) => it.custom_id === customId))
      return client.select(user, message, customId, values);
    return client.pick(
      user,
      message,
      customId,
      values.map((id) => memberWith(id, scene)),
    );
  }
  if (!message.viewer) throw new ClientError("A public message cannot be dismissed");
  messages.dismiss(message);
  return undefined;
}

function optionValueOf(value: OptionValues[string], scene: Scene): OptionValue {
  if (typeof value !== "object") return value;
  if ("channel" in value) return channelWith(value.channel, scene);
  if ("user" in value) return memberWith(value.user, scene);
  const role = scene.guild.roles.get(value.role);
  if (!role) throw new ClientError("There is no such role here");
  return role;
}

function memberWith(id: string, { people, discord }: Scene): User {
  return userWith(id, [...people, discord.directory.bot]);
}

function channelWith(id: string, scene: Scene): Channel {
  const channel = channelsOf(scene).find((it) => it.id === id);
  if (!channel) throw new ClientError("There is no such channel here");
  return channel;
}

function userWith(id: string, users: readonly User[]): User {
  const user = users.find((it) => it.id === id);
  if (!user) throw new ClientError("There is no such person here");
  return user;
}
