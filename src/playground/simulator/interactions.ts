import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Clock } from "./clock.ts";
import type { Choice } from "./command-schema.ts";
import { isDeleted } from "./directory.ts";
import type { Report } from "./errors.ts";
import type { Gateway } from "./gateway.ts";
import type { Channel, Message, Origin, User } from "./model.ts";
import { interactionPayload, messagePayload } from "./payloads.ts";

/** Older tokens are forgotten, which bounds the memory of a long run. */
const KEPT_TOKENS = 50_000;

/** How an interaction ended, as the person's app sees it. */
export type Answer =
  | { readonly type: "reply" | "deferred-reply" | "deferred-update" | "update"; readonly message: Message }
  | { readonly type: "suggestions"; readonly choices: readonly Choice[] }
  | { readonly type: "none" };

export interface Interaction {
  readonly origin: Origin;
  readonly channel: Channel;
  readonly createdAt: number;
  /** The message whose component was used. */
  readonly sourceId: string | undefined;
  /** The message that "@original" stands for. */
  originalId: string | undefined;
  readonly followUpIds: string[];
  state: "waiting" | "answered" | "missed";
  /** What the faults that have touched it would explain, and is then not the bot's doing. */
  readonly excuses: ("unanswered" | "double-ack")[];
  /** Present while it waits. */
  settle: ((answer: Answer) => void) | undefined;
}

interface Settings {
  readonly bot: User;
  readonly clock: Clock;
  readonly gateway: Gateway;
  readonly report: Report;
  readonly answerWithinMs: number;
}

/** Sends interactions to the bot, and gives each three seconds of real time to be answered. */
export class Interactions {
  /** Fields to leave out of every interaction, such as the optional `channel`. */
  omitted: readonly string[] = [];
  readonly #byToken = new LRUCache<string, Interaction>({ max: KEPT_TOKENS });
  readonly #waiting = new Set<Interaction>();
  readonly #settings: Settings;
  #duplicatesNext = false;
  #forcesEphemeral = false;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  find(token: string): Interaction | undefined {
    return this.#byToken.get(token);
  }

  /** Delivers the next interaction twice. */
  duplicateNext(): void {
    this.#duplicatesNext = true;
  }

  /** Makes the next public reply or follow-up ephemeral, as slow mode or AutoMod can. */
  forceEphemeralNext(): void {
    this.#forcesEphemeral = true;
  }

  /** True once after each `forceEphemeralNext`. */
  takeForcedEphemeral(): boolean {
    const isForced = this.#forcesEphemeral;
    this.#forcesEphemeral = false;
    return isForced;
  }

  send(action: Omit<Origin, "id">, channel: Channel, data: object, source?: Message): Promise<Answer> {
    const { bot, clock, gateway } = this.#settings;
    const token = `interaction-${randomUUID()}`;
    const origin = { id: clock.snowflake(), ...action };
    const message = source && messagePayload(source, bot);
    const payload = Object.assign(interactionPayload(origin, channel, bot), { token, data, message });
    for (const field of this.omitted) Reflect.deleteProperty(payload, field);

    const twice = this.#duplicatesNext;
    this.#duplicatesNext = false;
    const fate = gateway.dispatch(channel.guild, "INTERACTION_CREATE", payload);
    if (twice) gateway.dispatch(channel.guild, "INTERACTION_CREATE", payload);
    if (fate === "offline") return Promise.resolve({ type: "none" });

    const interaction: Interaction = {
      origin,
      channel,
      createdAt: clock.now(),
      sourceId: source?.id,
      originalId: undefined,
      followUpIds: [],
      state: "waiting",
      excuses: [],
      settle: undefined,
    };
    if (twice) interaction.excuses.push("double-ack");
    if (fate === "queued") interaction.excuses.push("unanswered");
    this.#byToken.set(token, interaction);
    return this.#await(interaction);
  }

  /** Ends every wait, blaming nobody. */
  abandon(): void {
    for (const interaction of this.#waiting) interaction.settle?.({ type: "none" });
  }

  #await(interaction: Interaction): Promise<Answer> {
    const { gateway, report, answerWithinMs } = this.#settings;
    const { disconnects } = gateway.counts;
    const timer = setTimeout(() => {
      const isCutOff = gateway.counts.disconnects !== disconnects || isDeleted(interaction.channel);
      if (!isCutOff && !interaction.excuses.includes("unanswered")) {
        report("unanswered", `"${interaction.origin.name}" had no answer within ${answerWithinMs} ms`);
      }
      interaction.settle?.({ type: "none" });
    }, answerWithinMs);

    this.#waiting.add(interaction);
    return new Promise((resolve) => {
      interaction.settle = (answer) => {
        clearTimeout(timer);
        this.#waiting.delete(interaction);
        interaction.state = answer.type === "none" ? "missed" : "answered";
        interaction.settle = undefined;
        resolve(answer);
      };
    });
  }
}
