import {
  ApplicationCommandOptionType as OptionType,
  ApplicationCommandType as CommandType,
  ChannelType,
  Locale,
} from "discord-api-types/v10";
import { z } from "zod";
import { distinct } from "./validation.ts";

type Localizations = Readonly<Partial<Record<Locale, string>>> | null | undefined;

export interface Choice {
  readonly name: string;
  readonly name_localizations?: Localizations;
  readonly value: string | number;
}

export interface Option {
  readonly type: OptionType;
  readonly name: string;
  readonly name_localizations?: Localizations;
  readonly description: string;
  readonly description_localizations?: Localizations;
  readonly required?: true | undefined;
  readonly autocomplete?: true | undefined;
  readonly choices?: readonly Choice[] | undefined;
  readonly options?: readonly Option[] | undefined;
  readonly channel_types?: readonly ChannelType[] | undefined;
  readonly min_length?: number | undefined;
  readonly max_length?: number | undefined;
  readonly min_value?: number | undefined;
  readonly max_value?: number | undefined;
}

export function isBranch({ type }: Option): boolean {
  return type === OptionType.Subcommand || type === OptionType.SubcommandGroup;
}

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}]{1,32}$/u)
  .refine((it) => it === it.toLowerCase(), "A name must be lowercase");
const description = z.string().min(1).max(100);
const localized = (text: z.ZodType<string>): z.ZodType<Localizations> =>
  z.partialRecord(z.enum(Locale), text).nullish();
const texts = {
  name,
  name_localizations: localized(name),
  description,
  description_localizations: localized(description),
};
const choices = z
  .array(
    z.object({
      name: description,
      name_localizations: localized(description),
      value: z.union([z.string().max(100), z.number()]),
    }),
  )
  .max(25);

// Discord returns no false flags and no empty lists, which trips a bot that compares its definition naively.
const flag = z
  .boolean()
  .nullish()
  .transform((on) => on || undefined);
const unlessEmpty = <T>(items: T[] | null | undefined): T[] | undefined =>
  items?.length ? items : undefined;

const options: z.ZodType<Option[] | undefined> = z
  .array(z.lazy(() => option))
  .max(25)
  .refine((all) => distinct(all.map((it) => it.name)), "Option names must differ")
  .refine((all) => all.every(isBranch) || !all.some(isBranch), "Subcommands and values do not mix")
  .refine(
    (all) => all.every((it, at) => !it.required || at === 0 || all[at - 1]?.required),
    "Required options must come first",
  )
  .nullish()
  .transform(unlessEmpty);

const option: z.ZodType<Option> = z
  .object({
    type: z.enum(OptionType),
    ...texts,
    required: flag,
    autocomplete: flag,
    choices: choices.nullish().transform(unlessEmpty),
    options,
    channel_types: z.array(z.enum(ChannelType)).nullish().transform(unlessEmpty),
    min_length: z.int().min(0).max(6000).optional(),
    max_length: z.int().min(1).max(6000).optional(),
    min_value: z.number().optional(),
    max_value: z.number().optional(),
  })
  .refine((it) => !(it.autocomplete && it.choices), "Autocomplete excludes choices")
  .refine((it) => !it.channel_types || it.type === OptionType.Channel, "Only a channel has channel types")
  .refine(nestsProperly, "A group holds subcommands, and a subcommand holds values");

function nestsProperly({ type, options: inner }: Option): boolean {
  if (!inner) return true;
  if (type === OptionType.SubcommandGroup) return inner.every((it) => it.type === OptionType.Subcommand);
  return type === OptionType.Subcommand && !inner.some(isBranch);
}

/** Each text counts by its longest localization. */
function characters(part: Omit<Option, "type">): number {
  const longest = (text: string, localizations: Localizations): number =>
    Math.max(text.length, ...Object.values(localizations ?? {}).map(({ length }) => length));
  return [
    longest(part.name, part.name_localizations),
    longest(part.description, part.description_localizations),
    ...(part.choices ?? []).map((it) => longest(it.name, it.name_localizations) + String(it.value).length),
    ...(part.options ?? []).map(characters),
  ].reduce((sum, count) => sum + count);
}

const reach = {
  default_member_permissions: z.coerce.string().nullable().default(null),
  contexts: z.array(z.int().min(0).max(2)).min(1).nullable().default(null),
  integration_types: z.array(z.int().min(0).max(1)).min(1).default([0, 1]),
  nsfw: z.boolean().default(false),
};

const slashCommand = z
  .object({
    type: z.literal(CommandType.ChatInput).default(CommandType.ChatInput),
    ...texts,
    options,
    ...reach,
  })
  .refine((it) => characters(it) <= 8000, "A command holds at most 8000 characters");

/** The name of an entry in a menu, which may have capitals and spaces. */
const label = z.string().min(1).max(32);

const userCommand = z.object({
  type: z.literal(CommandType.User),
  name: label,
  name_localizations: localized(label),
  description: z.literal("").default(""),
  options: z.never().optional(),
  ...reach,
});

const command = z.discriminatedUnion("type", [slashCommand, userCommand]);

/** Slash commands and user commands, with Discord's limits and defaults. */
export const commandsSchema = z
  .array(command)
  .refine(
    (all) => all.filter(({ type }) => type === CommandType.ChatInput).length <= 100,
    "At most 100 slash commands",
  )
  .refine(
    (all) => all.filter(({ type }) => type === CommandType.User).length <= 15,
    "At most 15 user commands",
  )
  .refine((all) => distinct(all.map((it) => `${it.type} ${it.name}`)), "Command names must differ");

export const suggestionsSchema = z.object({ choices });

export type Definition = z.output<typeof command>;
