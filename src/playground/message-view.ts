import {
  ButtonStyle,
  ComponentType,
  InteractionType,
  MessageFlags,
  SeparatorSpacingSize,
} from "discord-api-types/v10";
import type { ComponentView, MessageView, PictureView } from "./page/protocol.ts";
import { channelView } from "./scene-view.ts";
import { pictureOf, picturesOf } from "./simulator/attachments.ts";
import type { Picture } from "./simulator/attachments.ts";
import type { Component } from "./simulator/components.ts";
import { linksOf, placeOf } from "./simulator/links.ts";
import { drawnNodes } from "./simulator/markdown.ts";
import { isPlaceholder } from "./simulator/messages.ts";
import type { Message } from "./simulator/model.ts";

type Contents = Pick<Message, "flags" | "content" | "components" | "attachments">;

export function messageView(message: Message): MessageView {
  const { id, channel, author, viewer, origin, thread, mentions, notified, createdAt } = message;
  const isCommand = origin?.type === InteractionType.ApplicationCommand;
  return {
    id,
    channel: channel.id,
    author: author && { id: author.id, name: author.displayName },
    viewer: viewer?.id,
    mentions,
    notified,
    usage: isCommand ? { by: origin.user.displayName, command: origin.name } : undefined,
    thread: thread && channelView(thread),
    createdAt,
    thinking: isPlaceholder(message),
    ...contentsView(message),
  };
}

export function contentsView(message: Contents): Pick<MessageView, "components" | "places"> {
  const { flags, content, components } = message;
  const loose = flags & MessageFlags.IsComponentsV2 ? [] : picturesOf(message);
  return {
    components: [
      ...(content ? [textView(content)] : []),
      ...(loose.length > 0 ? [picturesView("gallery", loose)] : []),
      ...components.map((component) => componentView(component, message)),
    ],
    places: Object.fromEntries(linksOf(message).map(({ url }) => [url, placeOf(url)])),
  };
}

function textView(text: string): ComponentView {
  return { type: "text", nodes: drawnNodes(text) };
}

function picturesView(
  type: "gallery" | "thumbnail",
  pictures: readonly (Picture | undefined)[],
): ComponentView {
  return { type, pictures: pictures.filter((picture) => picture !== undefined).map(pictureView) };
}

function pictureView({ alt, filename, bytes }: Picture): PictureView {
  return {
    alt: alt ?? "",
    source: `data:image/${filename.split(".").at(-1)};base64,${bytes.toString("base64")}`,
  };
}

function componentView(component: Component, message: Contents): ComponentView {
  const children =
    "components" in component ? component.components.map((it) => componentView(it, message)) : [];
  switch (component.type) {
    case ComponentType.TextDisplay:
      return textView(component.content);
    case ComponentType.Container:
      return { type: "container", children, accent: component.accent_color ?? undefined };
    case ComponentType.Section:
      return { type: "section", children, accessory: componentView(component.accessory, message) };
    case ComponentType.MediaGallery:
      return picturesView(
        "gallery",
        component.items.map((item) => pictureOf(item, message)),
      );
    case ComponentType.Thumbnail:
      return picturesView("thumbnail", [pictureOf(component, message)]);
    case ComponentType.ActionRow:
      return { type: "row", children };
    case ComponentType.Separator:
      return {
        type: "separator",
        divider: component.divider ?? true,
        large: component.spacing === SeparatorSpacingSize.Large,
      };
    case ComponentType.Button:
      return {
        type: "button",
        customId: "custom_id" in component ? component.custom_id : undefined,
        url: "url" in component ? component.url : undefined,
        style: ButtonStyle[component.style].toLowerCase(),
        emoji: "emoji" in component ? component.emoji?.name : undefined,
        label: "label" in component ? component.label : undefined,
        disabled: component.disabled ?? false,
      };
    case ComponentType.StringSelect:
    case ComponentType.UserSelect:
      return {
        type: "select",
        customId: component.custom_id,
        placeholder: component.placeholder ?? "Make a selection",
        multiple: (component.max_values ?? 1) > 1,
        disabled: component.disabled ?? false,
        options: ("options" in component ? component.options : undefined)?.map(
          ({ label, value, emoji, default: selected = false }) => ({
            label: emoji?.name ? `${emoji.name} ${label}` : label,
            value,
            selected,
          }),
        ),
      };
    default:
      throw new Error(`The simulator let through a component of type ${component.type}`);
  }
}
