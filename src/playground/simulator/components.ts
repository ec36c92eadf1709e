import { ComponentType } from "discord-api-types/v10";
import type {
  APIButtonComponent,
  APIMessageComponent,
  APIStringSelectComponent,
  APIThumbnailComponent,
  APIUserSelectComponent,
} from "discord-api-types/v10";
import type { MessageBody } from "./model.ts";

export type Component = APIMessageComponent | APIThumbnailComponent;

/** Every component of a message, nested ones included, in reading order. */
export function allComponents(message: MessageBody): Component[] {
  const found: Component[] = [];
  const visit = (component: Component): void => {
    found.push(component);
    if ("components" in component) component.components.forEach(visit);
    if ("accessory" in component) visit(component.accessory);
  };
  message.components?.forEach(visit);
  return found;
}

/** The content, then each Text Display. */
export function textsOf(message: MessageBody): string[] {
  const displays = allComponents(message).filter((component) => component.type === ComponentType.TextDisplay);
  return [...(message.content ? [message.content] : []), ...displays.map((display) => display.content)];
}

export function buttonsOf(message: MessageBody): APIButtonComponent[] {
  return allComponents(message).filter((component) => component.type === ComponentType.Button);
}

export function selectsOf(message: MessageBody): APIStringSelectComponent[] {
  return allComponents(message).filter((component) => component.type === ComponentType.StringSelect);
}

export function userSelectsOf(message: MessageBody): APIUserSelectComponent[] {
  return allComponents(message).filter((component) => component.type === ComponentType.UserSelect);
}
