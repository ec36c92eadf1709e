import { setTimeout as sleep } from "node:timers/promises";

/** Runs one statement on the writing connection, between two commits. */
export type Write = <Row>(sql: string) => Promise<Row[]>;

/** Few enough that no move waits noticeably behind them. */
const ROWS_AT_ONCE = 200;
/** After each step it rests so many times as long, which leaves the disk to the games. */
const REST = 3;
const RETRY_MS = 5000;

/**
 * Removes what is left of deleted rows. `secure_delete` blanks a row and any page that falls empty, but not the
 * copies left where SQLite once moved the row from, nor the write-ahead log. VACUUM would hold up every move for
 * as long as the file is large. So this moves each row to the end of the table, a few at a time, which empties
 * every older page. The table `purge` says how far that must go, and outlasts a restart.
 */
export class Purge {
  readonly #write: Write;
  readonly #stopped = new AbortController();
  #running = Promise.resolve();

  constructor(write: Write) {
    this.#write = write;
  }

  /** Resolves once the purge is sure to be done. */
  async request(): Promise<void> {
    // The first rows to move land on the last of the old pages, and so must move again.
    await this.#write(`
      REPLACE INTO purge (rowid, last_row, request) SELECT 1, max(rowid) + ${ROWS_AT_ONCE}, random() FROM keyv`);
    this.resume();
  }

  resume(): void {
    this.#running = this.#running.then(() => this.#run());
  }

  stop(): Promise<void> {
    this.#stopped.abort();
    return this.#running;
  }

  async #run(): Promise<void> {
    const { signal } = this.#stopped;
    while (!signal.aborted) {
      const began = performance.now();
      // A disk that is full now may have room later.
      const state = await this.#step().catch(() => "blocked");
      if (state === "done") return;
      const rest = state === "blocked" ? RETRY_MS : REST * (performance.now() - began);
      await sleep(rest, undefined, { signal }).catch(() => {});
    }
  }

  async #step(): Promise<"done" | "going" | "blocked"> {
    const [due] = await this.#write<{ request: string }>(
      "SELECT CAST(request AS TEXT) AS request FROM purge",
    );
    if (!due) return "done";
    const moved = await this.#write(`
      REPLACE INTO keyv SELECT key, value FROM keyv WHERE rowid <= (SELECT last_row FROM purge)
        ORDER BY rowid LIMIT ${ROWS_AT_ONCE} RETURNING 1`);
    if (moved.length > 0) return "going";
    // A backup that is still reading keeps the log.
    const [checkpoint] = await this.#write<{ busy: number }>("PRAGMA wal_checkpoint(TRUNCATE)");
    if (checkpoint?.busy) return "blocked";
    await this.#write(`DELETE FROM purge WHERE request = ${due.request}`);
    return "going";
  }
}
