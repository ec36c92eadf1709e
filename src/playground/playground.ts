import { createServer } from "node:http";
import { PermissionFlagsBits as Can } from "discord-api-types/v10";
import { PageServer } from "./page-server.ts";
import type { Scene } from "./scene.ts";
import { listedMember } from "./simulator/directory.ts";
import { closeServer, listenOnLoopback } from "./simulator/loopback.ts";
import { startSimulator } from "./simulator/simulator.ts";

export interface PlaygroundOptions {
  /** For the page. By default it is 4000, or a free one if that is taken. */
  readonly port?: number | undefined;
  readonly botName?: string;
  /** How long a pressed button waits for its answer, besides the time that the bot takes. 300 by default. */
  readonly roundTripMs?: number;
}

export interface Playground {
  /** Where to point a browser. */
  readonly url: string;
  /** Where to point the bot, and what it logs in with. */
  readonly apiUrl: string;
  readonly token: string;
  close(): Promise<void>;
}

/** Starts the simulator and a page that shows one of its servers. The caller then logs a bot in. */
export async function startPlayground(options: PlaygroundOptions = {}): Promise<Playground> {
  const { port, botName = "Battleship", roundTripMs = 300 } = options;
  const server = createServer();
  const host = await listenOnLoopback(server, port ?? 4000).catch((error: NodeJS.ErrnoException) => {
    if (port !== undefined || error.code !== "EADDRINUSE") throw error;
    return listenOnLoopback(server, 0);
  });

  const scene = await setScene(botName, roundTripMs);
  const page = new PageServer(scene);
  server.on("request", (request, response) => void page.serve(request, response));

  const { discord } = scene;
  return {
    url: `http://${host}`,
    apiUrl: discord.apiUrl,
    token: discord.token,
    async close() {
      await Promise.all([closeServer(server), discord.close()]);
    },
  };
}

async function setScene(botName: string, roundTripMs: number): Promise<Scene> {
  const discord = await startSimulator({ botName, history: false });
  const { directory } = discord;
  const guild = directory.addGuild("Playground");
  const players = [directory.addUser("Ada"), directory.addUser("Ben")];
  const moderator = directory.addUser("Cleo");
  directory.addRole(guild, "Champion");
  const own = directory.addRole(guild, botName, { permissions: Can.ManageRoles, managed: true });
  const staff = directory.addRole(guild, "Staff", {
    permissions: Can.ManageMessages | Can.ManageGuild | Can.ManageRoles,
  });
  listedMember(guild, directory.bot).roles.add(own);
  listedMember(guild, moderator).roles.add(staff);
  for (const name of ["general", "games"]) directory.addChannel(guild, name);
  return { discord, guild, people: [...players, moderator], roundTripMs };
}
