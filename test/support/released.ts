import { copyFile, readFile } from "node:fs/promises";
import { join } from "node:path";
import { ComponentType, MessageFlags } from "discord-api-types/v10";
import type { Database } from "../../src/store/database.ts";
import { openDatabase } from "../../src/store/open.ts";
import type { Keepsake, Server } from "../fixtures/keepsake.ts";
import { scratchFolder } from "./folders.ts";
import { Person } from "./person.ts";
import { Room } from "./room.ts";
import { Screen } from "./screen.ts";
import { MINUTE, startWorld } from "./world.ts";

/** Today's bot on a copy of a released database, in the channel as that release left it. */
export async function upgradeFrom(
  format: number,
  downtimeMs = 0,
  edit?: (database: Database, keepsake: Keepsake) => Promise<unknown>,
) {
  const fixture = (ending: string) => new URL(`../fixtures/format-${format}.${ending}`, import.meta.url);
  const keepsake: Keepsake = JSON.parse(await readFile(fixture("json"), "utf8"));
  const path = join(scratchFolder(), "released.sqlite");
  const world = await startWorld({
    databaseUrl: `sqlite://${path}`,
    simulator: { answerWithinMs: MINUTE },
    tuning: { channelEdits: { limit: 1000, interval: 1 } },
  });
  const { discord } = world;
  const { directory, clock } = discord;

  // The bot must not meet the fixture before the clock is set.
  await world.stop();
  await copyFile(fixture("sqlite"), path);
  if (edit) {
    const database = await openDatabase(world.databaseUrl);
    await edit(database, keepsake).finally(() => database.close());
  }
  clock.advance(keepsake.now + downtimeMs - clock.now());

  const people = new Map<string, Person>();
  const person = (name: string) => people.get(name) ?? missing(`a player called ${name}`);
  const screens = new Map<string, Screen>();
  const controls = new Map<string, Record<string, string>>();

  function restore(server: Server) {
    const guild = directory.addGuild("Harbour", { id: server.guildId });
    const room = new Room(discord, directory.addChannel(guild, "general", { id: server.channelId }));
    for (const [name, id] of Object.entries(server.people))
      people.set(name, new Person(discord, directory.addUser(name, { id }), room, world.idle));

    for (const [name, { id, viewer, threadId, ...posted }] of Object.entries(server.messages)) {
      const channel = threadId
        ? (directory.channel(threadId) ?? directory.addThread(room.channel, "duel", { id: threadId }))
        : room.channel;
      const components = [
        { type: ComponentType.TextDisplay, content: "Posted by an earlier release" } as const,
      ];
      const body = { flags: MessageFlags.IsComponentsV2, components };
      const draft = discord.messages.post(channel, body, undefined, viewer ? person(viewer).user : undefined);
      discord.messages.delete(draft);
      const message = { ...draft, id };
      channel.messages.set(id, message);
      screens.set(name, new Screen(message));
      controls.set(name, posted.controls);
    }
    return room;
  }
  const room = restore(keepsake);
  for (const server of [keepsake.organised, keepsake.unattended]) if (server) restore(server);
  const old = (name: string) => screens.get(name) ?? missing(`a message called ${name}`);

  /** Sends the id that this control had on that message. With values it is a select. */
  function press(name: string, label: string, message: string, values?: string[]) {
    const customId = controls.get(message)?.[label] ?? missing(`${label} on the ${message}`);
    const there = person(name).in(new Room(discord, old(message).message.channel));
    return there.forge(customId, old(message), values);
  }

  await world.start();
  return { world, keepsake, room, person, old, press };
}

function missing(what: string): never {
  throw new Error(`The fixture lacks ${what}`);
}
