// What the page and its server say to each other. Text arrives as parsed nodes, never as markup.
import type { MarkdownNode } from "../simulator/markdown.ts";

export interface PersonView {
  readonly id: string;
  readonly name: string;
}

export interface ChannelView {
  readonly id: string;
  readonly name: string;
  /** The id of the channel that a thread belongs to. */
  readonly parent: string | undefined;
}

/** A channel, or one message in it. */
export interface PlaceView {
  readonly channelId: string;
  readonly messageId?: string | undefined;
}

export interface PictureView {
  readonly alt: string;
  /** A data URL. */
  readonly source: string;
}

export interface ChoiceView {
  readonly name: string;
  readonly value: string | number;
}

export interface OptionView {
  readonly name: string;
  readonly description: string;
  readonly kind: "text" | "number" | "boolean" | "user" | "channel" | "role";
  readonly required: boolean;
  readonly autocomplete: boolean;
  /** All that it accepts, unless it is typed freely. For a user, a channel or a role these are names and ids. */
  readonly choices: readonly ChoiceView[] | undefined;
}

/** Something that can be run: a command with its subcommand. */
export interface CommandView {
  readonly name: string;
  readonly description: string;
  readonly options: readonly OptionView[];
}

export interface ButtonView {
  readonly type: "button";
  readonly customId: string | undefined;
  readonly url: string | undefined;
  readonly style: string;
  readonly emoji: string | undefined;
  readonly label: string | undefined;
  readonly disabled: boolean;
}

export interface SelectView {
  readonly type: "select";
  readonly customId: string;
  readonly placeholder: string;
  readonly multiple: boolean;
  readonly disabled: boolean;
  /** A user select has none: it offers the scene's people. */
  readonly options?: readonly {
    readonly label: string;
    readonly value: string;
    readonly selected: boolean;
  }[];
}

export type ComponentView =
  | ButtonView
  | SelectView
  | { readonly type: "text"; readonly nodes: readonly MarkdownNode[] }
  | { readonly type: "gallery" | "thumbnail"; readonly pictures: readonly PictureView[] }
  | { readonly type: "separator"; readonly divider: boolean; readonly large: boolean }
  | { readonly type: "row"; readonly children: readonly ComponentView[] }
  | {
      readonly type: "section";
      readonly children: readonly ComponentView[];
      readonly accessory: ComponentView;
    }
  | {
      readonly type: "container";
      readonly children: readonly ComponentView[];
      readonly accent: number | undefined;
    };

export interface MessageView {
  readonly id: string;
  readonly channel: string;
  /** Who wrote it, unless the bot did. */
  readonly author: PersonView | undefined;
  /** The id of the only person who sees it, if it is ephemeral. */
  readonly viewer: string | undefined;
  readonly mentions: readonly string[];
  readonly notified: readonly string[];
  /** The command that it answers. */
  readonly usage: { readonly by: string; readonly command: string } | undefined;
  readonly thread: ChannelView | undefined;
  /** Where its links lead inside Discord, by URL. */
  readonly places: Readonly<Record<string, PlaceView | undefined>>;
  readonly createdAt: number;
  readonly thinking: boolean;
  readonly components: readonly ComponentView[];
}

export interface SceneView {
  /** Everyone starts in the first. The page adds each thread as it is started. */
  readonly channels: ChannelView[];
  /** Their names, by locale. */
  readonly languages: Readonly<Record<string, string>>;
  readonly bot: PersonView;
  readonly people: readonly (PersonView & { readonly moderator: boolean; readonly locale: string })[];
  readonly roles: readonly PersonView[];
  readonly commands: readonly CommandView[];
  /** The names of the commands in a member's Apps menu. */
  readonly userCommands: readonly string[];
}

/** A "scene" starts the page afresh, and the messages follow it. */
export type PageEvent =
  | { readonly type: "scene"; readonly scene: SceneView }
  | { readonly type: "message"; readonly message: MessageView }
  | { readonly type: "removal"; readonly id: string };

export type OptionValues = Readonly<
  Record<
    string,
    | string
    | number
    | boolean
    | { readonly user: string }
    | { readonly channel: string }
    | { readonly role: string }
  >
>;

export type Action =
  | {
      readonly type: "command";
      readonly name: string;
      readonly options: OptionValues;
      readonly focused?: string;
      /** For a user command, the id of the person whom it is used on. */
      readonly target?: string;
    }
  | { readonly type: "click"; readonly message: string; readonly customId: string }
  | {
      readonly type: "select";
      readonly message: string;
      readonly customId: string;
      readonly values: string[];
    }
  | { readonly type: "dismiss"; readonly message: string }
  | { readonly type: "chat"; readonly text: string }
  | { readonly type: "language"; readonly locale: string };

/** An action, with the ids of who takes it and where. */
export interface ActionRequest {
  readonly person: string;
  readonly channel: string;
  readonly action: Action;
}

export interface Outcome {
  /** What to tell the person, if it did not work. */
  readonly failure?: string;
  readonly choices?: readonly ChoiceView[];
}

export interface Receipt {
  readonly outcome: Outcome;
  /** The id of the latest event when the action ended. */
  readonly revision: number;
}
