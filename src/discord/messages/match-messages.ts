import type { BoardRole } from "../../commands/reply.ts";
import type { Change } from "../../app/games/changes.ts";
import type { Actor } from "../../app/core/app.ts";
import { DuelThread } from "./duel-thread.ts";
import { LiveBoard } from "./live-board.ts";
import { LivePanel } from "./live-panel.ts";
import type { MatchChannel } from "./match-channel.ts";
import { ReminderMessages } from "./reminder-messages.ts";
import type { PendingReply, Shown } from "../interactions/replies.ts";
import { ResultLine } from "./result-line.ts";

/** Keeps one match's board, panels and reminders in step with it. A failure here never undoes a move. */
export class MatchMessages {
  readonly channel: MatchChannel;
  readonly reminders: ReminderMessages;
  readonly thread: DuelThread;
  /** When it was last of use, by the app's clock. */
  usedAt = 0;
  isOver = false;
  readonly #board: LiveBoard;
  readonly #result: ResultLine;
  readonly #panels = new Map<string, LivePanel>();

  constructor(channel: MatchChannel) {
    this.channel = channel;
    this.#board = new LiveBoard(channel);
    this.reminders = new ReminderMessages(channel, this.#board);
    this.thread = new DuelThread(channel, this.#board);
    this.#result = new ResultLine(channel, this.#board);
  }

  get isBehind(): boolean {
    return this.channel.writer.isBehind || this.thread.isBehind;
  }

  /** Whether the channel's own routes are known to be closed. */
  get needsToken(): boolean {
    return !this.channel.writer.venue.isBotInServer || this.#board.live.latest?.followsTurn === true;
  }

  offer(change: Change): void {
    const {
      venue,
      board,
      panels = [],
      departed,
      staleReminders = [],
      lastPostId,
      isOver,
      isByClock,
    } = change;
    const { writer, services } = this.channel;
    // A move into a thread changes the panels' link, and not the match's revision.
    if (venue.channelId !== writer.venue.channelId)
      for (const { live } of this.#panels.values()) live.invalidate();
    writer.venue = venue;
    this.isOver ||= isOver;
    if (lastPostId) writer.posted.add(lastPostId);
    if (board) {
      this.#board.offer(board);
      this.#board.mayRepost = false;
      if (this.#board.duel) this.thread.offer(this.#board.duel);
    }
    for (const update of panels) this.#panelOf(update.playerId).live.offer(update);
    if (departed) services.tasks.start(this.#panelOf(departed.playerId).sayLeft(departed.style));
    this.reminders.outdate(staleReminders);
    if (isByClock && !isOver) services.tasks.start(writer.checkThread());
  }

  /** The messages that the reply draws are left to it. Then they are kept up from where it left them. */
  follow({ actor, reply, sending }: PendingReply): void {
    const { gameId, services, writer } = this.channel;
    const resumes = reply.flatMap(({ role }) => {
      if (role?.gameId !== gameId || role.kind === "reminder") return [];
      return (role.kind === "board" ? this.#board : this.#panelOf(actor.player.id)).live.expectAnswer();
    });
    const followed = sending.then((sent) => {
      const { channelId, parentId } = writer.venue;
      // A token posts only in its own channel.
      if (actor.venue.channelId === channelId) {
        this.channel.useToken(sent, actor);
        this.#result.noteLastMessage(actor.lastMessageId);
      }
      if ([channelId, parentId].includes(actor.venue.channelId))
        this.#board.mayRepost = sent.token !== undefined;
      for (const shown of sent.shown) if (shown.step.role?.gameId === gameId) this.#adopt(actor, shown);
      for (const resume of resumes) resume();
      this.refresh();
    });
    this.channel.expectAnswer(followed);
    services.tasks.start(followed);
  }

  refresh(): void {
    const { writer, services } = this.channel;
    writer.isBehind = false;
    for (const each of [...this.#panels.values(), this.reminders, this.thread])
      services.tasks.start(each.refresh());
    // A panel that is out of reach calls for a reminder, which may replace such a board.
    const mayBeReplaced = this.#board.live.latest?.followsTurn;
    services.tasks.start(
      mayBeReplaced ? this.#panelsSettled().then(() => this.#board.refresh()) : this.#board.refresh(),
    );
  }

  /** Once the other messages show the ending, it is known who has missed it. */
  async tellResult(mayPing: readonly string[], actor: Actor | undefined): Promise<void> {
    await this.channel.answers();
    await this.#panelsSettled();
    await this.#board.refresh();
    await this.#board.live.settled();
    const away = mayPing.filter((id) => id !== actor?.player.id && this.#panelOf(id).isAway);
    await this.#result.post(away, actor?.venue.channelId === this.channel.writer.venue.channelId);
  }

  async #panelsSettled(): Promise<void> {
    await Promise.all([...this.#panels.values()].map(({ live }) => live.settled()));
  }

  #adopt({ player }: Actor, shown: Shown): void {
    const { tasks } = this.channel.services;
    const { message } = shown;
    const { role } = shown.step;
    if (role?.kind === "board") tasks.start(this.#adoptBoard(role, shown));
    if (role?.kind === "reminder") tasks.start(this.reminders.pressed(message));
    if (role?.kind === "panel" && message.audience === "private")
      this.#panelOf(player.id).shown(message, role);
  }

  async #adoptBoard({ update }: BoardRole, { step, message }: Shown): Promise<void> {
    const board = this.#board;
    // With no change since the start, the game was assumed to be where it was pressed.
    if (!board.live.latest) {
      board.offer(update);
      this.channel.writer.venue = update.venue;
    }
    const { duel } = board;
    if (step.kind === "replyPublicly" && duel?.view.clock?.pace === "slow")
      this.channel.services.tasks.start(this.channel.warnIfCutOff(message.token));
    if (message.audience === "private") {
      if (step.kind === "replyPublicly") await board.hidden(message, step.screen);
    } else if (duel?.threadId === message.id) this.thread.overdrawn(message, duel);
    else await board.shown(message, update.revision);
  }

  #panelOf(playerId: string): LivePanel {
    const panel = this.#panels.get(playerId) ?? new LivePanel(this.channel);
    this.#panels.set(playerId, panel);
    return panel;
  }
}
