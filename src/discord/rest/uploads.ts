import {
  type APIMessage,
  ComponentType,
  DiscordAPIError,
  HTTPError,
  PermissionFlagsBits,
  type RawFile,
  RESTJSONErrorCodes as Code,
} from "discord.js";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { Screen } from "../../render/parts.ts";
import type { Rasteriser } from "../../render/pictures/rasteriser.ts";
import type { Audience, InteractionToken } from "./messages.ts";
import { DeadlineError, TIMEOUT } from "./rest.ts";
import { BARRED_FOR } from "./route-limits.ts";

interface Attachment {
  readonly id: string;
  readonly filename: string;
}

/** One try at sending a screen. `attachments` is all that the message will have, so an edit drops any other. */
export interface Payload {
  readonly screen: Screen<Audience>;
  readonly attachments: readonly Attachment[];
  readonly files?: RawFile[];
  readonly within: number;
}

export interface Destination {
  readonly channelId: string;
  /** For an edit. */
  readonly messageId?: string | undefined;
  /** Milliseconds for drawing and every try together. */
  readonly within?: number;
  /** Whether a request that may have got through must not be followed by another. */
  readonly once?: boolean;
}

/** Refusals that the same screen would meet without its picture. */
const NOT_THE_PICTURE: ReadonlySet<number | string> = new Set([
  Code.InteractionHasAlreadyBeenAcknowledged,
  Code.ThisInteractionHasHitTheMaximumNumberOfFollowUpMessages,
  Code.InvalidActionOnArchivedThread,
  Code.ThreadLocked,
  Code.MissingAccess,
]);

function isRefusal(error: unknown): error is DiscordAPIError {
  return (
    error instanceof DiscordAPIError &&
    [400, 403, 413].includes(error.status) &&
    !NOT_THE_PICTURE.has(error.code)
  );
}

/** Discord gives a picture's id only inside the gallery that shows it. */
function attachmentOf({ components = [] }: APIMessage): Attachment | undefined {
  const parts = components.find((part) => part.type === ComponentType.Container)?.components;
  const media = parts?.find((part) => part.type === ComponentType.MediaGallery)?.items[0]?.media;
  const filename = media && /[^/?]+(?=\?|$)/.exec(media.url)?.[0];
  return media?.attachment_id && filename ? { id: media.attachment_id, filename } : undefined;
}

/** Sends a screen with its picture if that can be done in time, and else in emoji. */
export class Uploads {
  readonly #rasteriser: Rasteriser;
  readonly #drawWithin: number;
  readonly #now: () => number;
  readonly #logger: Logger;
  /** By message id. */
  readonly #attached = new LRUCache<string, Attachment>({ max: 10_000 });
  /** Channels whose latest interaction came without Attach Files. */
  readonly #unpermitted = new LRUCache<string, true>({ max: 10_000 });
  /** By channel, until when an upload that Discord forbade is not tried again. */
  readonly #barred = new LRUCache<string, number>({ max: 5000 });

  constructor(rasteriser: Rasteriser, drawWithin: number, now: () => number, logger: Logger) {
    this.#rasteriser = rasteriser;
    this.#drawWithin = drawWithin;
    this.#now = now;
    this.#logger = logger;
  }

  notePermissions({ channelId, permissions }: InteractionToken): void {
    if (permissions & PermissionFlagsBits.AttachFiles) this.#unpermitted.delete(channelId);
    else this.#unpermitted.set(channelId, true);
  }

  noteMessage(message: APIMessage | undefined): void {
    if (message) this.#attached.set(message.id, attachmentOf(message));
  }

  /** `latest` is asked again after each wait, so that an edit carries the newest state. */
  async send<Sent extends APIMessage | undefined>(
    latest: () => Screen<Audience>,
    to: Destination,
    request: (payload: Payload) => Promise<Sent>,
  ): Promise<Sent> {
    const { channelId, messageId = "", within = TIMEOUT } = to;
    let screen = latest();
    const animated = screen.animation && (await this.#sendAnimation(screen.animation, channelId, request));
    if (animated) return animated;

    const began = performance.now();
    const left = (): number => within - (performance.now() - began);
    const drawBy = began + Math.min(this.#drawWithin, within / 3);
    const send = async (payload: Payload): Promise<Sent> => {
      this.#attached.delete(messageId);
      const message = await request(payload);
      this.noteMessage(message);
      return message;
    };

    let drawn: RawFile | undefined;
    while (screen.picture && this.#mayAttach(channelId)) {
      const { name, svg } = screen.picture.file();
      const had = this.#attached.get(messageId);
      const kept = had?.filename === name ? had : undefined;
      if (!kept && drawn?.name !== name) {
        const data = await this.#draw(svg, drawBy - performance.now());
        screen = latest();
        if (!data) break;
        drawn = { name, data, contentType: "image/png" };
        continue;
      }
      try {
        // Part of the time is held back for the screen in emoji.
        const payload = { screen, within: left() * 0.7, files: kept ? undefined : [drawn!] };
        return await send({ ...payload, attachments: [kept ?? { id: "0", filename: name }] });
      } catch (error) {
        const isInDoubt = error instanceof DeadlineError || error instanceof HTTPError;
        if (!isRefusal(error) && (to.once || !isInDoubt)) throw error;
        screen = latest();
        // Another edit may have dropped the file, in which case it is uploaded again.
        if (kept && isRefusal(error) && error.status === 400) continue;
        if (isRefusal(error) && error.status === 403) this.#barred.set(channelId, this.#now() + BARRED_FOR);
        this.#logger.warn({ err: error }, "Discord did not take a picture, so its screen is sent in emoji");
        break;
      }
    }
    const plain = screen.picture ? { ...screen.picture.fallback(), name: screen.name } : screen;
    return send({ screen: plain, attachments: [], within: left() });
  }

  /** Undefined if it was not sent. It takes a second or more to draw, so it is never a first answer. */
  async #sendAnimation<Sent>(
    { name, film, screen }: NonNullable<Screen<Audience>["animation"]>,
    channelId: string,
    request: (payload: Payload) => Promise<Sent>,
  ): Promise<Sent | undefined> {
    if (!this.#mayAttach(channelId)) return undefined;
    const data = await this.#rasteriser
      .animate(film)
      .catch((err: unknown) => this.#logger.error({ err }, "An animation could not be drawn"));
    if (!data) return undefined;
    const files = [{ name, data, contentType: "image/gif" }];
    try {
      return await request({ screen, files, attachments: [{ id: "0", filename: name }], within: TIMEOUT });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.#logger.warn({ err: error }, "Discord did not take an animation, so its last frame is sent");
      return undefined;
    }
  }

  #mayAttach(channelId: string): boolean {
    return !this.#unpermitted.has(channelId) && (this.#barred.get(channelId) ?? 0) <= this.#now();
  }

  async #draw(svg: string, within: number): Promise<Uint8Array | undefined> {
    const drawing = within > 0 ? this.#rasteriser.draw(svg) : undefined;
    if (!drawing) return undefined;
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<undefined>((resolve) => (timer = setTimeout(() => resolve(undefined), within)));
    const png = drawing.catch((err: unknown) => {
      this.#logger.error({ err }, "A picture could not be drawn");
      return undefined;
    });
    return Promise.race([png, late]).finally(() => clearTimeout(timer));
  }
}
