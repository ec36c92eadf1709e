// What the page and its server say to each other. Text arrives as parsed nodes, never as markup.
import type { MarkdownNode } from "../simulator/markdown.ts";

export interface PersonView {
  readonly id: string;
  readonly name: string;
}

export interface ChoiceView {
  readonly name: string;
  readonly value: string | number;
}

export interface OptionView {
  readonly name: string;
  readonly description: string;
  readonly kind: "text" | "number" | "boolean" | "user";
  readonly required: boolean;
  readonly autocomplete: boolean;
  /** All that it accepts, unless it is typed freely. For a user these are names and ids. */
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
  readonly options: readonly { readonly label: string; readonly value: string; readonly selected: boolean }[];
}

export type ComponentView =
  | ButtonView
  | SelectView
  | { readonly type: "text"; readonly nodes: readonly MarkdownNode[] }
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
  /** The id of the only person who sees it, if it is ephemeral. */
  readonly viewer: string | undefined;
  readonly notified: readonly string[];
  /** The command that it answers. */
  readonly usage: { readonly by: string; readonly command: string } | undefined;
  readonly createdAt: number;
  readonly thinking: boolean;
  readonly components: readonly ComponentView[];
}

export interface SceneView {
  readonly channel: string;
  readonly bot: PersonView;
  readonly people: readonly (PersonView & { readonly moderator: boolean })[];
  readonly commands: readonly CommandView[];
}

/** A "scene" starts the page afresh, and the channel's messages follow it. */
export type PageEvent =
  | { readonly type: "scene"; readonly scene: SceneView }
  | { readonly type: "message"; readonly message: MessageView }
  | { readonly type: "removal"; readonly id: string };

export type OptionValues = Readonly<Record<string, string | number | boolean | { readonly user: string }>>;

export type Action =
  | {
      readonly type: "command";
      readonly name: string;
      readonly options: OptionValues;
      readonly focused?: string;
    }
  | { readonly type: "click"; readonly message: string; readonly customId: string }
  | {
      readonly type: "select";
      readonly message: string;
      readonly customId: string;
      readonly values: string[];
    }
  | { readonly type: "dismiss"; readonly message: string };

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
