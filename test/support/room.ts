import type { Channel } from "../../src/playground/simulator/model.ts";
import type { Simulator } from "../../src/playground/simulator/simulator.ts";
import type { Person } from "./person.ts";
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

  /** The bot's public messages, oldest first. */
  get messages() {
    return this.transcript.filter(({ message }) => !message.author);
  }

  /** Every public message, with people's chat. */
  get transcript() {
    return [...this.channel.messages.values()].filter(({ viewer }) => !viewer).map((it) => new Screen(it));
  }

  /** Who has been notified here, in order: a display name, or "everyone". */
  get pings() {
    return this.notifications.map(({ to }) => to);
  }

  /** Each ping with the text that its notification showed. */
  get notifications() {
    const { messages, directory } = this.#discord;
    return messages.pings
      .filter(({ message }) => message.channel === this.channel)
      .map(({ target, text }) => ({ to: directory.user(target)?.displayName ?? target, text }));
  }

  /** Its threads, oldest first, whoever started them. */
  get threads() {
    const threads = this.#discord.directory.channels().filter(({ parent }) => parent === this.channel);
    return threads.map((it) => new Room(this.#discord, it));
  }

  thread(name = "thread") {
    return new Room(this.#discord, this.#discord.directory.addThread(this.channel, name));
  }

  /** The bot is not a member of it until `addBot`. */
  privateThread(name = "thread") {
    return new Room(
      this.#discord,
      this.#discord.directory.addThread(this.channel, name, { isPrivateThread: true }),
    );
  }

  /** As when someone mentions the bot in a private thread. */
  addBot() {
    this.channel.botJoined = true;
  }

  chat(person: Person, text: string) {
    return new Screen(this.#discord.client.chat(person.user, this.channel, text));
  }

  /** Takes View Channel from a member. */
  hideFrom(person: Person) {
    this.channel.hiddenFrom.add(person.user);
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
