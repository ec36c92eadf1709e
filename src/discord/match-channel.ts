import { PermissionFlagsBits as Can } from "discord.js";
import type { Style } from "../game/terms.ts";
import { type Notice, notice } from "../render/screens/notices.ts";
import type { Change } from "../sessions/changes.ts";
import { callOff, mayExplain } from "../sessions/posts.ts";
import type { Actor, Saved } from "../sessions/sessions.ts";
import { ChannelWriter } from "./channel-writer.ts";
import type { InteractionToken } from "./messages.ts";
import type { Sent } from "./replies.ts";
import type { Fault } from "./route-limits.ts";
import type { Services } from "./services.ts";

export type Publish = (changes: readonly Change[]) => void;

/** One match's standing in its channel: what its board, panels and reminders share, and what a fault there means for it. */
export class MatchChannel {
  readonly services: Services;
  readonly gameId: string;
  readonly writer: ChannelWriter;
  /** What a hidden post is explained with. */
  ifHidden: Notice = "replies-hidden";
  readonly #publish: Publish;
  readonly #answers = new Set<Promise<unknown>>();
  /** That of whoever acted last. */
  #style: Style | undefined;
  #hasExplained = false;

  constructor(services: Services, gameId: string, venue: Actor["venue"], publish: Publish) {
    this.services = services;
    this.gameId = gameId;
    this.writer = new ChannelWriter(services, venue, (fault) => this.#onFault(fault));
    this.#publish = publish;
  }

  /** An answer that is on its way brings a token, and perhaps the very message that seems to be missing. */
  expectAnswer(sending: Promise<unknown>): void {
    this.#answers.add(sending);
    void sending.finally(() => this.#answers.delete(sending));
  }

  async answers(): Promise<void> {
    await Promise.all(this.#answers);
  }

  useToken({ token }: Sent, style: Style): void {
    if (!token) return;
    this.writer.token = token;
    this.#style = style;
  }

  /** Publishes what an action of the bot's own changed. */
  async settle(action: Promise<Saved<object>>): Promise<void> {
    this.#publish((await action).changes);
  }

  /** A slow duel outlives its tokens, so its reminders depend on the channel's own route. */
  warnIfMute({ permissions }: InteractionToken): void {
    const { hosted, parentId } = this.writer.venue;
    const needed = Can.ViewChannel | (parentId === undefined ? Can.SendMessages : Can.SendMessagesInThreads);
    if (!hosted || (permissions & needed) !== needed) this.explain("slow-without-channel");
  }

  /** Tells the last player who acted what cannot work here, once in a match. */
  explain(what: Notice): void {
    this.services.tasks.start(this.#explain(what));
  }

  async #explain(what: Notice): Promise<void> {
    await this.answers();
    const { api, sessions } = this.services;
    const [{ token }, style] = [this.writer, this.#style];
    if (this.#hasExplained || !style || !this.writer.isLive(token)) return;
    this.#hasExplained = true;
    if (await mayExplain(sessions, this.gameId)) await api.followUp(token, notice(style, what));
  }

  // An archived thread needs nothing, since a new board reopens it.
  #onFault(fault: Fault | "hidden"): void {
    const { tasks, sessions } = this.services;
    if (fault === "channel-gone" || fault === "thread-locked")
      tasks.start(this.settle(callOff(sessions, this.gameId, fault)));
    if (fault === "hidden") this.explain(this.ifHidden);
    // Without the bot in the server, there is nobody to grant permissions to.
    if (fault === "forbidden")
      this.explain(this.writer.venue.hosted ? "no-channel-access" : "slow-without-channel");
  }
}
