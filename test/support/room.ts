import type { Channel } from "../../src/playground/simulator/model.ts";
import type { Simulator } from "../../src/playground/simulator/simulator.ts";
import { Screen } from "./screen.ts";

/** A channel, a thread or a DM: what everyone there sees, and what a moderator can do to it. */
export class Room {
  readonly channel: Channel;
  readonly #discord: Simulator;

  constructor(discord: Simulator, channel: Channel) {
    this.#discord = discord;
    this.channel = channel;
  }

  get id() {
    return this.channel.id;
  }

  /** The public messages, oldest first. */
  get messages() {
    return [...this.channel.messages.values()].filter(({ viewer }) => !viewer).map((it) => new Screen(it));
  }

  /** Who has been notified here, in order: a display name, or "everyone". */
  get pings() {
    const { messages, directory } = this.#discord;
    return messages.pings
      .filter(({ message }) => message.channel === this.channel)
      .map(({ target }) => directory.user(target)?.displayName ?? target);
  }

  thread(name = "thread") {
    return new Room(this.#discord, this.#discord.directory.addThread(this.channel, name));
  }

  deleteMessage(screen: Screen) {
    this.#discord.messages.delete(screen.message);
  }

  delete() {
    this.channel.deleted = true;
  }

  archive(archived = true) {
    this.channel.archived = archived;
  }

  /** Locks a thread, and archives it as Discord's app does. */
  lock(locked = true) {
    this.channel.locked = locked;
    this.archive(locked);
  }

  setBotPermissions(permissions: bigint) {
    this.channel.botPermissions = permissions;
  }
}
