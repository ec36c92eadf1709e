import { LRUCache } from "lru-cache";
import { MINUTE } from "../game/terms.ts";

/** At most `uses` in any `window` milliseconds, for each key. */
class Allowance {
  readonly #uses: number;
  readonly #window: number;
  readonly #times = new LRUCache<string, number[]>({ max: 5000 });

  constructor(uses: number, window: number) {
    this.#uses = uses;
    this.#window = window;
  }

  /** Spends one use, or else tells when the next comes free. */
  spend(key: string, now: number): { retryAt: number } | undefined {
    const recent = (this.#times.get(key) ?? []).filter((time) => time > now - this.#window);
    if (recent.length >= this.#uses) return { retryAt: Math.min(...recent) + this.#window };
    this.#times.set(key, [...recent, now]);
    return undefined;
  }

  restore(key: string): void {
    this.#times.delete(key);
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
