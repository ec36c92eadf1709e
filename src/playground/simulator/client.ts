import { setTimeout as sleep } from "node:timers/promises";
import { ComponentType, InteractionType } from "discord-api-types/v10";
import { commandData, resolve } from "./command-input.ts";
import type { CommandInput } from "./command-input.ts";
import { ownersFor } from "./commands.ts";
import type { Commands } from "./commands.ts";
import { buttonsOf, selectsOf, userSelectsOf } from "./components.ts";
import { isLockedOut, isPresent } from "./directory.ts";
import { ClientError } from "./errors.ts";
import type { Answer, Interactions } from "./interactions.ts";
import { canSee } from "./messages.ts";
import type { Messages } from "./messages.ts";
import type { Channel, Message, User } from "./model.ts";

/** What people can do in Discord's app. Each method throws `ClientError` where the app would refuse. */
export class Client {
  readonly #commands: Commands;
  readonly #interactions: Interactions;
  readonly #messages: Messages;

  constructor(commands: Commands, interactions: Interactions, messages: Messages) {
    this.#messages = messages;
    this.#commands = commands;
    this.#interactions = interactions;
  }

  /** Runs a command, or asks for suggestions if the input has a focused option. */
  command(user: User, channel: Channel, input: CommandInput): Promise<Answer> {
    if (!isPresent(user, channel)) throw new ClientError(`${user.displayName} is not in that channel`);
    if (channel.kind === "forum") throw new ClientError("Commands run in a forum's posts, which are threads");
    if (channel.archived || channel.locked) throw new ClientError("Commands do not run in a closed thread");
    const data = commandData(this.#commands.offered(user, channel), input, user, channel.guild);
    const type =
      input.focused === undefined
        ? InteractionType.ApplicationCommand
        : InteractionType.ApplicationCommandAutocomplete;
    return this.#interactions.send(
      { type, user, owners: ownersFor(user, channel), name: input.name },
      channel,
      data,
    );
  }

  chat(user: User, channel: Channel, text: string): Message {
    if (!isPresent(user, channel)) throw new ClientError(`${user.displayName} is not in that channel`);
    if (channel.locked) throw new ClientError("This thread is locked");
    if (!text.trim() || text.length > 2000) throw new ClientError("A message takes 1 to 2000 characters");
    return this.#messages.chat(channel, user, text.trim());
  }

  /** A press that takes `lagMs` to reach Discord is sent even if the message has changed meanwhile. */
  click(user: User, message: Message, customId: string, lagMs = 0): Promise<Answer> {
    const buttons = buttonsOf(current(user, message));
    usable(buttons.find((button) => "custom_id" in button && button.custom_id === customId));
    if (lagMs > 0) return sleep(lagMs).then(() => this.forge(user, message, customId));
    return this.forge(user, message, customId);
  }

  select(user: User, message: Message, customId: string, values: readonly string[]): Promise<Answer> {
    const select = usable(selectsOf(current(user, message)).find((it) => it.custom_id === customId));
    const { options, min_values: min = 1, max_values: max = 1 } = select;
    const picked = options.filter((option) => values.includes(option.value));
    if (picked.length !== values.length || picked.length < min || picked.length > max) {
      throw new ClientError(`Pick ${min} to ${max} of the select's own options`);
    }
    if (options.every((option) => picked.includes(option) === (option.default ?? false))) {
      throw new ClientError("Picking what is already selected sends nothing");
    }
    return this.forge(user, message, customId, values);
  }

  /** Picks people in a user select. */
  pick(user: User, message: Message, customId: string, people: readonly User[]): Promise<Answer> {
    const select = usable(userSelectsOf(current(user, message)).find((it) => it.custom_id === customId));
    const { min_values: min = 1, max_values: max = 1 } = select;
    if (people.length < min || people.length > max) throw new ClientError(`Pick ${min} to ${max} people`);
    return this.#use(user, message, customId, {
      component_type: ComponentType.UserSelect,
      values: people.map(({ id }) => id),
      resolved: resolve(people, user, message.channel.guild),
    });
  }

  /** Sends any custom id from a message, as a lagging or tampered app could. With values it is a select. */
  forge(user: User, message: Message, customId: string, values?: readonly string[]): Promise<Answer> {
    const type = values ? ComponentType.StringSelect : ComponentType.Button;
    return this.#use(user, message, customId, { component_type: type, values });
  }

  #use(user: User, message: Message, customId: string, fields: object): Promise<Answer> {
    const { channel } = message;
    // Whoever clicks a user-installed app's message acts under the installation that made it.
    const owners = { ...message.origin?.owners, ...ownersFor(user, channel) };
    const data = { ...fields, custom_id: customId };
    const action = { type: InteractionType.MessageComponent, user, owners, name: customId };
    return this.#interactions.send(action, channel, data, channel.messages.get(message.id) ?? message);
  }
}

function current(user: User, { channel, id }: Message): Message {
  const message = channel.messages.get(id);
  if (!message || !canSee(user, message))
    throw new ClientError(`${user.displayName} cannot see that message`);
  if (isLockedOut(user, channel)) throw new ClientError("Controls are disabled in a locked thread");
  return message;
}

function usable<T extends { readonly disabled?: boolean }>(control: T | undefined): T {
  if (!control) throw new ClientError("The message has no such control");
  if (control.disabled) throw new ClientError("That control is disabled");
  return control;
}
