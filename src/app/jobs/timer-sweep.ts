import { MINUTE, SECOND } from "../../game/time.ts";
import { RecordError, sortableTime } from "../../store/table.ts";
import { timers } from "../../store/records/timers.ts";
import { type ActionContext, type Saved, type App, transact } from "../core/app.ts";
import { JOBS } from "./timer-jobs.ts";
import { type Post, setTimer, type Timer, timerRef } from "../core/timers.ts";

const RETRY_AFTER = 30 * SECOND;
/** Discord drops a repeated nonce for "a few minutes", so only the first is relied on. */
const NONCE_LIFE = MINUTE;

/** A post that has been noted as sent. `settlePost` must follow, and until then `timer` stands for another try. */
export interface DuePost {
  readonly post: Post;
  readonly timer: Timer;
}

/** Runs the timers that are due in this process's servers. */
export class TimerSweeper {
  readonly #app: App;
  readonly #report: (error: unknown) => void;
  /** Those that met an unreadable record, which are reported once and then left for the next start. */
  readonly #unreadable = new Set<string>();

  constructor(app: App, report: (error: unknown) => void) {
    this.#app = app;
    this.#report = report;
  }

  /** One at a time, so that the many that fall due at midnight crowd out no move. */
  async *sweep(): AsyncGenerator<Saved<{ due?: DuePost }>> {
    const { store, uptime, now } = this.#app;
    for await (const keys of store.keys(timers.before(sortableTime(now() + 1)))) {
      for (const key of keys) {
        const [at, kind, subject, guildId] = timers.partsOf(key);
        // A kind that has no job is a newer release's.
        if (this.#unreadable.has(key) || !uptime.isServing(guildId) || !(kind in JOBS)) continue;
        const timer = { at: Number(at), kind, subject, guildId };
        try {
          yield await transact(this.#app, subject, (context) => runJob(context, timer));
        } catch (error) {
          if (error instanceof RecordError) this.#unreadable.add(key);
          this.#report(error);
        }
      }
    }
  }
}

async function runJob(context: ActionContext, timer: Timer): Promise<{ due?: DuePost }> {
  const { records, now } = context;
  const stored = await records.get(timerRef(timer));
  if (!stored) return {};
  records.delete(timerRef(timer));
  // The bot stopped while posting, and has been away too long for the nonce to prevent a second post.
  const { sentAt = now } = stored;
  if (now - sentAt >= NONCE_LIFE) return {};

  const post = await JOBS[timer.kind](context, timer);
  if (!post) return {};
  const retry = { ...timer, at: now + RETRY_AFTER };
  records.put(timerRef(retry), { sentAt });
  return { due: { post, timer: retry } };
}

export async function settlePost(app: App, timer: Timer, next: "done" | "retry"): Promise<void> {
  await transact(app, timer.subject, async (context) => {
    if (next === "retry") setTimer(context, timer);
    else context.records.delete(timerRef(timer));
  });
}
