import { z } from "zod";
import type { Action, Outcome } from "./page/protocol.ts";
import type { Scene } from "./scene.ts";
import { ClientError } from "./simulator/errors.ts";
import type { Answer } from "./simulator/interactions.ts";
import type { User } from "./simulator/model.ts";

const optionValue = z.union([z.string(), z.number(), z.boolean(), z.object({ user: z.string() })]);
const onComponent = { message: z.string(), customId: z.string() };

export const actionSchema: z.ZodType<{ person: string; action: Action }> = z.object({
  person: z.string(),
  action: z.discriminatedUnion("type", [
    z.object({
      type: z.literal("command"),
      name: z.string(),
      options: z.record(z.string(), optionValue),
      focused: z.string().optional(),
    }),
    z.object({ type: z.literal("click"), ...onComponent }),
    z.object({ type: z.literal("select"), ...onComponent, values: z.array(z.string()) }),
    z.object({ type: z.literal("dismiss"), message: z.string() }),
  ]),
});

/** Does what a person asked of the page, and words a failure as Discord's app does. */
export async function perform(scene: Scene, personId: string, action: Action): Promise<Outcome> {
  try {
    const answer = await send(scene, userWith(personId, scene.people), action);
    if (answer?.type === "suggestions") return { choices: answer.choices };
    if (answer?.type !== "none") return {};
    if (action.type !== "command") return { failure: "This interaction failed" };
    return { failure: action.focused ? "Loading options failed" : "The application did not respond" };
  } catch (error) {
    if (error instanceof ClientError) return { failure: error.message };
    throw error;
  }
}

async function send(
  { discord, channel, people }: Scene,
  user: User,
  action: Action,
): Promise<Answer | undefined> {
  const { client, messages, directory } = discord;
  if (action.type === "command") {
    const options = Object.entries(action.options).map(([name, value]) => [
      name,
      typeof value === "object" ? userWith(value.user, [...people, directory.bot]) : value,
    ]);
    return client.command(user, channel, { ...action, options: Object.fromEntries(options) });
  }

  const message = messages.visibleTo(user, channel).find(({ id }) => id === action.message);
  if (!message) throw new ClientError("That message is gone");
  if (action.type === "click") return client.click(user, message, action.customId);
  if (action.type === "select") return client.select(user, message, action.customId, action.values);
  if (!message.viewer) throw new ClientError("A public message cannot be dismissed");
  messages.dismiss(message);
  return undefined;
}

function userWith(id: string, users: readonly User[]): User {
  const user = users.find((it) => it.id === id);
  if (!user) throw new ClientError("There is no such person here");
  return user;
}
