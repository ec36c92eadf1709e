import { randomBytes } from "node:crypto";
import { createServer } from "node:http";
import type { IncomingMessage } from "node:http";
import { WebSocketServer } from "ws";
import { Client } from "./client.ts";
import { Clock } from "./clock.ts";
import { Commands } from "./commands.ts";
import { Directory } from "./directory.ts";
import type { Report, Violation } from "./errors.ts";
import type { Faults } from "./faults.ts";
import { Gateway } from "./gateway.ts";
import type { GatewayOptions } from "./gateway.ts";
import { Interactions } from "./interactions.ts";
import { closeServer, isFromProgram, listenOnLoopback } from "./loopback.ts";
import { Messages } from "./messages.ts";
import { Rest } from "./rest.ts";
import type { RestOptions } from "./rest.ts";
import type { State } from "./route.ts";

const KEPT_VIOLATIONS = 1000;

export interface SimulatorOptions extends GatewayOptions {
  /** A free one by default. */
  readonly port?: number;
  /** A random one by default. */
  readonly token?: string;
  readonly botName?: string;
  /** Real time by default. A constant makes a clock that moves only when it is advanced. */
  readonly now?: () => number;
  /** Whether to enforce rate limits, which cost real time. Off by default. */
  readonly rateLimits?: boolean;
  /** Real time that every HTTP call takes, half on its way in and half on its way back. None by default. */
  readonly latencyMs?: number;
  /** Whether to check messages against Discord's limits. On by default. */
  readonly checks?: boolean;
  /** Whether to keep every request and ping. On by default. */
  readonly history?: boolean;
  /** Discord's three seconds, by default. */
  readonly answerWithinMs?: number;
  /** A further check on each request. What it returns is recorded as violations. */
  readonly validate?: RestOptions["validate"];
}

export interface Simulator extends Omit<State, "report">, Pick<Rest, "log" | "calls"> {
  /** The value for discord.js's `rest.api`. */
  readonly apiUrl: string;
  readonly token: string;
  readonly client: Client;
  readonly faults: Faults;
  readonly violations: Violation[];
  close(): Promise<void>;
}

/** Starts a stand-in for Discord on loopback, to which an unmodified discord.js client can log in. */
export async function startSimulator(options: SimulatorOptions = {}): Promise<Simulator> {
  const {
    port = 0,
    rateLimits = false,
    latencyMs = 0,
    checks = true,
    history = true,
    answerWithinMs = 3000,
    validate,
  } = options;
  const server = createServer({ keepAliveTimeout: 60_000 });
  const host = await listenOnLoopback(server, port);

  const violations: Violation[] = [];
  const report: Report = (kind, detail) => {
    if (violations.length < KEPT_VIOLATIONS) violations.push({ kind, detail });
  };
  const clock = new Clock(options.now);
  const directory = new Directory();
  const { bot } = directory;
  bot.displayName = options.botName ?? bot.displayName;
  const token = options.token ?? newToken(bot.id);
  const gateway = new Gateway(`ws://${host}`, token, directory, options);
  const commands = new Commands(bot, clock, report);
  const messages = new Messages({ clock, directory, report, checks, history });
  const interactions = new Interactions({ bot, clock, gateway, report, answerWithinMs });
  const state = { clock, directory, gateway, commands, messages, interactions };
  const rest = new Rest({ ...state, report }, { history, rateLimits, latencyMs, validate });

  const sockets = new WebSocketServer({
    server,
    maxPayload: 4096,
    verifyClient: ({ req }: { req: IncomingMessage }) => isFromProgram(req),
  });
  sockets.on("connection", (socket) => gateway.accept(socket));
  server.on("request", (request, response) => void rest.serve(request, response));

  return {
    ...state,
    apiUrl: `http://${host}/api`,
    token,
    client: new Client(commands, interactions, messages),
    faults: rest.faults,
    log: rest.log,
    calls: rest.calls,
    violations,
    async close() {
      interactions.abandon();
      for (const socket of sockets.clients) socket.terminate();
      sockets.close();
      await closeServer(server);
    },
  };
}

/** In the three parts of a real token, the first of which encodes the bot's id. */
function newToken(botId: string): string {
  return [Buffer.from(botId), randomBytes(4), randomBytes(28)]
    .map((part) => part.toString("base64url"))
    .join(".");
}
