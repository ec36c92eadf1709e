import type { SlashCommandStringOption, SlashCommandSubcommandBuilder } from "@discordjs/builders";
import type { AutocompleteInteraction, ChatInputCommandInteraction } from "discord.js";
import type { Context } from "../discord/dispatcher.ts";
import type { Action, Args } from "../render/ids.ts";
import { type Localized, namedChoice } from "../render/text/descriptions.ts";

export type { Context } from "../discord/dispatcher.ts";

export interface Subcommand {
  readonly definition: SlashCommandSubcommandBuilder;
  run(context: Context, interaction: ChatInputCommandInteraction): Promise<unknown>;
  suggest?(context: Context, interaction: AutocompleteInteraction): Promise<unknown>;
}

/** Handlers for these components. A select's also gets the number that was picked. */
export type Presses<A extends Action> = {
  readonly [Each in A]: (context: Context, args: Args<Each>, picked: number | undefined) => Promise<unknown>;
};

/** An option with a fixed list of values: `define` declares it, and `read` gives it back typed. */
export interface ChoiceOption<T extends string> {
  readonly define: (option: SlashCommandStringOption) => SlashCommandStringOption;
  read(interaction: ChatInputCommandInteraction): T | undefined;
}

export function choiceOption<T extends string>(
  name: string,
  description: Localized,
  values: readonly T[],
  label?: (value: T) => Localized,
): ChoiceOption<T> {
  const choices = values.map((value) => (label ? namedChoice(value, label(value)) : { name: value, value }));
  return {
    define: (option) => option.setName(name).setDescription(description.text).addChoices(choices),
    read: ({ options }) => values.find((value) => value === options.getString(name)),
  };
}
