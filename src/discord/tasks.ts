/** Work that nobody waits for. A failure is reported, since an unhandled one would end the process. */
export class Tasks {
  readonly #running = new Set<Promise<void>>();
  readonly #report: (error: unknown) => void;

  constructor(report: (error: unknown) => void) {
    this.#report = report;
  }

  start(job: Promise<unknown>): void {
    const task: Promise<void> = job.then(undefined, this.#report).then(() => void this.#running.delete(task));
    this.#running.add(task);
  }

  /** Also waits for the tasks that these start. */
  async idle(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
  }
}
