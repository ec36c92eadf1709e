import type { OptionValue } from "../../src/playground/simulator/command-input.ts";
import { userSelectsOf } from "../../src/playground/simulator/components.ts";
import { isPresent, listedMember } from "../../src/playground/simulator/directory.ts";
import type { Answer } from "../../src/playground/simulator/interactions.ts";
import { placeOf } from "../../src/playground/simulator/links.ts";
import type { User } from "../../src/playground/simulator/model.ts";
import type { Simulator } from "../../src/playground/simulator/simulator.ts";
import { Room } from "./room.ts";
import { Screen } from "./screen.ts";

type Options = Readonly<Record<string, OptionValue | Person | Room>>;

/**
 * Someone in a room. An action resolves to the message that answered it, once the bot has settled. It rejects if
 * Discord's app would not allow it, or if the bot does not answer.
 */
export class Person {
  readonly user: User;
  readonly room: Room;
  readonly #discord: Simulator;
  readonly #settle: () => Promise<void>;

  constructor(discord: Simulator, user: User, room: Room, settle: () => Promise<void>) {
    this.#discord = discord;
    this.user = user;
    this.room = room;
    this.#settle = settle;
  }

  get id() {
    return this.user.id;
  }

  get name() {
    return this.user.displayName;
  }

  /** Their membership of the room's guild, whose `nick`, `permissions` and `roles` can be changed. */
  get member() {
    const { guild } = this.room.channel;
    if (!guild) throw new Error("A DM has no members");
    return listedMember(guild, this.user);
  }

  /** The same person in another room. */
  in(room: Room) {
    return new Person(this.#discord, this.user, room, this.#settle);
  }

  /** The same person, whose actions resolve at the first answer and do not wait for the bot to settle. */
  get hasty() {
    return new Person(this.#discord, this.user, this.room, async () => {});
  }

  /** The bot's messages that they see in the room, oldest first. */
  get messages() {
    return this.#discord.messages
      .visibleTo(this.user, this.room.channel)
      .filter(({ author }) => !author)
      .map((it) => new Screen(it));
  }

  /** Their newest ephemeral message. */
  get screen() {
    const screen = this.messages.findLast(({ ephemeral }) => ephemeral);
    if (!screen) throw new Error(`${this.name} has no ephemeral message`);
    return screen;
  }

  /** How often they have been notified, in any room. */
  get pings() {
    return this.notifications.length;
  }

  /** The text of each notification that they have had, in any room. */
  get notifications() {
    const { pings } = this.#discord.messages;
    return pings.filter(({ target }) => [this.id, "everyone"].includes(target)).map(({ text }) => text);
  }

  /** The name of the bot's command can be left out, if it has only one: "create" for "poll create". */
  async run(name: string, options: Options = {}) {
    return this.#shown(await this.#command(name, options));
  }

  /** Runs a user command from someone's Apps menu. */
  async runOn(target: Person, name: string) {
    const input = { name, target: target.user };
    return this.#shown(await this.#discord.client.command(this.user, this.room.channel, input));
  }

  /** The suggestions for the last of the options. */
  async suggest(name: string, options: Options) {
    const answer = await this.#command(name, options, Object.keys(options).at(-1));
    await this.#settle();
    if (answer.type !== "suggestions") throw new Error("Loading options failed");
    return answer.choices;
  }

  /** Presses a button on the given message as it is now, or else on the newest one that has it. */
  async click(label: string, on?: Screen) {
    const screen = this.#find(`button "${label}"`, on, (it) =>
      it.controls.some((button) => button.label === label),
    );
    return this.#shown(
      await this.#discord.client.click(this.user, screen.message, customIdOf(label, screen)),
    );
  }

  /** Picks the option with this label or value. */
  async select(choice: string, on?: Screen) {
    const picks = (screen: Screen) =>
      screen.selects.flatMap(({ custom_id: customId, options }) =>
        options
          .filter((it) => [it.label, it.value].includes(choice))
          .map(({ value }) => ({ customId, value })),
      );
    const screen = this.#find(`option "${choice}"`, on, (it) => picks(it).length > 0);
    const { customId, value } = picks(screen)[0]!;
    return this.#shown(await this.#discord.client.select(this.user, screen.message, customId, [value]));
  }

  /** Picks someone in a user select. */
  async pick(person: Person | User, on?: Screen) {
    const { message } = this.#find("user select", on, (it) => userSelectsOf(it.message).length > 0);
    const customId = userSelectsOf(message)[0]!.custom_id;
    const picked = person instanceof Person ? person.user : person;
    return this.#shown(await this.#discord.client.pick(this.user, message, customId, [picked]));
  }

  /** Presses a button as it was on an old snapshot, like a double tap or a second device that lags. */
  async replay(label: string, snapshot: Screen) {
    return this.forge(customIdOf(label, snapshot), snapshot);
  }

  /** Sends any custom id from any message, even one that they cannot see. With values it is a select. */
  async forge(customId: string, on: Screen, values?: readonly string[]) {
    return this.#shown(await this.#discord.client.forge(this.user, on.message, customId, values));
  }

  /** Follows the link or link button with this label, to a room and perhaps a message in it. */
  follow(label: string, on?: Screen) {
    const linkOn = ({ links }: Screen) => links.find((it) => it.label === label);
    const { url } = linkOn(this.#find(`link "${label}"`, on, (it) => linkOn(it) !== undefined))!;
    const place = placeOf(url);
    const channel = place && this.#discord.directory.channel(place.channelId);
    if (!channel || place.guildId !== (channel.guild?.id ?? "@me"))
      throw new Error(`${url} leads to no channel`);
    if (!isPresent(this.user, channel)) throw new Error(`${this.name} has no access to ${url}`);
    const room = new Room(this.#discord, channel);
    const screen = room.transcript.find(({ id }) => id === place.messageId);
    if (place.messageId && !screen) throw new Error(`${url} leads to no message`);
    return { room, screen };
  }

  dismiss(screen = this.screen) {
    this.#discord.messages.dismiss(screen.message);
  }

  #command(name: string, options: Options, focused?: string) {
    const { channel } = this.room;
    const offered = this.#discord.commands.offered(this.user, channel);
    const roots = [...new Set(offered.filter(({ type }) => type === 1).map((it) => it.name))];
    const isShort = roots.length === 1 && name.split(" ")[0] !== roots[0];
    const values = Object.entries(options).map(([key, it]) => [
      key,
      it instanceof Person ? it.user : it instanceof Room ? it.channel : it,
    ]);
    return this.#discord.client.command(this.user, channel, {
      name: isShort ? `${roots[0]} ${name}` : name,
      options: Object.fromEntries(values),
      focused,
    });
  }

  #find(wanted: string, on: Screen | undefined, has: (screen: Screen) => boolean) {
    const screens = this.messages.filter(({ id }) => id === (on?.id ?? id));
    const screen = screens.findLast(has);
    if (!screen) throw new Error(`${this.name} sees no ${wanted} in:\n\n${screens.slice(-3).join("\n\n")}`);
    return screen;
  }

  async #shown(answer: Answer) {
    await this.#settle();
    if (!("message" in answer)) throw new Error("The application did not respond");
    const screen = new Screen(answer.message);
    return screen.current ?? screen;
  }
}

function customIdOf(label: string, screen: Screen) {
  const button = screen.controls.find((it) => it.label === label);
  if (!button) throw new Error(`There is no button "${label}" on:\n\n${screen.toString()}`);
  if (!button.customId) throw new Error(`"${label}" is a link: follow it`);
  return button.customId;
}
