import type { CommandInput } from "../../src/playground/simulator/command-input.ts";
import { buttonsOf } from "../../src/playground/simulator/components.ts";
import type { Answer } from "../../src/playground/simulator/interactions.ts";
import type { Channel, Message, User } from "../../src/playground/simulator/model.ts";
import { type Control, parseId } from "../../src/render/ids.ts";
import { addChannel, Crowd, forSeconds, mustBeServed } from "./crowd.ts";
import type { Plan } from "./plan.ts";
import { type Rig, startBot } from "./rig.ts";
import { CHANNEL_ID, GUILD_ID, nthPlayer, OPEN_CELL, STORED_SHOTS } from "./seed.ts";
import type { Workshop } from "./workshop.ts";

/** A prime, so that stepping by it meets every player before it meets one again. */
const STRIDE = 7919;

/** The players of a seeded database. They come one at a time, so the bot has none of them in its cache. */
export class Visitors {
  readonly #rig: Rig;
  readonly #count: number;
  readonly #channel: Channel;
  readonly #crowd: Crowd;
  #visits = 0;

  private constructor(rig: Rig, count: number) {
    const { directory } = rig.discord;
    this.#rig = rig;
    this.#count = count;
    this.#channel = directory.addChannel(directory.addGuild("Seeded", { id: GUILD_ID }), "games", {
      id: CHANNEL_ID,
    });
    this.#crowd = new Crowd(rig.discord, ["solo", "duel"]);
  }

  /** The bot is warmed up first, or the time that it takes to compile would hide the database's share. */
  static async arrive(workshop: Workshop, file: string, count: number, plan: Plan): Promise<Visitors> {
    const visitors = new Visitors(await startBot(workshop, file), count);
    const tables = [visitors.#crowd.addTable(), visitors.#crowd.addTable()];
    const regular = visitors.#next();
    for (const goesOn = forSeconds(plan.warmUpSeconds / 2); goesOn();) {
      for (const table of tables) mustBeServed(await table.tap());
      for (const card of ["stats", "leaderboard"]) await visitors.#run(regular, card);
    }
    return visitors;
  }

  async timeShot(): Promise<number> {
    const { message, ms } = await this.#run(this.#next(), "fire", { cell: OPEN_CELL });
    const press = parseId(buttonOf(message, "aim"));
    if (press?.action !== "aim" || press.args.turn <= 2 * STORED_SHOTS + 1)
      throw new Error("The shot was refused");
    return ms;
  }

  async timeCard(subcommand: "stats" | "leaderboard"): Promise<number> {
    return (await this.#run(this.#next(), subcommand)).ms;
  }

  /** Two rated players fire a shot each, and one resigns. Only that last tap is timed. */
  async timeDuelEnding(): Promise<number> {
    const players = [this.#next(), this.#next()] as const;
    const { client } = this.#rig.discord;
    const channel = addChannel(this.#rig.discord, this.#channel.guild!);
    const table = this.#crowd.seat(channel, () => [...players]);
    for (let shots = 0; shots < 2;) {
      const tap = await table.tap();
      mustBeServed(tap);
      if (tap.action === "fire") shots++;
    }
    const question = (await timed(() => client.command(players[0], channel, { name: "battleship resign" })))
      .message;
    const tap = await table.press(players[0], question, buttonOf(question, "surrender"));
    mustBeServed(tap);
    return tap.ms;
  }

  get startUpMs(): number {
    return this.#rig.startUpMs;
  }

  leave(): Promise<void> {
    return this.#rig.close();
  }

  #next(): User {
    const { id, name } = nthPlayer((this.#visits++ * STRIDE) % this.#count);
    return this.#rig.discord.directory.addUser(name, { id });
  }

  #run(user: User, subcommand: string, options?: CommandInput["options"]): ReturnType<typeof timed> {
    const input = { name: `battleship ${subcommand}`, options };
    return timed(() => this.#rig.discord.client.command(user, this.#channel, input));
  }
}

async function timed(send: () => Promise<Answer>): Promise<{ message: Message; ms: number }> {
  const sentAt = performance.now();
  const answer = await send();
  const ms = performance.now() - sentAt;
  if (!("message" in answer) || buttonsOf(answer.message).length === 0)
    throw new Error("The bot gave a notice, or nothing, in place of a screen");
  return { message: answer.message, ms };
}

function buttonOf(message: Message, action: Control): string {
  const ids = buttonsOf(message).flatMap((button) => ("custom_id" in button ? button.custom_id : []));
  const id = ids.find((each) => parseId(each)?.action === action);
  if (!id) throw new Error(`The screen has no button to ${action}`);
  return id;
}
