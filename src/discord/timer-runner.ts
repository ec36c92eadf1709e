import { createHash } from "node:crypto";
import type { PublicScreen } from "../render/parts.ts";
import { recapCard } from "../render/screens/hunt/recap.ts";
import { tournamentPodium } from "../render/screens/tournament/podium.ts";
import { type DuePost, settlePost, TimerSweeper } from "../app/jobs/timer-sweep.ts";
import type { Post } from "../app/core/timers.ts";
import type { Publisher } from "./messages/publisher.ts";
import { isTemporary } from "./rest/route-limits.ts";
import type { Services } from "./services.ts";

const NONCE_LENGTH = 25;
const MAX_POSTS_IN_HAND = 5;

/** Does the timed work that belongs to no one game, and sends its posts. It delays no game's clock. */
export class TimerRunner {
  readonly #services: Services;
  readonly #publisher: Publisher;
  readonly #sweeper: TimerSweeper;
  readonly #interval: NodeJS.Timeout;
  readonly #posting = new Set<Promise<void>>();
  #isSweeping = false;
  #isStopped = false;

  constructor(services: Services, publisher: Publisher) {
    this.#services = services;
    this.#publisher = publisher;
    this.#sweeper = new TimerSweeper(services.app, (error) => this.#report(error));
    this.#interval = setInterval(() => {
      if (!this.#isSweeping) services.tasks.start(this.sweep());
    }, services.tuning.sweepEvery);
  }

  sweep(): Promise<void> {
    this.#isSweeping = true;
    return this.#services.app.queues
      .run("timers", async () => {
        for await (const { changes, due } of this.#sweeper.sweep()) {
          this.#publisher.publish(changes);
          if (due) this.#startPost(due);
          if (this.#posting.size >= MAX_POSTS_IN_HAND) await Promise.race(this.#posting);
          if (this.#isStopped) return;
        }
      })
      .catch((error: unknown) => this.#report(error))
      .finally(() => (this.#isSweeping = false));
  }

  stop(): void {
    this.#isStopped = true;
    clearInterval(this.#interval);
  }

  #startPost(due: DuePost): void {
    const posting = this.#post(due)
      .catch((error: unknown) => this.#report(error))
      .finally(() => this.#posting.delete(posting));
    this.#posting.add(posting);
    this.#services.tasks.start(posting);
  }

  async #post({ post, timer }: DuePost): Promise<void> {
    const { api, limits, app } = this.#services;
    const name = [timer.kind, timer.subject, timer.guildId].join();
    const nonce = createHash("sha256").update(name).digest("hex").slice(0, NONCE_LENGTH);
    const { fault } = await limits.attempt("channel-post", post.channelId, () =>
      api.postInChannel(post.channelId, screenOf(post), nonce),
    );
    await settlePost(app, timer, isTemporary(fault) ? "retry" : "done");
  }

  #report(err: unknown): void {
    this.#services.logger.error({ err }, "A timer could not be run");
  }
}

function screenOf({ style, view }: Post): PublicScreen {
  return view.kind === "recap" ? recapCard(style, view) : tournamentPodium(style, view);
}
