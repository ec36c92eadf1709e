import { PermissionFlagsBits as Can, ThreadAutoArchiveDuration as Archive } from "discord.js";
import { threadCall, threadName } from "../../render/screens/battle/threads.ts";
import { moveToThread, stayInChannel } from "../../app/play/threads.ts";
import type { DuelUpdate, LiveBoard } from "./live-board.ts";
import { UNKNOWN } from "./live-message.ts";
import type { MatchChannel } from "./match-channel.ts";
import type { EditableMessage } from "../rest/messages.ts";
import type { Fault } from "../rest/route-limits.ts";
import { ThreadStarter } from "./thread-starter.ts";

const NEEDED = Can.ViewChannel | Can.CreatePublicThreads | Can.SendMessagesInThreads;
const MAX_TRIES = 3;

/** Moves a duel into a thread, and keeps up the challenge that it leaves behind. */
export class DuelThread {
  readonly #channel: MatchChannel;
  readonly #board: LiveBoard;
  #starter: ThreadStarter | undefined;
  #state: "due" | "moving" | "settled" = "due";
  #tries = 0;

  constructor(channel: MatchChannel, board: LiveBoard) {
    this.#channel = channel;
    this.#board = board;
  }

  get isBehind(): boolean {
    return this.#starter?.writer.isBehind ?? false;
  }

  /** Only the result changes the challenge. */
  offer(update: DuelUpdate): void {
    if (update.threadId && update.view.ending) this.#starterOf(update.threadId).live.offer(update);
  }

  /** A press that was made before the move has drawn the board on the challenge again. */
  overdrawn(message: EditableMessage<"public">, update: DuelUpdate): void {
    const { live } = this.#starterOf(message.id);
    live.offer(update);
    live.answered(message, UNKNOWN);
  }

  async refresh(): Promise<void> {
    await this.#starter?.refresh();
  }

  /** The game's alarm asks again until the move is saved or given up, so every step can be taken twice. */
  async move(players: readonly string[]): Promise<void> {
    if (this.#state !== "due") return;
    const { services, gameId } = this.#channel;
    this.#state = "moving";
    try {
      await this.#channel.answers();
      await this.#board.live.settled();
      const fault = await this.#board.whilePaused(() => this.#enter(players));
      if (fault === "passing" && ++this.#tries < MAX_TRIES) return;
      if (fault) {
        await this.#channel.publishSaved(stayInChannel(services.app, gameId));
        services.tasks.start(
          this.#channel.notifyActor(fault === "forbidden" ? "thread-forbidden" : "thread-refused"),
        );
      }
      this.#state = "settled";
    } finally {
      if (this.#state === "moving") this.#state = "due";
    }
  }

  async #enter(players: readonly string[]): Promise<Fault | undefined> {
    const { services, gameId, writer } = this.#channel;
    const { api, limits, app } = services;
    const { channelId } = writer.venue;
    const { messageId: threadId, live, duel } = this.#board;
    if (writer.token && (writer.token.permissions & NEEDED) !== NEEDED) return "forbidden";
    if (!threadId || !duel) return "message-gone";

    const { style, view } = duel;
    const archiveAfter = view.clock?.pace === "slow" ? Archive.ThreeDays : Archive.OneHour;
    const started = await limits.attempt("thread-start", channelId, () =>
      api.startThread(channelId, threadId, threadName(style, view), archiveAfter),
    );
    if (started.fault && started.fault !== "thread-exists") return started.fault;
    const posted = await limits.attempt("channel-post", threadId, () =>
      api.postInChannel(threadId, threadCall(style, view, players), `${gameId}:thread`),
    );
    if (posted.fault) return posted.fault;

    // Before the save, after which nothing would finish the job for a process that had died.
    const starter = this.#starterOf(threadId);
    starter.live.message = live.message;
    starter.live.offer(this.#board.duel ?? duel);
    live.invalidate();
    await starter.refresh();

    const boardId = posted.value.id;
    const moved = await moveToThread(app, gameId, { threadId, boardId, called: players });
    if (!moved.value) {
      this.#starter = undefined;
      await limits.attempt("channel-edit", threadId, () => api.deleteInChannel(threadId, boardId));
      return "refused";
    }
    this.#board.moveTo(boardId);
    this.#channel.publish(moved.changes);
    return undefined;
  }

  #starterOf(threadId: string): ThreadStarter {
    const { services, writer } = this.#channel;
    const { guildId, isBotInServer, parentId, channelId } = writer.venue;
    const channel = { guildId, isBotInServer, channelId: parentId ?? channelId };
    return (this.#starter ??= new ThreadStarter(services, channel, threadId));
  }
}
