import { DEFAULT_STYLE, type Style } from "../game/terms.ts";
import { type Notice, notice } from "../render/screens/notices.ts";
import { callOff, mayExplain, noteCutOff } from "../sessions/posts.ts";
import type { Actor, Saved } from "../sessions/sessions.ts";
import type { Venue } from "../sessions/venues.ts";
import { ChannelWriter } from "./channel-writer.ts";
import { type InteractionToken, mayPostIn } from "./messages.ts";
import type { Publish, Sent } from "./replies.ts";
import type { Fault } from "./route-limits.ts";
import type { Services } from "./services.ts";

/** One match's standing in its channel: what its board, panels and reminders share, and what a fault there means for it. */
export class MatchChannel {
  readonly services: Services;
  readonly gameId: string;
  readonly writer: ChannelWriter;
  readonly publish: Publish;
  /** What a hidden post is explained with, where the server hides them all. */
  ifHidden: Notice = "replies-hidden";
  readonly #answers = new Set<Promise<unknown>>();
  /** That of whoever acted last. */
  #style: Style | undefined;
  #hasExplained = false;
  #hasExplainedHidden = false;

  constructor(services: Services, gameId: string, venue: Venue, publish: Publish) {
    this.services = services;
    this.gameId = gameId;
    this.writer = new ChannelWriter(services, venue, (fault) => this.#onFault(fault));
    this.publish = publish;
  }

  /** An answer that is on its way brings a token, and perhaps the very message that seems to be missing. */
  expectAnswer(sending: Promise<unknown>): void {
    this.#answers.add(sending);
    void sending.finally(() => this.#answers.delete(sending));
  }

  async answers(): Promise<void> {
    await Promise.all(this.#answers);
  }

  useToken({ token }: Sent, { locale, isMuted = false }: Actor): void {
    if (!token) return;
    this.writer.token = token;
    this.writer.isTokenMuted = isMuted;
    this.#style = { ...DEFAULT_STYLE, locale };
  }

  /** Publishes what an action of the bot's own changed. */
  async publishSaved(action: Promise<Saved<object>>): Promise<void> {
    this.publish((await action).changes);
  }

  /** A slow duel outlives its tokens, so its reminders depend on the channel's own route. */
  async warnIfCutOff(token: InteractionToken): Promise<void> {
    const { hosted, isPrivateThread } = this.writer.venue;
    const isPermitted = hosted && mayPostIn(this.writer.venue, token);
    if (isPermitted && !(isPrivateThread && (await this.writer.checkThread()) === "forbidden")) return;
    if (!isPermitted && !this.writer.isTokenMuted) this.explain("slow-without-channel");
    if (hosted) await noteCutOff(this.services.sessions, this.gameId);
  }

  /** Tells the last player who acted what cannot work here, once in a match. */
  explain(what: Notice): void {
    this.services.tasks.start(this.#explain(what));
  }

  /** Slow mode and AutoMod hide one post and may pass the next, so this leaves the match's one explanation unspent. */
  explainHiddenBoard(): void {
    if (this.#hasExplainedHidden || this.writer.isTokenMuted) return;
    this.#hasExplainedHidden = true;
    this.services.tasks.start(this.notifyActor("board-hidden"));
  }

  /** In private, to the last player who acted, if their token is still good. */
  async notifyActor(what: Notice): Promise<void> {
    const { token } = this.writer;
    const style = this.#style;
    if (style && this.writer.isLive(token)) await this.services.api.followUp(token, notice(style, what));
  }

  async #explain(what: Notice): Promise<void> {
    await this.answers();
    if (this.#hasExplained || !this.writer.isLive(this.writer.token)) return;
    this.#hasExplained = true;
    if (await mayExplain(this.services.sessions, this.gameId)) await this.notifyActor(what);
  }

  // An archived thread needs nothing, since a new board reopens it.
  #onFault(fault: Fault): void {
    const { venue, isTokenMuted } = this.writer;
    const { tasks, sessions } = this.services;
    if (fault === "channel-gone" || fault === "thread-locked")
      tasks.start(this.publishSaved(callOff(sessions, this.gameId, fault)));
    if (fault === "hidden" && isTokenMuted) this.explain(this.ifHidden);
    if (fault !== "forbidden") return;
    // Without the bot in the server, there is nobody to grant permissions to.
    if (!venue.hosted) this.explain("slow-without-channel");
    else this.explain(venue.isPrivateThread ? "private-thread" : "no-channel-access");
  }
}
