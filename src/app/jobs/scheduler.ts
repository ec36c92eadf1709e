import { CLOCKS } from "../../game/time.ts";
import { alarms } from "../../store/records/games.ts";
import { timers } from "../../store/records/timers.ts";
import { liveTournaments } from "../../store/records/tournaments.ts";
import { RecordError, sortableTime } from "../../store/table.ts";
import { type ActionContext, type App, type Saved, transact } from "../core/app.ts";
import type { Change, Subject } from "../core/changes.ts";
import { withoutAlarm } from "../core/subjects.ts";
import { timerRef } from "../core/timers.ts";
import { JOBS } from "./jobs.ts";
import { KEEPERS, withSubject } from "./keepers.ts";

interface Outlets {
  readonly publish: (changes: readonly Change[]) => void;
  /** Resolves once there is room for more posts. */
  readonly room: () => Promise<void>;
  readonly report: (error: unknown) => void;
}

/**
 * Runs all that falls due in this process's servers. It reads only the keys that are due, however much is stored.
 * Alarms, which are the clocks of games and tournaments and their posts, never wait for timers, which are chores.
 */
export class Scheduler {
  readonly #app: App;
  readonly #outlets: Outlets;
  /** The keys of work that met an unreadable record, which is reported once and then left for the next start. */
  readonly #unreadable = new Set<string>();
  #isStopped = false;

  constructor(app: App, outlets: Outlets) {
    this.#app = app;
    this.#outlets = outlets;
  }

  /** `connected` are the shards that players can reach: the others' clocks stand still. */
  async runAlarms(connected: readonly number[]): Promise<void> {
    const { store, uptime } = this.#app;
    const now = this.#app.now();
    // Alarms that were set while the host's clock ran ahead are set again.
    const until = uptime.lastBeat > now ? uptime.lastBeat + CLOCKS.slow.close : now;
    if (await uptime.beat(now, connected)) await this.#wakeTournaments();
    await this.#publishUncertainCommits();
    for await (const keys of store.keys(alarms.before(sortableTime(until + 1))))
      await Promise.all(keys.map((key) => this.#runAlarm(key)));
  }

  /** One at a time, so that the many that fall due at midnight crowd out no move. */
  async runTimers(): Promise<void> {
    const { store, now } = this.#app;
    for await (const keys of store.keys(timers.before(sortableTime(now() + 1)))) {
      for (const key of keys) {
        if (this.#isStopped) return;
        await this.#runTimer(key);
        await this.#outlets.room();
      }
    }
  }

  stop(): void {
    this.#isStopped = true;
  }

  #runAlarm(key: string): Promise<void> {
    const [time, id, guildId] = alarms.partsOf(key);
    const alarm = alarms.at(time, id, guildId);
    return this.#run(key, guildId, () =>
      transact(this.#app, id, async (context) => {
        const kind = await context.records.get(alarm);
        context.records.delete(alarm);
        if (kind) await wake(context, { kind, id });
      }),
    );
  }

  async #runTimer(key: string): Promise<void> {
    const [at, kind, subject, guildId] = timers.partsOf(key);
    const timer = { at: Number(at), kind, subject, guildId };
    // A kind that has no job is a newer release's.
    if (!(kind in JOBS)) return;
    await this.#run(key, guildId, () =>
      transact(this.#app, subject, async (context) => {
        if (!(await context.records.get(timerRef(timer)))) return;
        context.records.delete(timerRef(timer));
        await JOBS[kind](context, timer);
      }),
    );
  }

  /** An outage puts off a tournament's end, which its players should see at once. */
  async #wakeTournaments(): Promise<void> {
    for await (const [guildId, id] of this.#app.store.keysIn(liveTournaments))
      await this.#run(id, guildId, () =>
        transact(this.#app, id, (context) => wake(context, { kind: "tournament", id })),
      );
  }

  /** Whether or not such a commit landed, its subject as it now stands is right to show. */
  async #publishUncertainCommits(): Promise<void> {
    const { inDoubt } = this.#app;
    for (const [id, { subject, venue }] of inDoubt) {
      inDoubt.delete(id);
      await this.#run(id, venue.guildId, () =>
        withSubject(this.#app, subject, async (context, keeper, record) => {
          context.changes.push(await keeper.describe(context, record));
        }),
      );
    }
  }

  async #run(key: string, guildId: string | undefined, work: () => Promise<Saved<unknown>>): Promise<void> {
    if (this.#unreadable.has(key) || !this.#app.uptime.isServing(guildId)) return;
    try {
      this.#outlets.publish((await work()).changes);
    } catch (error) {
      if (error instanceof RecordError) this.#unreadable.add(key);
      this.#outlets.report(error);
    }
  }
}

/** Lets a subject do what is due, and sets its alarm afresh. */
async function wake(context: ActionContext, { kind, id }: Subject): Promise<void> {
  const keeper = KEEPERS[kind];
  const sleeping = await keeper.load(context, id);
  if (sleeping) await keeper.wake?.(context, sleeping);
  const record = await keeper.load(context, id);
  if (record) await keeper.save(context, withoutAlarm(context, record));
}
