import { SECOND } from "../../game/time.ts";
import type { PublicScreen } from "../../render/parts.ts";
import { tournamentBoard } from "../../render/screens/tournament/board.ts";
import type { TournamentUpdate } from "../../app/tournaments/records.ts";
import { noteTournamentMessage } from "../../app/tournaments/upkeep.ts";
import type { ChannelWriter } from "./channel-writer.ts";
import { LiveMessage } from "./live-message.ts";
import type { AnyMessage } from "../rest/messages.ts";
import { type Fault, isTemporary } from "../rest/route-limits.ts";
import type { Services } from "../services.ts";

/** How long the command's own answer has to become the message, before the bot posts one. */
const ANSWER_TIME = 5 * SECOND;

/** A tournament's one public message. */
export class TournamentBoard {
  readonly live = new LiveMessage<"public", TournamentUpdate>();
  /** The newest revision that has been drawn, or never can be. */
  settled = -1;
  readonly #services: Services;
  readonly #id: string;
  readonly #writer: ChannelWriter;
  readonly #mayPostAt: number;
  #messageId: string | undefined;

  constructor(services: Services, id: string, writer: ChannelWriter) {
    this.#services = services;
    this.#id = id;
    this.#writer = writer;
    this.#mayPostAt = services.app.now() + ANSWER_TIME;
  }

  /** The message that was posted or pressed as the standings is theirs from then on. */
  async shown(message: AnyMessage, revision: number): Promise<void> {
    if (message.audience === "private") return this.#writer.retract(message);
    this.live.answered(message, revision);
    this.settled = revision;
    await this.#adopt(message.id);
  }

  refresh(update: TournamentUpdate): Promise<void> {
    this.live.offer(update);
    this.#messageId ??= update.messageId;
    return this.live.keepUp(async (latest) => {
      let drawn = latest();
      const fault = await this.#paint(() => {
        drawn = latest();
        return tournamentBoard(drawn.style, drawn.view);
      });
      // A lasting fault is not tried again until there is something new to show.
      if (isTemporary(fault)) return undefined;
      this.settled = drawn.revision;
      return drawn;
    });
  }

  /** By the newest token, else by the channel's own route, else as a new message: without one, nobody can join. */
  async #paint(draw: () => PublicScreen): Promise<Fault | undefined> {
    const { message } = this.live;
    const messageId = this.#messageId;
    let { fault } = await this.#writer.edit(message, draw);
    if (fault && fault !== "passing") {
      if (this.live.message === message) this.live.message = undefined;
      ({ fault } = await this.#writer.editInChannel(messageId, draw));
    }
    const isMissing = messageId === undefined || fault === "message-gone" || fault === "thread-archived";
    if (!isMissing || this.live.latest?.view.ending) return fault;
    if (messageId === undefined && this.#services.app.now() < this.#mayPostAt) return "passing";

    const posted = await this.#writer.postInChannel(draw(), `${this.#id}:${messageId?.slice(-12) ?? ""}`);
    if (!posted.fault) await this.#adopt(posted.value.id);
    return posted.fault;
  }

  async #adopt(messageId: string): Promise<void> {
    if (messageId === this.#messageId) return;
    this.#messageId = messageId;
    await noteTournamentMessage(this.#services.app, this.#id, messageId);
  }
}
