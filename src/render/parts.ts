import {
  ActionRowBuilder,
  ButtonBuilder,
  ContainerBuilder,
  SeparatorBuilder,
  StringSelectMenuBuilder,
  StringSelectMenuOptionBuilder,
  TextDisplayBuilder,
  UserSelectMenuBuilder,
} from "@discordjs/builders";
import {
  type APIButtonComponent,
  type APIComponentInContainer,
  type APIContainerComponent,
  type APISelectMenuOption,
  ButtonStyle,
  ComponentType,
} from "discord-api-types/v10";
import type { Film } from "./pictures/film.ts";

// Builders check a value in its setter, and not in their constructor. Rows of buttons and sections only group
// parts that have been checked, and have nothing of their own to check.

/** A message, typed by who may see it, so that a private one cannot be posted by mistake. */
export interface Screen<Audience extends "private" | "public"> {
  readonly audience: Audience;
  readonly container: APIContainerComponent;
  /** By which its message can be found in its channel, should the bot never learn the message's id. */
  readonly name?: string | undefined;
  /** The users whom posting it notifies. An edit only keeps their mention. */
  readonly ping?: string | readonly string[];
  /** The file that its gallery shows, and the same screen in emoji, for when that cannot be sent. */
  readonly picture?: {
    readonly file: () => { readonly name: string; readonly svg: string };
    readonly fallback: () => Screen<Audience>;
  };
  /** The same screen round a moving picture, which is sent in its place if there is time to draw that. */
  readonly animation?: { readonly name: string; readonly film: Film; readonly screen: Screen<Audience> };
}

export type PrivateScreen = Screen<"private">;
export type PublicScreen = Screen<"public">;

export type Part = APIComponentInContainer;
export type Button = APIButtonComponent;

/** Something to leave out, so that a list can be written with conditions in it. */
export type Nothing = false | undefined;

export const ACCENTS = {
  calm: 0x5865f2,
  miss: 0x3b9ae1,
  hit: 0xff7a1a,
  sunk: 0xe02f3c,
  win: 0xffc531,
  ready: 0x2dc770,
  quiet: 0x80848e,
  warning: 0xf0b232,
} as const;
export type Accent = keyof typeof ACCENTS;

const STYLES = {
  main: ButtonStyle.Primary,
  plain: ButtonStyle.Secondary,
  go: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

const ROW_WIDTH = 5;

function present<T>(items: readonly (T | Nothing)[]): T[] {
  return items.filter((item): item is T => Boolean(item));
}

/** One Text Display. Discord draws at most 199 emoji and other marks in each, so a grid gets its own. */
export function text(...lines: (string | Nothing)[]): Part | undefined {
  const content = present(lines).join("\n");
  return content === "" ? undefined : new TextDisplayBuilder().setContent(content).toJSON();
}

export function divider(): Part {
  return new SeparatorBuilder().toJSON();
}

export function button(
  label: string,
  id: string,
  style: keyof typeof STYLES = "plain",
  enabled = true,
): Button {
  return new ButtonBuilder()
    .setLabel(label)
    .setCustomId(id)
    .setStyle(STYLES[style])
    .setDisabled(!enabled)
    .toJSON();
}

export function linkButton(label: string, url: string): Button {
  return new ButtonBuilder().setLabel(label).setURL(url).setStyle(ButtonStyle.Link).toJSON();
}

/** Lines with a button beside them. */
export function section(lines: readonly (string | Nothing)[], accessory: Button): Part {
  const words = new TextDisplayBuilder().setContent(present(lines).join("\n")).toJSON();
  return { type: ComponentType.Section, components: [words], accessory };
}

export function row(...buttons: (Button | Nothing)[]): Part | undefined {
  const shown = present(buttons);
  return shown.length === 0 ? undefined : { type: ComponentType.ActionRow, components: shown };
}

/** As few rows as hold the buttons, of equal width. */
export function rows(buttons: readonly Button[]): (Part | undefined)[] {
  const count = Math.ceil(buttons.length / ROW_WIDTH);
  const width = Math.ceil(buttons.length / count);
  return Array.from({ length: count }, (_, index) =>
    row(...buttons.slice(index * width, (index + 1) * width)),
  );
}

function selectOption({
  label,
  value,
  description,
  default: isDefault = false,
}: APISelectMenuOption): StringSelectMenuOptionBuilder {
  const option = new StringSelectMenuOptionBuilder().setLabel(label).setValue(value).setDefault(isDefault);
  return description === undefined ? option : option.setDescription(description);
}

export function select(id: string, options: APISelectMenuOption[]): Part {
  const menu = new StringSelectMenuBuilder().setCustomId(id).addOptions(options.map(selectOption));
  return new ActionRowBuilder<StringSelectMenuBuilder>().addComponents(menu).toJSON();
}

/** Discord fills it with the people whom its reader can pick. */
export function userSelect(id: string, placeholder: string): Part {
  const menu = new UserSelectMenuBuilder().setCustomId(id).setPlaceholder(placeholder);
  return new ActionRowBuilder<UserSelectMenuBuilder>().addComponents(menu).toJSON();
}

const CONTAINERS = new Map(
  Object.entries(ACCENTS).map(([accent, colour]) => [
    accent,
    new ContainerBuilder().setAccentColor(colour).toJSON(),
  ]),
);

function container(accent: Accent, parts: readonly (Part | Nothing)[]): APIContainerComponent {
  return { ...CONTAINERS.get(accent)!, components: present(parts) };
}

export function privateScreen(accent: Accent, parts: readonly (Part | Nothing)[]): PrivateScreen {
  return { audience: "private", container: container(accent, parts) };
}

export function publicScreen(
  accent: Accent,
  parts: readonly (Part | Nothing)[],
  ping?: PublicScreen["ping"],
): PublicScreen {
  return { audience: "public", container: container(accent, parts), ping };
}
