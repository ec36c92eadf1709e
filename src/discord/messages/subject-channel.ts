import type { Actor } from "../../app/core/app.ts";
import type { Change, Report, Subject } from "../../app/core/changes.ts";
import type { Venue } from "../../app/core/venues.ts";
import { report } from "../../app/jobs/posting.ts";
import { DEFAULT_STYLE } from "../../game/terms.ts";
import { type Notice, notice } from "../../render/screens/common/notices.ts";
import type { InteractionToken } from "../rest/messages.ts";
import type { Fault } from "../rest/route-limits.ts";
import type { Services } from "../services.ts";
import { ChannelWriter } from "./channel-writer.ts";

export type Publish = (changes: readonly Change[]) => void;

/** One subject's standing in its channel: what its messages share, and what a fault there means for it. */
export class SubjectChannel {
  readonly services: Services;
  readonly subject: Subject;
  readonly writer: ChannelWriter;
  readonly publish: Publish;
  /** What a hidden post is explained with, where the server hides them all. */
  ifHidden: Notice = "replies-hidden";
  isExplained = false;
  readonly #answers = new Set<Promise<unknown>>();
  /** That of whoever acted last. */
  #locale = DEFAULT_STYLE.locale;
  #hasExplainedHidden = false;

  constructor(services: Services, subject: Subject, venue: Venue, publish: Publish) {
    this.services = services;
    this.subject = subject;
    this.writer = new ChannelWriter(services, venue, (fault, channelId) => this.#onFault(fault, channelId));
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

  useToken(token: InteractionToken, { locale, isMuted = false }: Actor): void {
    this.writer.token = token;
    this.writer.isTokenMuted = isMuted;
    this.#locale = locale;
  }

  /** The one way that Discord's side changes a record. */
  async report(news: Report): Promise<void> {
    this.publish((await report(this.services.app, this.subject, news)).changes);
  }

  /** For a subject that outlives its tokens, and so depends on the channel's own route. */
  async warnIfCutOff(what: Notice): Promise<void> {
    const { writer } = this;
    if (writer.needsToken && !writer.isTokenMuted) this.explain(what);
    else if (writer.venue.isPrivateThread) await writer.checkThread();
  }

  /** Tells the last player who acted what cannot work here, once. */
  explain(what: Notice): void {
    this.services.tasks.start(this.#explain(what));
  }

  /** Slow mode and AutoMod hide one post and may pass the next, so this leaves the one explanation unspent. */
  explainHiddenBoard(): void {
    if (this.#hasExplainedHidden || this.writer.isTokenMuted) return;
    this.#hasExplainedHidden = true;
    this.notifyActor("board-hidden");
  }

  /** In private, to the last player who acted, if their token is still good. */
  notifyActor(what: Notice): void {
    const { token } = this.writer;
    const { api, tasks } = this.services;
    if (this.writer.isLive(token))
      tasks.start(api.followUp(token, notice({ ...DEFAULT_STYLE, locale: this.#locale }, what)));
  }

  async #explain(what: Notice): Promise<void> {
    await this.answers();
    if (this.isExplained || !this.writer.isLive(this.writer.token)) return;
    this.isExplained = true;
    this.notifyActor(what);
    await this.report({ kind: "explained" });
  }

  // An archived thread needs nothing, since a new board reopens it.
  #onFault(fault: Fault, channelId: string): void {
    const { venue, isTokenMuted } = this.writer;
    if (fault === "channel-gone" || fault === "thread-locked")
      this.services.tasks.start(this.report({ kind: "channel-lost", channelId, reason: fault }));
    if (fault === "hidden" && isTokenMuted) this.explain(this.ifHidden);
    if (fault !== "forbidden") return;
    // Without the bot in the server, there is nobody to grant permissions to.
    if (!venue.isBotInServer) this.explain("slow-without-channel");
    else this.explain(venue.isPrivateThread ? "private-thread" : "no-channel-access");
  }
}
