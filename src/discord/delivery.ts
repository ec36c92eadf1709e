import type { DuelEvent } from "../sessions/events.ts";
import type { Actor } from "../sessions/sessions.ts";
import type { Voice } from "./api.ts";
import { Broadcast } from "./broadcast.ts";
import type { Services } from "./outlet.ts";

/** Discord's 15 minutes, less a margin for a request to arrive in. */
export const TOKEN_LIFE = 14.5 * 60_000;

// Long enough for a slow answer to land, and be corrected.
const KEEP_FINISHED = 10_000;

interface Entry {
  readonly broadcast: Broadcast;
  readonly channelId: string;
  usedAt: number;
}

/** Carries each saved change to the duel's other screens, after the action's own answer. */
export class Delivery {
  readonly #services: Services;
  readonly #entries = new Map<string, Entry>();
  readonly #held = new Map<Actor, Entry[]>();

  constructor(services: Services) {
    this.#services = services;
    services.sessions.events.on("duel", (event, cause) => this.#receive(event, cause));
  }

  broadcastOf(gameId: string, venue: Actor["venue"]): Broadcast {
    return this.#entryOf(gameId, venue).broadcast;
  }

  /** Lets through what this actor's action caused, now that it has been answered. */
  release(actor: Actor, voice: Voice | undefined): void {
    for (const { broadcast, channelId } of this.#held.get(actor) ?? []) {
      broadcast.release(channelId === actor.venue.channelId ? voice : undefined);
    }
    this.#held.delete(actor);
  }

  /** Tries again where Discord was down, and lets go of duels whose tokens are no more use. */
  tidy(): void {
    const now = this.#services.sessions.now();
    for (const [gameId, { broadcast, usedAt }] of this.#entries) {
      const { isBehind } = broadcast.outlet;
      if (isBehind) broadcast.flush();
      if (now - usedAt > (broadcast.isOver && !isBehind ? KEEP_FINISHED : TOKEN_LIFE))
        this.#entries.delete(gameId);
    }
  }

  #receive(event: DuelEvent, cause: Actor | undefined): void {
    const entry = this.#entryOf(event.gameId, event.venue);
    const { broadcast } = entry;
    if (event.kind === "reminder") return this.#services.tasks.start(broadcast.remind(event));
    broadcast.changed(event);
    if (!cause) return broadcast.flush();
    broadcast.hold();
    this.#held.set(cause, [...(this.#held.get(cause) ?? []), entry]);
  }

  #entryOf(gameId: string, venue: Actor["venue"]): Entry {
    const entry = this.#entries.get(gameId) ?? {
      broadcast: new Broadcast(this.#services, gameId, venue),
      channelId: venue.channelId,
      usedAt: 0,
    };
    entry.usedAt = this.#services.sessions.now();
    this.#entries.set(gameId, entry);
    return entry;
  }
}
