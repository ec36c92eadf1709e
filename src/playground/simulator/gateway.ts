import { randomUUID } from "node:crypto";
import { GatewayCloseCodes as Close, GatewayOpcodes as Op } from "discord-api-types/v10";
import type { WebSocket } from "ws";
import { z } from "zod";
import type { Directory } from "./directory.ts";
import type { Guild } from "./model.ts";
import { userPayload } from "./payloads.ts";

const KEPT_FOR_REPLAY = 1000;

const packetSchema = z.discriminatedUnion("op", [
  z.object({ op: z.literal([Op.Heartbeat, Op.PresenceUpdate]) }),
  z.object({
    op: z.literal(Op.Identify),
    d: z.object({ token: z.string(), intents: z.int(), shard: z.tuple([z.int(), z.int()]).default([0, 1]) }),
  }),
  z.object({
    op: z.literal(Op.Resume),
    d: z.object({ token: z.string(), session_id: z.string(), seq: z.int() }),
  }),
]);

export interface GatewayOptions {
  /** How many shards may log in at once: 1 by default, so discord.js starts them five seconds apart. */
  readonly maxConcurrency?: number;
  /** Discord's 41.25 seconds by default. */
  readonly heartbeatMs?: number;
}

interface Session {
  readonly shard: readonly [id: number, count: number];
  /** The latest events, ending with number `sequence`. */
  readonly sent: string[];
  sequence: number;
  socket: WebSocket | undefined;
}

function shardOf(guild: Guild | undefined, count: number): number {
  return guild && count > 1 ? Number((BigInt(guild.id) >> 22n) % BigInt(count)) : 0;
}

/** The WebSocket side: a session for each shard, which outlives its socket so that it can be resumed. */
export class Gateway {
  readonly url: string;
  /** What the bot must log in with. */
  token: string;
  readonly maxConcurrency: number;
  readonly counts = { connections: 0, identifies: 0, resumes: 0, disconnects: 0 };
  /** What is left of the day's 1,000, until `resetsAt` in real time. Spending the last resets the token. */
  readonly logins = { remaining: 1000, resetsAt: 0 };
  readonly #sessions = new Map<string, Session>();
  readonly #directory: Directory;
  readonly #heartbeatMs: number;
  #isDown = false;

  constructor(url: string, token: string, directory: Directory, options: GatewayOptions = {}) {
    this.maxConcurrency = options.maxConcurrency ?? 1;
    this.#heartbeatMs = options.heartbeatMs ?? 41_250;
    this.url = url;
    this.token = token;
    this.#directory = directory;
  }

  accept(socket: WebSocket): void {
    this.counts.connections++;
    if (this.#isDown) return socket.terminate();
    socket.on("error", () => socket.terminate());
    socket.on("message", (data: Buffer) => this.#receive(socket, data));
    socket.on("close", (code) => this.#detach(socket, code === 1000 || code === 1001));
    socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: this.#heartbeatMs } }));
  }

  /** Sends an event to the guild's shard, or shard 0 for a DM. A dropped session gets it on resuming. */
  dispatch(guild: Guild | undefined, event: string, data: object): "sent" | "queued" | "offline" {
    let fate: "sent" | "queued" | "offline" = "offline";
    for (const session of this.#sessions.values()) {
      if (shardOf(guild, session.shard[1]) !== session.shard[0]) continue;
      send(session, event, data);
      if (fate !== "sent") fate = session.socket ? "sent" : "queued";
    }
    return fate;
  }

  /** As `GET /gateway/bot` gives it. */
  sessionStartLimit(): object {
    const left = Math.max(0, this.logins.resetsAt - Date.now());
    const remaining = left > 0 ? this.logins.remaining : 1000;
    return { total: 1000, remaining, reset_after: left, max_concurrency: this.maxConcurrency };
  }

  /** The shards that are connected now. */
  shards(): number[] {
    return [...this.#sessions.values()].filter(({ socket }) => socket).map(({ shard }) => shard[0]);
  }

  /** Cuts every connection: without a code as a failing network does, else with that close code. */
  drop(code?: number): void {
    for (const { socket } of this.#sessions.values()) {
      if (!socket) continue;
      this.#detach(socket, code !== undefined && code !== Close.UnknownError.valueOf());
      if (code === undefined) socket.terminate();
      else socket.close(code);
    }
  }

  /** Drops every connection, and each new one, until the function that it gives is called. */
  outage(): () => void {
    this.#isDown = true;
    this.drop();
    return () => (this.#isDown = false);
  }

  /**
   * Leaves each open socket open, but sends and reads nothing on it, as behind a dead router. The function that
   * it gives closes them, and the bot can then resume.
   */
  silence(): () => void {
    const sockets = [...this.#sessions.values()].flatMap(({ socket }) => socket ?? []);
    for (const socket of sockets) {
      socket.pause();
      this.#detach(socket, false);
    }
    return () => sockets.forEach((socket) => socket.terminate());
  }

  /** As when the host resets the token in the developer portal. */
  resetToken(): void {
    this.token = randomUUID();
    this.drop(Close.AuthenticationFailed);
  }

  #receive(socket: WebSocket, data: Buffer): void {
    const packet = readPacket(data);
    if (!packet) return socket.close(Close.DecodeError);
    if ("d" in packet && packet.d.token.replace(/^Bot /, "") !== this.token) {
      return socket.close(Close.AuthenticationFailed, "Authentication failed.");
    }
    if (packet.op === Op.Identify) this.#identify(socket, packet.d.shard);
    else if (packet.op === Op.Resume) this.#resume(socket, packet.d.session_id, packet.d.seq);
    else if (packet.op === Op.Heartbeat) socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
  }

  #identify(socket: WebSocket, shard: readonly [number, number]): void {
    const [id, count] = shard;
    if (id < 0 || id >= count) return socket.close(Close.InvalidShard, "Invalid shard.");
    if (Date.now() < this.logins.resetsAt && --this.logins.remaining <= 0) {
      this.resetToken();
      return socket.close(Close.AuthenticationFailed);
    }
    for (const [key, old] of this.#sessions)
      if (!old.socket && old.shard[0] === id) this.#sessions.delete(key);

    const sessionId = randomUUID();
    const session = { shard, sent: [], sequence: 0, socket };
    const { bot } = this.#directory;
    const guilds = this.#directory
      .guilds()
      .filter((guild) => guild.installed && shardOf(guild, count) === id);
    this.#sessions.set(sessionId, session);
    this.counts.identifies++;
    send(session, "READY", {
      v: 10,
      user: userPayload(bot),
      application: { id: bot.id, flags: 0 },
      guilds: guilds.map((guild) => ({ id: guild.id, unavailable: true })),
      session_id: sessionId,
      resume_gateway_url: this.url,
      shard,
    });
  }

  #resume(socket: WebSocket, sessionId: string, seen: number): void {
    const session = this.#sessions.get(sessionId);
    const missed = (session?.sequence ?? 0) - seen;
    if (!session || missed < 0 || missed > session.sent.length) {
      return socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
    }
    session.socket = socket;
    this.counts.resumes++;
    for (const packet of session.sent.slice(session.sent.length - missed)) socket.send(packet);
    send(session, "RESUMED", {});
  }

  #detach(socket: WebSocket, forGood: boolean): void {
    for (const [key, session] of this.#sessions) {
      if (session.socket !== socket) continue;
      session.socket = undefined;
      this.counts.disconnects++;
      if (forGood) this.#sessions.delete(key);
    }
  }
}

function send(session: Session, event: string, data: object): void {
  const packet = JSON.stringify({ op: Op.Dispatch, t: event, s: ++session.sequence, d: data });
  if (session.sent.push(packet) > KEPT_FOR_REPLAY) session.sent.shift();
  session.socket?.send(packet);
}

function readPacket(data: Buffer): z.output<typeof packetSchema> | undefined {
  try {
    return packetSchema.parse(JSON.parse(data.toString()));
  } catch {
    return undefined;
  }
}
