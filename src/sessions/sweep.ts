import { alarms, type Duel, type Game } from "../store/game-records.ts";
import { RecordError } from "../store/table.ts";
import { closesAt, deadline, deletesAt, unreminded, waitingSeat } from "./clock.ts";
import { eraseGame } from "./forget.ts";
import { alarmTime, loadGame, saveGame } from "./games.ts";
import { remind } from "./messages.ts";
import { advance, finish } from "./progress.ts";
import { perform, type Sessions, type Work } from "./sessions.ts";

/** Runs the clocks. It reads only the alarms that are due, however many games are stored. */
export class Sweeper {
  readonly #sessions: Sessions;
  readonly #report: (error: unknown) => void;
  /** Alarms of unreadable games, which are reported once and then left for the next start. */
  readonly #shelved = new Set<string>();

  constructor(sessions: Sessions, report: (error: unknown) => void) {
    this.#sessions = sessions;
    this.#report = report;
  }

  /** `connected` are the shards that players can reach. The clocks of the others stand still. */
  async sweep(connected: readonly number[]): Promise<void> {
    const { store, uptime } = this.#sessions;
    const now = this.#sessions.now();
    await uptime.beat(now, connected);
    for await (const keys of store.keys(alarms.before(alarmTime(now + 1)))) {
      await Promise.all(keys.filter((key) => !this.#shelved.has(key)).map((key) => this.#ring(key)));
    }
  }

  async #ring(key: string): Promise<void> {
    const [time, gameId, guildId] = alarms.partsOf(key);
    if (!this.#sessions.uptime.isServing(guildId)) return;
    try {
      await perform(this.#sessions, gameId, undefined, async (work) => {
        const game = await loadGame(work, gameId);
        work.records.delete(alarms.at(time, gameId, guildId));
        if (game?.wakeAt === Number(time)) await wake(work, { ...game, wakeAt: undefined });
      });
    } catch (error) {
      if (error instanceof RecordError) this.#shelved.add(key);
      this.#report(error);
    }
  }
}

async function wake(work: Work, game: Game): Promise<void> {
  if (game.mode === "duel" && !game.ending) await runClock(work, game);
  else if (work.now >= deletesAt(work, game)) await eraseGame(work, game);
  else saveGame(work, game);
}

async function runClock(work: Work, duel: Duel): Promise<Duel> {
  if (work.now >= closesAt(work, duel)) {
    return finish(work, duel, duel.accepted ? "timed-out" : "expired", waitingSeat(duel));
  }
  if (work.now >= deadline(work, duel, "remind")) {
    for (const seat of unreminded(duel)) duel = await remind(work, duel, seat);
  }
  const offersClaim = duel.accepted && !duel.wait.claimOffered && work.now >= deadline(work, duel, "claim");
  return offersClaim
    ? advance(work, { ...duel, wait: { ...duel.wait, claimOffered: true } })
    : saveGame(work, duel);
}
