import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { PermissionFlagsBits } from "discord-api-types/v10";
import { Tasks } from "../../src/discord/tasks.ts";
import type { CommandInput } from "../../src/playground/simulator/command-input.ts";
import { BOT_PERMISSIONS } from "../../src/playground/simulator/directory.ts";
import type { Channel, Guild } from "../../src/playground/simulator/model.ts";
import type { Simulator } from "../../src/playground/simulator/simulator.ts";
import { type Cast, type Mode, Table, type Tap } from "./table.ts";

const MAX_BURST = 4;
const TABLES_IN_A_SERVER = 5;

export type OnTap = (tap: Tap) => void;

/** For the measures that mean nothing unless every tap was served. */
export function mustBeServed({ action, outcome }: Tap): void {
  if (outcome !== "served")
    throw new Error(`A tap (${action}) was ${outcome}. Is the machine busy with other work?`);
}

/** Without Attach Files, even an ending goes out in emoji. */
export function addChannel({ directory }: Simulator, guild: Guild, hasPictures = false): Channel {
  const botPermissions = hasPictures ? BOT_PERMISSIONS : BOT_PERMISSIONS & ~PermissionFlagsBits.AttachFiles;
  return directory.addChannel(guild, "games", { botPermissions });
}

/** The people who play. Their games carry on from one run to the next. */
export class Crowd {
  readonly #discord: Simulator;
  readonly #modes: readonly Mode[];
  readonly #atOnce: number;
  readonly #tables = new Map<Channel, Table>();
  /** The table that has rested longest comes first. */
  readonly #free = new Set<Table>();
  readonly #failures: unknown[] = [];
  readonly #tasks = new Tasks((error) => this.#failures.push(error));
  #guild: Guild | undefined;

  /** The tables take the `modes` in turn. */
  constructor(discord: Simulator, modes: readonly Mode[], atOnce = 1) {
    this.#discord = discord;
    this.#modes = modes;
    this.#atOnce = atOnce;
    // A full run seats one crowd after another.
    discord.messages.setMaxListeners(0);
    discord.messages.on("change", (message) => this.#tables.get(message.channel)?.see(message));
  }

  addTable(hasPictures = false): Table {
    const { directory } = this.#discord;
    const { size } = this.#tables;
    if (!this.#guild || size % TABLES_IN_A_SERVER === 0) this.#guild = directory.addGuild("Harbour");
    const isDuel = this.#modes[size % this.#modes.length] === "duel";
    // Every game has new players, so that nothing that the bot keeps for a player can hide in a small cast.
    return this.seat(addChannel(this.#discord, this.#guild, hasPictures), () =>
      isDuel ? [directory.addUser("Ada"), directory.addUser("Ben")] : [directory.addUser("Ada")],
    );
  }

  seat(channel: Channel, cast: Cast, terms?: CommandInput["options"]): Table {
    const table = new Table(this.#discord, channel, cast, terms);
    this.#tables.set(channel, table);
    this.#free.add(table);
    return table;
  }

  /** One player, who plays one classic solo game after another. */
  async seatOnTheme(channel: Channel, theme: string): Promise<void> {
    const player = this.#discord.directory.addUser("Ada");
    await this.#discord.client.command(player, channel, { name: "battleship settings", options: { theme } });
    this.seat(channel, () => [player], { rules: "classic" });
  }

  /** `atOnce` games, each tapping again as soon as its screens have changed. */
  async flatOut(goesOn: () => boolean, onTap: OnTap): Promise<void> {
    while (this.#tables.size < this.#atOnce) this.addTable();
    const tables = [...this.#tables.values()].slice(0, this.#atOnce);
    await Promise.all(
      tables.map(async (table) => {
        while (goesOn()) onTap(await table.tap());
      }),
    );
  }

  /** Adds tables, `atOnce` at a time, and plays each as far as its first shot. */
  async grow(count: number): Promise<void> {
    const open = async (): Promise<void> => {
      while (this.#tables.size < count) {
        const table = this.addTable();
        for (let tap = await table.tap(); tap.action !== "fire"; tap = await table.tap()) mustBeServed(tap);
      }
    };
    await Promise.all(Array.from({ length: this.#atOnce }, open));
  }

  /**
   * Taps at a steady rate whether or not the bot keeps up: when every table is waiting, new players sit down.
   * It resolves at the last tap, when some answers are still to come.
   */
  async atRate(perSecond: number, seconds: number, onTap: OnTap): Promise<void> {
    const began = performance.now();
    let taps = 0;
    for (let elapsed = 0; elapsed < seconds; elapsed = (performance.now() - began) / 1000) {
      // In small bursts, since Node.js accepts only one new connection in each turn of its event loop.
      for (const due = Math.min(elapsed * perSecond, taps + MAX_BURST); taps < due; taps++) {
        if (this.#free.size === 0) this.addTable();
        const [table] = this.#free;
        this.#free.delete(table!);
        this.#tasks.start(
          table!
            .tap()
            .then(onTap)
            .then(() => this.#free.add(table!)),
        );
      }
      await (taps < elapsed * perSecond ? setImmediate() : sleep(1));
    }
  }

  /** Waits for the answers that `atRate` left outstanding. */
  async settle(): Promise<void> {
    await this.#tasks.idle();
    if (this.#failures.length > 0) throw this.#failures[0];
  }
}

export function forSeconds(seconds: number): () => boolean {
  const end = performance.now() + seconds * 1000;
  return () => performance.now() < end;
}
