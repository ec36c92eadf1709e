import type { TournamentRole } from "../../commands/reply.ts";
import { notice } from "../../render/screens/common/notices.ts";
import type { Actor } from "../../app/core/app.ts";
import {
  abandonTournament,
  runTournament,
  unwatchTournament,
  watchedHere,
} from "../../app/tournaments/upkeep.ts";
import { failureKindOf } from "../../app/core/failures.ts";
import type { Venue } from "../../app/core/venues.ts";
import { ChannelWriter } from "./channel-writer.ts";
import { type InteractionToken, mayPostIn } from "../rest/messages.ts";
import type { PendingReply, Publish } from "../interactions/replies.ts";
import type { Services } from "../services.ts";
import { TournamentBoard } from "./tournament-board.ts";
import { WaitingCards } from "./waiting-cards.ts";

interface Messages {
  readonly board: TournamentBoard;
  readonly cards: WaitingCards;
}

/**
 * Runs the tournaments, and keeps their messages up to date. Each is read afresh at every sweep and after every
 * press, so that no result, restart or lost answer can leave it behind.
 */
export class Tournaments {
  readonly #services: Services;
  readonly #publish: Publish;
  readonly #messages = new Map<string, Messages>();
  /** Those that are reported once, and then left for the next start. */
  readonly #unreadable = new Set<string>();

  constructor(services: Services, publish: Publish) {
    this.#services = services;
    this.#publish = publish;
  }

  /** It waits for no edit. */
  async sweep(): Promise<void> {
    const ids = (await watchedHere(this.#services.app)).filter((id) => !this.#unreadable.has(id));
    await Promise.all(ids.map((id) => this.#run(id)));
  }

  follow(pending: PendingReply): void {
    const { tasks } = this.#services;
    const role = pending.reply.find((step) => step.tournamentRole)?.tournamentRole;
    if (role) return tasks.start(this.#followPress(pending, role));
    for (const { cards } of this.#messages.values())
      if (cards.has(pending.actor.player.id)) tasks.start(cards.follow(pending));
  }

  async #followPress(pending: PendingReply, role: TournamentRole): Promise<void> {
    const { board, cards } = this.#messagesOf(role.id, pending.actor.venue);
    const resume = board.live.expectAnswer();
    const followed = cards.follow(pending);
    try {
      const { shown, token } = await pending.sending;
      const drawn = shown.find(({ step }) => step.tournamentRole?.kind === "standings");
      if (drawn) await board.shown(drawn.message, role.revision);
      if (drawn?.step.kind === "replyPublicly" && token) await this.#warnIfCutOff(pending.actor, token, role);
    } finally {
      resume();
      await followed;
    }
    await this.#run(role.id);
  }

  async #run(id: string): Promise<void> {
    const { app, tasks, logger } = this.#services;
    try {
      const { value: update, changes } = await runTournament(app, id);
      this.#publish(changes);
      if (!update) return void this.#messages.delete(id);
      const { board, cards } = this.#messagesOf(id, update.venue);
      const finish = async (): Promise<void> => {
        if (!update.view.ending || board.settled < update.revision) return;
        this.#messages.delete(id);
        await unwatchTournament(app, id, update.revision);
      };
      tasks.start(Promise.all([board.refresh(update), cards.refresh(update)]).then(finish));
    } catch (err) {
      if (["corrupt", "newer"].includes(failureKindOf(err))) this.#unreadable.add(id);
      logger.error({ err }, "A tournament could not be run");
    }
  }

  /** A tournament outlives its tokens, so its standings and podium depend on the channel's own route. */
  async #warnIfCutOff({ venue }: Actor, token: InteractionToken, { style }: TournamentRole): Promise<void> {
    if (!mayPostIn(venue, token))
      await this.#services.api.followUp(token, notice(style, "tournament-without-channel"));
  }

  #messagesOf(id: string, venue: Venue): Messages {
    const known = this.#messages.get(id);
    if (known) return known;
    const { app, tasks } = this.#services;
    const writer = new ChannelWriter(this.#services, venue, (fault) => {
      if (fault === "channel-gone" || fault === "thread-locked") tasks.start(abandonTournament(app, id));
    });
    const board = new TournamentBoard(this.#services, id, writer);
    const messages = { board, cards: new WaitingCards(writer, this.#publish) };
    this.#messages.set(id, messages);
    return messages;
  }
}
