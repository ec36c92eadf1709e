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

  /** Spends one use, or else refuses and tells when the next will be free. */
  spend(key: string, now: number): Refusal | undefined {
    const recent = (this.#times.get(key) ?? []).filter((time) => time > now - this.#window);
    if (recent.length >= this.#uses) return { why: "too-fast", retryAt: Math.min(...recent) + this.#window };
    this.#times.set(key, [...recent, now]);
    return undefined;
  }

  /**
   * Holds a use while `attempt` runs, so that a burst cannot slip through, and gives it back unless the result
   * `counts`. If none is free, `attempt` gets the refusal.
   */
  async spendIf<T>(
    key: string,
    now: number,
    attempt: (limit: Refusal | undefined) => Promise<T>,
    counts: (result: T) => boolean,
  ): Promise<T> {
    const limit = this.spend(key, now);
    let isCounted = false;
    try {
      const result = await attempt(limit);
      isCounted = counts(result);
      return result;
    } finally {
      if (!limit && !isCounted) this.#times.get(key)?.pop();
    }
  }

  restore(key: string): void {
    this.#times.delete(key);
  }
}

/** What keeps a channel free of spam. Memory is enough, since one process serves all of a server. */
export class Limits {
  /** For each player who opens a challenge, a party or a tournament. */
  readonly challenges = new Allowance(5, MINUTE);
  /** For each invitee in each server, whoever challenges them. */
  readonly pings = new Allowance(1, 10 * MINUTE);
  /** For each player, and each thing that they share. */
  readonly shares = new Allowance(1, MINUTE);
}
