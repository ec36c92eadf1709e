import { SEATS_CHANGED } from "../../game/match/actions.ts";
import { CLOCKS } from "../../game/time.ts";
import { alarms, type Game } from "../../store/records/games.ts";
import { RecordError, sortableTime } from "../../store/table.ts";
import { apply } from "../play/act.ts";
import { deletesAt, plannedReminders } from "../games/alarms.ts";
import { type Change, describeChange } from "../games/changes.ts";
import { eraseGame } from "../account/erase.ts";
import { loadGame, saveGame, withGame } from "../games/games.ts";
import { isMoveDue } from "../games/board-location.ts";
import { remind, wouldCloseUnfairly } from "../play/reminders.ts";
import { type ActionContext, type App, transact } from "../core/app.ts";

/** Runs the clocks. It reads only the alarms that are due, however many games are stored. */
export class Sweeper {
  readonly #app: App;
  readonly #report: (error: unknown) => void;
  /** Alarms of unreadable games, which are reported once and then left for the next start. */
  readonly #unreadable = new Set<string>();
  /** How many more reminders this sweep may spend. The rest stay due, so that a stop loses none. */
  #remindersLeft = 0;

  constructor(app: App, report: (error: unknown) => void) {
    this.#app = app;
    this.#report = report;
  }

  /** Yields changes as they are saved. `connected` are the shards that players can reach: the others' clocks stand still. */
  async *sweep(connected: readonly number[], maxReminders: number): AsyncGenerator<Change> {
    const { store, uptime } = this.#app;
    const now = this.#app.now();
    const wasAhead = uptime.lastBeat > now ? uptime.lastBeat : undefined;
    await uptime.beat(now, connected);
    yield* this.#settleDoubts();

    this.#remindersLeft = maxReminders;
    // Alarms that were set while the host's clock ran ahead are set again.
    const until = wasAhead === undefined ? now : wasAhead + CLOCKS.slow.close;
    for await (const keys of store.keys(alarms.before(sortableTime(until + 1))))
      yield* (await Promise.all(keys.map((key) => this.#ring(key)))).flat();
  }

  /** A commit whose outcome was in doubt has landed if the match has reached its revision. */
  async *#settleDoubts(): AsyncGenerator<Change> {
    const { inDoubt } = this.#app;
    for (const doubted of inDoubt) {
      const { value } = await withGame(this.#app, doubted.gameId, async (context, game) =>
        game.match.revision < doubted.revision ? undefined : describeChange(context, game, [SEATS_CHANGED]),
      ).catch((error: unknown) => {
        if (!(error instanceof RecordError)) throw error;
        return { value: undefined };
      });
      inDoubt.delete(doubted);
      if (value) yield { ...value, staleReminders: doubted.staleReminders, result: doubted.result };
    }
  }

  async #ring(key: string): Promise<readonly Change[]> {
    const [time, gameId, guildId] = alarms.partsOf(key);
    if (this.#unreadable.has(key) || !this.#app.uptime.isServing(guildId)) return [];
    try {
      const { changes } = await transact(this.#app, gameId, async (context) => {
        const game = await loadGame(context, gameId);
        if (game?.wakeAt === Number(time)) await this.#wake(context, game);
        else context.records.delete(alarms.at(time, gameId, guildId));
      });
      return changes;
    } catch (error) {
      if (error instanceof RecordError) this.#unreadable.add(key);
      this.#report(error);
      return [];
    }
  }

  async #wake(context: ActionContext, sleeping: Game): Promise<void> {
    if (context.now >= deletesAt(context, sleeping)) return eraseGame(context, sleeping);
    const isUnfair = wouldCloseUnfairly(context, sleeping);
    let { game } = await apply(
      context,
      sleeping,
      isUnfair ? { kind: "call-off", reason: "unreached" } : { kind: "tick" },
    );
    if (isMoveDue(game)) context.changes.push(await describeChange(context, game, [SEATS_CHANGED]));
    const due = plannedReminders(context, game).filter(({ at }) => context.now >= at);
    if (due.length > 0 && this.#remindersLeft <= 0) return;
    this.#remindersLeft -= due.length;
    for (const { seat, kind } of due) game = await remind(context, game, seat, kind);
    await saveGame(context, game, { isAlarmSpent: true });
  }
}
