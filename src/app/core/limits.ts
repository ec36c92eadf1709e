import { LRUCache } from "lru-cache";
import type { Refusal } from "../../game/views/refusals.ts";
import { MINUTE } from "../../game/time.ts";

/** At most `uses` in any `window` milliseconds, for each key. */
class Allowance {
  readonly #uses: number;
  readonly #window: number;
  readonly #times = new LRUCache<string, number[]>({ max: 5000 });

  constructor(uses: number, window: number) {
    this.#uses = uses;
    this.#window = window;
  }

  /** Refuses when no use is free, and tells when the next will be. */
  check(key: string, now: number): Refusal | undefined {
    const recent = this.#recent(key, now);
    return recent.length < this.#uses
      ? undefined
      : { why: "too-fast", retryAt: Math.min(...recent) + this.#window };
  }

  /** Spends one use, or else refuses. */
  spend(key: string, now: number): Refusal | undefined {
    const limit = this.check(key, now);
    if (!limit) this.#times.set(key, [...this.#recent(key, now), now]);
    return limit;
  }

  /** Gives back the latest use, for something that came to nothing. */
  refund(key: string): void {
    this.#times.get(key)?.pop();
  }

  restore(key: string): void {
    this.#times.delete(key);
  }

  #recent(key: string, now: number): number[] {
    return (this.#times.get(key) ?? []).filter((time) => time > now - this.#window);
  }
}

/** What keeps a channel free of spam. Memory is enough, since one process serves all of a server. */
export class Limits {
  /** For each challenger. */
  readonly challenges = new Allowance(5, MINUTE);
  /** For each invitee in each server, whoever challenges them. */
  readonly pings = new Allowance(1, 10 * MINUTE);
  /** For each player, and each thing that they share. */
  readonly shares = new Allowance(1, MINUTE);
}
