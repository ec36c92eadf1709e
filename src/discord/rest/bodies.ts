import { createHash } from "node:crypto";
import { type APIMessage, ComponentType, MessageFlags } from "discord.js";
import type { Screen } from "../../render/parts.ts";
import type { Audience } from "./messages.ts";

interface Body extends Pick<APIMessage, "components" | "flags"> {
  readonly content?: string | null;
  readonly attachments?: readonly { id: string; filename: string; description?: string | undefined }[];
  readonly allowed_mentions: { parse: []; users?: string[] };
}

function mentionsOf({ ping = [] }: Screen<Audience>): Body["allowed_mentions"] {
  const users = [ping].flat();
  return users.length === 0 ? { parse: [] } : { parse: [], users };
}

/** An edit notifies nobody, but drops any mention that it does not allow. Visibility is fixed when a message is made. */
export function editBody(screen: Screen<Audience>): Body {
  return {
    // A public message may have been posted with content, which Components V2 forbids.
    content: screen.audience === "public" ? null : undefined,
    components: tagged([screen.container], screen),
    flags: MessageFlags.IsComponentsV2,
    allowed_mentions: mentionsOf(screen),
  };
}

/** A mention inside Components V2 pushes a blank notification, so a screen that pings goes as content, files and buttons. */
export function newBody(screen: Screen<Audience>): Body {
  const { audience, container } = screen;
  const mentions = mentionsOf(screen);
  const texts = container.components.filter((part) => part.type === ComponentType.TextDisplay);
  const rows = container.components.filter((part) => part.type === ComponentType.ActionRow);
  const galleries = container.components.filter((part) => part.type === ComponentType.MediaGallery);
  const isPlain = texts.length + rows.length + galleries.length === container.components.length;
  if (audience === "public" && mentions.users && isPlain) {
    // A notification would show the marks of a heading.
    const content = texts.map((part) => part.content.replace(/^#+ /, "")).join("\n");
    const attachments = galleries
      .flatMap(({ items }) => items)
      .map(({ media, description }, at) => ({
        id: String(at),
        filename: media.url.replace("attachment://", ""),
        description: description ?? undefined,
      }));
    return { content, components: tagged(rows, screen), attachments, allowed_mentions: mentions };
  }
  return {
    components: tagged([container], screen),
    flags: MessageFlags.IsComponentsV2 | (audience === "private" ? MessageFlags.Ephemeral : 0),
    allowed_mentions: mentions,
  };
}

const NONCE_LENGTH = 25;

function hashOf(name: string): Buffer {
  return createHash("sha256").update(name).digest();
}

function tagOf(name: string): number {
  return (hashOf(name).readUInt32BE() >>> 2) | 1;
}

/** Has Discord drop a second post of this name within minutes. */
export function nonceFields(name: string): { nonce: string; enforce_nonce: true } {
  return { nonce: hashOf(name).toString("hex").slice(0, NONCE_LENGTH), enforce_nonce: true };
}

/** Discord does not keep a nonce with its message. It does keep a component's id, by which a post can be found later. */
function tagged<Part>(parts: Part[], { name }: Screen<Audience>): Part[] {
  return parts.map((part, at) => (at === 0 && name ? { ...part, id: tagOf(name) } : part));
}

export function hasTag({ components }: APIMessage, name: string): boolean {
  return components?.[0]?.id === tagOf(name);
}
