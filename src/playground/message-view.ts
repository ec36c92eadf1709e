import { ButtonStyle, ComponentType, InteractionType, SeparatorSpacingSize } from "discord-api-types/v10";
import type { ComponentView, MessageView } from "./page/protocol.ts";
import type { Component } from "./simulator/components.ts";
import { drawnNodes } from "./simulator/markdown.ts";
import { isPlaceholder } from "./simulator/messages.ts";
import type { Message } from "./simulator/model.ts";

export function messageView(message: Message): MessageView {
  const { id, viewer, origin, notified, createdAt, content, components } = message;
  const isCommand = origin?.type === InteractionType.ApplicationCommand;
  return {
    id,
    viewer: viewer?.id,
    notified,
    usage: isCommand ? { by: origin.user.displayName, command: origin.name } : undefined,
    createdAt,
    thinking: isPlaceholder(message),
    components: [...(content ? [textView(content)] : []), ...components.map(componentView)],
  };
}

function textView(text: string): ComponentView {
  return { type: "text", nodes: drawnNodes(text) };
}

function componentView(component: Component): ComponentView {
  const children = "components" in component ? component.components.map(componentView) : [];
  switch (component.type) {
    case ComponentType.TextDisplay:
      return textView(component.content);
    case ComponentType.Container:
      return { type: "container", children, accent: component.accent_color ?? undefined };
    case ComponentType.Section:
      return { type: "section", children, accessory: componentView(component.accessory) };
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
      return {
        type: "select",
        customId: component.custom_id,
        placeholder: component.placeholder ?? "Make a selection",
        multiple: (component.max_values ?? 1) > 1,
        disabled: component.disabled ?? false,
        options: component.options.map(({ label, value, emoji, default: selected = false }) => ({
          label: emoji?.name ? `${emoji.name} ${label}` : label,
          value,
          selected,
        })),
      };
    default:
      throw new Error(`The simulator let through a component of type ${component.type}`);
  }
}
