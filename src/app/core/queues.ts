/** Runs the jobs that share a key one after another. An idle key takes no memory. */
export class Queues {
  readonly #tails = new Map<string, Promise<void>>();

  run<T>(key: string, job: () => Promise<T>): Promise<T> {
    const result = this.#tails.get(key)?.then(job) ?? job();
    const leave = (): void => {
      if (this.#tails.get(key) === tail) this.#tails.delete(key);
    };
    const tail = result.then(leave, leave);
    this.#tails.set(key, tail);
    return result;
  }

  /** Resolves at the key's next turn, which lasts until the result is called. */
  take(key: string): Promise<() => void> {
    return new Promise((taken) => void this.run(key, () => new Promise<void>(taken)));
  }
}
