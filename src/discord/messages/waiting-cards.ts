import { isDeepStrictEqual } from "node:util";
import { type ReplyStep, standInRole, type TournamentRole } from "../../commands/reply.ts";
import type { Style } from "../../game/terms.ts";
import { entryCard } from "../../render/screens/tournament/cards.ts";
import { Queues } from "../../app/core/queues.ts";
import type { Actor } from "../../app/core/app.ts";
import type { TournamentUpdate } from "../../app/tournaments/records.ts";
import type { ChannelWriter } from "./channel-writer.ts";
import { UNKNOWN } from "./live-message.ts";
import type { EditableMessage } from "../rest/messages.ts";
import type { PendingReply, Publish, Shown } from "../interactions/replies.ts";
import { isTemporary } from "../rest/route-limits.ts";

interface Card {
  readonly actor: Actor;
  readonly message: EditableMessage<"private">;
  readonly style: Style;
  step: ReplyStep;
  revision: number;
  /** The last panel that an answer has given the player since. */
  panel?: { readonly gameId: string; readonly messageId: string };
}

/**
 * The private messages of those who wait for a game. Each becomes its player's panel when they are paired, if its
 * token still lives. If not, its My game button does the same.
 */
export class WaitingCards {
  readonly #writer: ChannelWriter;
  readonly #publish: Publish;
  readonly #cards = new Map<string, Card>();
  /** For each player, one thing at a time: an edit in flight must not land on an answer or a panel. */
  readonly #queues = new Queues();

  constructor(writer: ChannelWriter, publish: Publish) {
    this.#writer = writer;
    this.#publish = publish;
  }

  has(playerId: string): boolean {
    return this.#cards.has(playerId);
  }

  /** Takes note of what a reply shows the actor. Their card is left alone until it has been sent. */
  follow({ actor, sending }: PendingReply): Promise<void> {
    return this.#queues.run(actor.player.id, async () => {
      for (const { step, message } of (await sending).shown) {
        const card = this.#cards.get(actor.player.id);
        if (card && step.role?.kind === "panel")
          card.panel = { gameId: step.role.gameId, messageId: message.id };
        if (step.tournamentRole?.kind === "waiting")
          await this.#hold(actor, { step, message }, step.tournamentRole);
      }
    });
  }

  async refresh(update: TournamentUpdate): Promise<void> {
    const behind = [...this.#cards].filter(([, card]) => card.revision < update.revision);
    await Promise.all(behind.map(([id]) => this.#queues.run(id, () => this.#refresh(id, update))));
  }

  async #hold(actor: Actor, { step, message }: Shown, { style, revision }: TournamentRole): Promise<void> {
    if (message.audience !== "private") return;
    const old = this.#cards.get(actor.player.id)?.message;
    this.#cards.set(actor.player.id, { actor, message, style, step, revision });
    if (old && old.id !== message.id) await this.#writer.remove(old.id, old);
  }

  async #refresh(playerId: string, { view, revision }: TournamentUpdate): Promise<void> {
    const card = this.#cards.get(playerId);
    if (!card || card.revision >= revision) return;
    const own = view.rows.find(({ player }) => player.id === playerId);
    if (own?.gameId !== undefined) return this.#handOver(card, own.gameId);

    const screen = entryCard(card.style, view, playerId);
    const isSame = "screen" in card.step && isDeepStrictEqual(card.step.screen, screen);
    const { fault } = isSame ? { fault: undefined } : await this.#writer.edit(card.message, () => screen);
    if (isTemporary(fault)) return;
    Object.assign(card, { revision, step: { kind: "update", screen } });
    if (fault || view.ending || own?.status !== "waiting") this.#cards.delete(playerId);
  }

  /** The match takes the card as it would an answer that showed the panel, unless the player has one already. */
  async #handOver({ actor, message, step, panel }: Card, gameId: string): Promise<void> {
    this.#cards.delete(actor.player.id);
    if (panel?.gameId === gameId) {
      if (panel.messageId !== message.id) await this.#writer.remove(message.id, message);
      return;
    }
    const asPanel = { ...step, role: standInRole(gameId, UNKNOWN), tournamentRole: undefined };
    const sent = { shown: [{ step: asPanel, message }], isWhole: true, token: undefined };
    this.#publish([], { actor, reply: [asPanel], sending: Promise.resolve(sent) });
  }
}
