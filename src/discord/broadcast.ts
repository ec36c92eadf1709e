import { board, reminder } from "../render/screens/board.ts";
import { type Focus, isEditing, panel } from "../render/screens/panel.ts";
import type { PublicScreen } from "../render/parts.ts";
import type { DuelChanged, PlayerUpdate, ReminderDue } from "../sessions/events.ts";
import { isLiveReminder, noteBoard, noteReminder, remindNow } from "../sessions/messages.ts";
import type { Actor } from "../sessions/sessions.ts";
import type { Handle, Voice } from "./api.ts";
import { Outlet, type Services } from "./outlet.ts";
import { Surface, UNKNOWN } from "./surface.ts";

/** A player's own layout changes their panel, and nothing else. */
function revisionOf({ battle, layout }: PlayerUpdate["panel"]): number {
  return battle.revision + layout;
}

/** Keeps one duel's board, panels and reminders in step with the game. A failure here never undoes a move. */
export class Broadcast {
  readonly outlet: Outlet;
  readonly #services: Services;
  readonly #gameId: string;
  readonly #board = new Surface();
  readonly #panels = new Map<string, Surface>();
  readonly #focuses = new Map<string, Focus>();
  readonly #reminders = new Map<string, Handle>();
  readonly #staleReminders: string[] = [];
  #latest: DuelChanged | undefined;
  #boardId: string | undefined;
  /** Actions whose own answers are still on their way. Everything else waits for those. */
  #holds = 0;
  /** A new board follows a player's action, never the clock. */
  #mayRepost = false;

  constructor(services: Services, gameId: string, venue: Actor["venue"]) {
    this.#services = services;
    this.#gameId = gameId;
    this.outlet = new Outlet(services, gameId, venue);
  }

  get isOver(): boolean {
    return this.#latest?.board.battle.ending !== undefined;
  }

  changed(change: DuelChanged): void {
    // Actions that take turns under different keys may report out of order.
    if (change.board.battle.revision >= (this.#latest?.board.battle.revision ?? 0)) this.#latest = change;
    this.#mayRepost = false;
    this.#boardId ??= change.boardId;
    this.#staleReminders.push(...change.staleReminders);
  }

  hold(): void {
    this.#holds++;
  }

  release(voice: Voice | undefined): void {
    this.#holds--;
    this.acted(voice);
  }

  /** A player's action has been answered. `voice` is its token, if that can post here. */
  acted(voice: Voice | undefined): void {
    this.outlet.voice = voice ?? this.outlet.voice;
    this.#mayRepost = voice !== undefined;
    this.flush();
  }

  panelShown(playerId: string, handle: Handle, view: PlayerUpdate["panel"], focus: Focus): void {
    this.#panelOf(playerId).answered(handle, revisionOf(view));
    this.#focuses.set(playerId, focus);
  }

  /** The message that a player posts or presses as the board is the board from then on. */
  boardShown(messageId: string, handle: Handle, revision = UNKNOWN): void {
    this.#board.answered(handle, revision);
    this.#adoptBoard(messageId);
    this.flush();
  }

  /** The press brings a token that can remove the reminder: now if it was left behind, else after the move. */
  reminderPressed(messageId: string, handle: Handle): void {
    const { sessions, tasks } = this.#services;
    this.#reminders.set(messageId, handle);
    const isLive = isLiveReminder(sessions, this.#gameId, messageId);
    tasks.start(isLive.then((live) => (live ? undefined : this.#removeReminder(messageId))));
  }

  async remind({ reminder: view, wait }: ReminderDue): Promise<void> {
    const screen = reminder(view.style, view);
    const followUp = await this.outlet.followUp(screen);
    // One that failed in passing may have got through all the same.
    const nonce = `${this.#gameId}:${wait.step}:${wait.seat}`;
    const sent =
      followUp.fault && followUp.fault !== "passing"
        ? await this.outlet.postInChannel(screen, nonce)
        : followUp;
    if (sent.fault) return;

    const { id } = sent.value;
    if (!followUp.fault) this.#reminders.set(id, followUp.value.handle);
    if (!(await noteReminder(this.#services.sessions, this.#gameId, wait, id)))
      await this.#removeReminder(id);
  }

  flush(): void {
    if (!this.#latest || this.#holds > 0) return;
    const { tasks } = this.#services;
    this.outlet.isBehind = false;
    for (const { playerId } of this.#latest.players) tasks.start(this.#refreshPanel(playerId));
    tasks.start(this.#refreshBoard(this.#latest));
    for (const id of this.#staleReminders.splice(0)) tasks.start(this.#removeReminder(id));
  }

  #refreshPanel(playerId: string): Promise<void> {
    const surface = this.#panelOf(playerId);
    const update = (): PlayerUpdate | undefined =>
      this.#latest?.players.find((each) => each.playerId === playerId);
    const wanted = (): number => {
      const view = update()?.panel;
      if (!view || this.#holds > 0) return UNKNOWN;
      // The editor is not snatched away because the opponent got ready.
      return isEditing(view, this.#focuses.get(playerId) ?? {}) ? UNKNOWN : revisionOf(view);
    };
    return surface.keepUp(wanted, async () => {
      const { panel: view, wait } = update()!;
      const { handle } = surface;
      const { fault } = await this.outlet.edit(handle, () => panel(view.style, view));
      if (!fault) return revisionOf(view);
      if (fault === "passing" || surface.handle !== handle) return undefined;
      surface.handle = undefined;
      if (wait) await remindNow(this.#services.sessions, this.#gameId, wait);
      return undefined;
    });
  }

  #refreshBoard(first: DuelChanged): Promise<void> {
    const latest = (): DuelChanged["board"] => (this.#latest ?? first).board;
    const wanted = (): number => (this.#holds > 0 ? UNKNOWN : latest().battle.revision);
    return this.#board.keepUp(wanted, async () => {
      let drawn = UNKNOWN;
      const draw = (): PublicScreen => {
        drawn = latest().battle.revision;
        return board(latest().style, latest().battle);
      };
      return (await this.#paintBoard(draw)) ? drawn : undefined;
    });
  }

  /** By the newest token, else by the channel's own route, else as a new message. */
  async #paintBoard(draw: () => PublicScreen): Promise<boolean> {
    const { handle } = this.#board;
    let { fault } = await this.outlet.edit(handle, draw);
    if (fault === "refused" && this.#board.handle === handle) this.#board.handle = undefined;
    if (fault === "refused" || fault === "forbidden")
      ({ fault } = await this.outlet.editInChannel(this.#boardId, draw));
    if (!fault || fault === "passing" || fault === "channel-gone") return !fault;

    // A challenge that came to nothing is not worth a new message.
    const isVoid = this.isOver && this.#latest?.board.battle.phase === "challenge";
    if (!this.#mayRepost || isVoid) return false;
    this.#mayRepost = false;
    const posted = await this.outlet.followUp(draw());
    if (posted.fault) return false;
    this.#board.handle = posted.value.handle;
    this.#adoptBoard(posted.value.id);
    return true;
  }

  #adoptBoard(messageId: string): void {
    if (messageId === this.#boardId) return;
    this.#boardId = messageId;
    this.#services.tasks.start(noteBoard(this.#services.sessions, this.#gameId, messageId));
  }

  async #removeReminder(messageId: string): Promise<void> {
    const { fault } = await this.outlet.remove(messageId, this.#reminders.get(messageId));
    if (fault === "passing") this.#staleReminders.push(messageId);
    else this.#reminders.delete(messageId);
  }

  #panelOf(playerId: string): Surface {
    const surface = this.#panels.get(playerId) ?? new Surface();
    this.#panels.set(playerId, surface);
    return surface;
  }
}
