import { EventEmitter } from "node:events";
import { MessageFlags, PermissionFlagsBits as Can } from "discord-api-types/v10";
import { attachmentsAfter, checkAttachments } from "./attachments.ts";
import type { Clock } from "./clock.ts";
import { isDeleted, isPresent } from "./directory.ts";
import type { Directory } from "./directory.ts";
import { ApiError, invalidBody } from "./errors.ts";
import type { Report } from "./errors.ts";
import { mentioned } from "./mentions.ts";
import { checkMessage } from "./message-check.ts";
import type { Channel, Message, Origin, Ping, Submission, User } from "./model.ts";

const { Ephemeral, HasThread, IsComponentsV2, Loading, SuppressNotifications } = MessageFlags;

/** Older messages are forgotten, which bounds the memory of a long run. */
const KEPT_PER_CHANNEL = 1000;

interface Settings {
  readonly clock: Clock;
  readonly directory: Directory;
  readonly report: Report;
  readonly checks: boolean;
  readonly history: boolean;
}

/** The messages in every channel. "change" carries each new version, and the last of a removed one. */
export class Messages extends EventEmitter<{ change: [Message] }> {
  readonly pings: Ping[] = [];
  /** Makes an edit show an ephemeral message to everyone, as a Discord-compatible server has been seen to. */
  editsDropEphemeral = false;
  readonly #settings: Settings;

  constructor(settings: Settings) {
    super();
    this.#settings = settings;
  }

  /** With a viewer the message is ephemeral. */
  post(channel: Channel, body: Submission, origin?: Origin, viewer?: User): Message {
    const draft = this.#apply(this.#draft(channel, origin, viewer), body, undefined);
    const isSilent = viewer !== undefined || ((body.flags ?? 0) & SuppressNotifications) !== 0;
    const notified = isSilent ? [] : draft.mentions.filter((target) => this.#reaches(target, channel));
    const message = { ...draft, notified };
    if (this.#settings.history)
      this.pings.push(...notified.map((target) => ({ target, text: message.content, message })));
    return this.#add(message);
  }

  /** A person's own message. */
  chat(channel: Channel, author: User, content: string): Message {
    return this.#add({ ...this.#draft(channel, undefined, undefined), author, content });
  }

  /** The thread takes the message's id, and the bot is its first member. */
  startThread(message: Message, name: string): Channel {
    if (message.thread) throw new ApiError("hasThread");
    const thread = this.#settings.directory.addThread(message.channel, name, {
      id: message.id,
      botJoined: true,
    });
    this.#store({ ...message, thread, flags: message.flags | HasThread });
    return thread;
  }

  /** The "thinking…" message of a deferred reply. */
  postPlaceholder(channel: Channel, origin: Origin, viewer: User | undefined): Message {
    const draft = this.#draft(channel, origin, viewer);
    return this.#add({ ...draft, flags: draft.flags | Loading });
  }

  /** An edit notifies nobody, and cannot change who sees the message. */
  edit(message: Message, body: Submission): Message {
    if (message.author) throw new ApiError("notAuthor");
    if (message.channel.archived && !message.viewer) throw new ApiError("archived");
    const edited = this.#apply(message, body, this.#settings.clock.now());
    return this.#store(
      this.editsDropEphemeral ? { ...edited, viewer: undefined, flags: edited.flags & ~Ephemeral } : edited,
    );
  }

  find(channel: Channel, id: string | undefined): Message {
    if (isDeleted(channel)) throw new ApiError("unknownChannel");
    const message = id === undefined ? undefined : channel.messages.get(id);
    if (!message) throw new ApiError("unknownMessage");
    return message;
  }

  delete(message: Message): void {
    message.channel.messages.delete(message.id);
    this.emit("change", message);
  }

  /** Hides an ephemeral message from its viewer. The bot is not told, and its edits still succeed. */
  dismiss(message: Message): void {
    this.#store({ ...this.find(message.channel, message.id), dismissed: true });
  }

  visibleTo(user: User, channel: Channel): Message[] {
    return [...channel.messages.values()].filter((message) => canSee(user, message));
  }

  #reaches(target: string, channel: Channel): boolean {
    const user = this.#settings.directory.user(target);
    return !user || isPresent(user, channel);
  }

  #draft(channel: Channel, origin: Origin | undefined, viewer: User | undefined): Message {
    if (isDeleted(channel)) throw new ApiError("unknownChannel");
    if (channel.locked && !viewer && !(channel.botPermissions & Can.ManageThreads))
      throw new ApiError("locked");
    const { clock } = this.#settings;
    return {
      id: clock.snowflake(),
      channel,
      author: undefined,
      viewer,
      dismissed: false,
      origin,
      flags: viewer ? Ephemeral : 0,
      content: "",
      embeds: [],
      components: [],
      attachments: [],
      thread: undefined,
      mentions: [],
      notified: [],
      createdAt: clock.now(),
      editedAt: undefined,
    };
  }

  #apply(before: Message, body: Submission, editedAt: number | undefined): Message {
    const { checks, clock, report } = this.#settings;
    const { flags, content = before.content, embeds = before.embeds, components = before.components } = body;
    const fields = {
      flags: (before.flags & ~Loading) | ((flags ?? 0) & IsComponentsV2),
      content: content ?? "",
      embeds: embeds ?? [],
      components: components ?? [],
    };
    const listed = body.attachments ?? body.uploads?.map(({ index }) => ({ id: index }));
    for (const { effect, detail } of checks
      ? checkMessage({ ...body, ...fields, attachments: listed })
      : []) {
      if (effect !== "overflow") throw invalidBody(report, detail, effect);
      report("overflow", detail);
    }
    const attachments = attachmentsAfter(before.attachments, body, () => clock.snowflake(), report);
    const message = { ...before, ...fields, attachments, editedAt };
    if (checks) checkAttachments(message, report);
    if ((flags ?? 0) & Ephemeral && !before.viewer) {
      report("visibility", "A message flagged ephemeral was shown to everyone");
    }
    return { ...message, mentions: mentioned(message, body.allowed_mentions) };
  }

  #add(message: Message): Message {
    const { channel } = message;
    if (!message.viewer) {
      channel.archived = false;
      channel.lastMessageId = message.id;
    }
    if (channel.messages.size >= KEPT_PER_CHANNEL) this.delete(channel.messages.values().next().value!);
    return this.#store(message);
  }

  #store(message: Message): Message {
    message.channel.messages.set(message.id, message);
    this.emit("change", message);
    return message;
  }
}

export function canSee(user: User, message: Message): boolean {
  return isPresent(user, message.channel) && !message.dismissed && (message.viewer ?? user) === user;
}

export function isPlaceholder(message: Message): boolean {
  return (message.flags & Loading) !== 0;
}
