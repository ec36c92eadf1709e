import { setImmediate, setTimeout } from "node:timers/promises";

interface Waiter<Job, Result> {
  readonly job: Job;
  readonly resolve: (result: Result | Promise<Result>) => void;
  readonly reject: (error: unknown) => void;
}

type Run<Job, Result> = (jobs: Job[]) => Promise<(Result | Promise<Result>)[]>;

/** Runs one batch at a time, in order. Jobs that arrive meanwhile make up the next, so load sets the size. */
export class Batcher<Job, Result> {
  readonly #run: Run<Job, Result>;
  readonly #spacingMs: number;
  readonly #waiting: Waiter<Job, Result>[] = [];
  #draining: Promise<void> | undefined;
  #nextAt = 0;

  /**
   * `run` gives one result for each job. If it rejects, so does every job of that batch. While jobs come in
   * company, batches start `spacingMs` apart, so that more of them share each. A lone job delays no other.
   */
  constructor(run: Run<Job, Result>, spacingMs = 0) {
    this.#run = run;
    this.#spacingMs = spacingMs;
  }

  add(job: Job): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ job, resolve, reject });
      this.#draining ??= this.#drain();
    });
  }

  async idle(): Promise<void> {
    await this.#draining;
  }

  async #drain(): Promise<void> {
    while (this.#waiting.length > 0) {
      const wait = this.#nextAt - performance.now();
      // At the least, the rest of this turn of the event loop may join in.
      await (wait >= 1 ? setTimeout(wait) : setImmediate());
      const batch = this.#waiting.splice(0);
      this.#nextAt = batch.length > 1 ? performance.now() + this.#spacingMs : 0;
      try {
        const results = await this.#run(batch.map(({ job }) => job));
        results.forEach((result, index) => batch[index]?.resolve(result));
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    this.#draining = undefined;
  }
}
