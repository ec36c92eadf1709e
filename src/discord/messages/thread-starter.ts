import { channelLink } from "discord.js";
import type { PublicScreen } from "../../render/parts.ts";
import { threadStarter } from "../../render/screens/battle/threads.ts";
import type { Venue } from "../../app/core/venues.ts";
import { ChannelWriter } from "./channel-writer.ts";
import type { DuelUpdate } from "./live-board.ts";
import { LiveMessage } from "./live-message.ts";
import type { Services } from "../services.ts";

/** The challenge from which a duel's thread was made. It stays in the channel, and shares its id with the thread. */
export class ThreadStarter {
  readonly live = new LiveMessage<"public", DuelUpdate>();
  readonly writer: ChannelWriter;
  readonly #threadId: string;

  constructor(services: Services, channel: Venue, threadId: string) {
    // The duel does not depend on this message, so a fault here means nothing for it.
    this.writer = new ChannelWriter(services, channel, () => undefined);
    this.#threadId = threadId;
  }

  refresh(): Promise<void> {
    const url = channelLink(this.#threadId, this.writer.venue.guildId ?? "");
    this.writer.isBehind = false;
    return this.live.keepUp(async (latest) => {
      const update = latest();
      const draw = (): PublicScreen => threadStarter(update.style, update.view, url);
      let { fault } = await this.writer.edit(this.live.message, draw);
      if (fault && fault !== "message-gone")
        ({ fault } = await this.writer.editInChannel(this.#threadId, draw));
      return fault ? undefined : update;
    });
  }
}
