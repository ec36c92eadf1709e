import { setImmediate } from "node:timers/promises";

interface Waiter<Job, Result> {
  readonly job: Job;
  readonly resolve: (result: Result | Promise<Result>) => void;
  readonly reject: (error: unknown) => void;
}

type RunBatch<Job, Result> = (jobs: Job[]) => Promise<(Result | Promise<Result>)[]>;

/** Runs one batch at a time, in order. Jobs that arrive meanwhile make up the next, so load sets the size. */
export class Batcher<Job, Result> {
  readonly #run: RunBatch<Job, Result>;
  readonly #waiting: Waiter<Job, Result>[] = [];
  #draining: Promise<void> | undefined;

  /** `run` gives one result for each job. If it rejects, so does every job of that batch. */
  constructor(run: RunBatch<Job, Result>) {
    this.#run = run;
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
      // The rest of this turn of the event loop may join in.
      await setImmediate();
      const batch = this.#waiting.splice(0);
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
