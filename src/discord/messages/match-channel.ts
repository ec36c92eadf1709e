import { DEFAULT_STYLE, type Style } from "../../game/terms.ts";
import { type Notice, notice } from "../../render/screens/common/notices.ts";
import { callOff, mayExplain, noteCutOff } from "../../app/play/posts.ts";
import type { Actor, Saved } from "../../app/core/app.ts";
import type { Venue } from "../../app/core/venues.ts";
import { ChannelWriter } from "./channel-writer.ts";
import { type InteractionToken, mayPostIn } from "../rest/messages.ts";
import type { Publish, Sent } from "../interactions/replies.ts";
import type { Fault } from "../rest/route-limits.ts";
import type { Services } from "../services.ts";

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
    const { isBotInServer, isPrivateThread } = this.writer.venue;
    const isPermitted = isBotInServer && mayPostIn(this.writer.venue, token);
    if (isPermitted && !(isPrivateThread && (await this.writer.checkThread()) === "forbidden")) return;
    if (!isPermitted && !this.writer.isTokenMuted) this.explain("slow-without-channel");
    if (isBotInServer) await noteCutOff(this.services.app, this.gameId);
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
    if (await mayExplain(this.services.app, this.gameId)) await this.notifyActor(what);
  }

  // An archived thread needs nothing, since a new board reopens it.
  #onFault(fault: Fault): void {
    const { venue, isTokenMuted } = this.writer;
    const { tasks, app } = this.services;
    if (fault === "channel-gone" || fault === "thread-locked")
      tasks.start(this.publishSaved(callOff(app, this.gameId, fault)));
    if (fault === "hidden" && isTokenMuted) this.explain(this.ifHidden);
    if (fault !== "forbidden") return;
    // Without the bot in the server, there is nobody to grant permissions to.
    if (!venue.isBotInServer) this.explain("slow-without-channel");
    else this.explain(venue.isPrivateThread ? "private-thread" : "no-channel-access");
  }
}
