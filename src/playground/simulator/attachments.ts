import { ComponentType, MessageFlags } from "discord-api-types/v10";
import type { APIMediaGalleryItem } from "discord-api-types/v10";
import { allComponents } from "./components.ts";
import { ApiError, invalidBody } from "./errors.ts";
import type { Report } from "./errors.ts";
import type { Attachment, Message, MessageBody, Submission } from "./model.ts";
import { distinct } from "./validation.ts";

export const SCHEME = "attachment://";
export const MAX_FILE_BYTES = 10 * 2 ** 20;
const MAX_ATTACHMENTS = 10;

/** An attachment as a message shows it. */
export interface Picture extends Pick<Attachment, "id" | "filename" | "bytes"> {
  readonly alt: string | undefined;
}

type Shown = Pick<Message, "flags" | "components" | "attachments">;

/** What a message holds after a request: the attachments that the request lists, and its uploads. */
export function attachmentsAfter(
  before: readonly Attachment[],
  { attachments, uploads = [] }: Submission,
  newId: () => string,
  report: Report,
): Attachment[] {
  const listed = attachments ?? [];
  const added = uploads.map(({ index, filename, bytes }) => {
    if (bytes.length > MAX_FILE_BYTES) throw invalidBody(report, `${filename} is over 10 MiB`, "tooLarge");
    const entry = listed.find(({ id }) => String(id) === String(index));
    return {
      id: newId(),
      filename: entry?.filename ?? filename,
      description: entry?.description ?? undefined,
      bytes,
    };
  });
  const kept = listed
    .filter(({ id }) => !uploads.some(({ index }) => String(index) === String(id)))
    .map(({ id, filename }) => {
      if (Number(id) < MAX_ATTACHMENTS) throw invalidBody(report, `files[${id}] is listed but was not sent`);
      const attachment = before.find((it) => it.id === id);
      // No violation: another edit may have dropped it since the bot last saw the message.
      if (!attachment) throw new ApiError("invalidBody", `The message has no attachment ${id}`);
      if (filename !== attachment.filename)
        throw invalidBody(report, `Keeping ${attachment.filename} takes its filename`);
      return attachment;
    });
  return [...kept, ...added];
}

/** Throws unless each picture has exactly one file. A file that would not be shown, or not play, is only reported. */
export function checkAttachments(message: Shown, report: Report): void {
  const files = message.attachments.map(({ filename }) => filename);
  const named = mediaOf(message).map(filenameOf);
  const missing = named.find((name) => !files.includes(name));
  if (missing) throw invalidBody(report, `${SCHEME}${missing} names no attachment`);
  if (!distinct(files)) throw invalidBody(report, "Two attachments have the same filename");
  if (files.length > MAX_ATTACHMENTS)
    throw invalidBody(report, `The message has ${files.length} attachments`);
  const unshown = isV2(message) && files.find((name) => !named.includes(name));
  if (unshown) report("overflow", `No component shows the attachment ${unshown}`);
  for (const { filename, bytes } of message.attachments)
    if (filename.endsWith(".gif") !== isWholeGif(bytes))
      report("overflow", `${filename} must be a whole GIF if, and only if, it is named as one`);
}

/** In reading order. Only a legacy message shows its attachments without a component. */
export function picturesOf(message: Shown): Picture[] {
  if (!isV2(message))
    return message.attachments.map(({ description, ...file }) => ({ ...file, alt: description }));
  return mediaOf(message).flatMap((item) => pictureOf(item, message) ?? []);
}

export function pictureOf(
  item: APIMediaGalleryItem,
  { attachments }: Pick<Message, "attachments">,
): Picture | undefined {
  const file = attachments.find(({ filename }) => filename === filenameOf(item));
  return (
    file && { id: file.id, filename: file.filename, bytes: file.bytes, alt: item.description ?? undefined }
  );
}

/** Discord returns a V2 message's attachments inside the components that show them, and not in its list. */
export function attachmentFields(message: Message): { components: unknown; attachments: object[] } {
  const { components, attachments, channel } = message;
  if (attachments.length === 0) return { components, attachments: [] };
  const addresses = ({ id, filename }: Picture | Attachment): object => {
    const url = `https://cdn.discord.invalid/attachments/${channel.id}/${id}/${filename}`;
    return { url, proxy_url: url };
  };
  if (!isV2(message)) {
    const listed = attachments.map(({ bytes, ...file }) => ({
      ...file,
      size: bytes.length,
      ...addresses({ ...file, bytes }),
    }));
    return { components, attachments: listed };
  }
  const resolved = structuredClone(components);
  for (const item of mediaOf({ components: resolved })) {
    const picture = pictureOf(item, message);
    if (picture) Object.assign(item.media, addresses(picture), { attachment_id: picture.id });
  }
  return { components: resolved, attachments: [] };
}

function mediaOf(message: MessageBody): APIMediaGalleryItem[] {
  return allComponents(message).flatMap((component) => {
    if (component.type === ComponentType.MediaGallery) return component.items;
    return component.type === ComponentType.Thumbnail ? component : [];
  });
}

function filenameOf({ media }: APIMediaGalleryItem): string {
  return media.url.slice(SCHEME.length);
}

function isWholeGif(bytes: Buffer): boolean {
  return (
    /^GIF8[79]a$/.test(bytes.toString("latin1", 0, 6)) && bytes.toString("latin1", bytes.length - 1) === ";"
  );
}

function isV2({ flags }: Shown): boolean {
  return (flags & MessageFlags.IsComponentsV2) !== 0;
}
