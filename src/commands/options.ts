import type { SlashCommandBooleanOption, SlashCommandStringOption } from "@discordjs/builders";
import { DEFAULT_RULES, RULESET_IDS, type RulesetId, SALVO_RULES } from "../game/board/rules.ts";
import type { Firing } from "../game/terms.ts";
import { rulesetInBrief } from "../render/screens/settings/help.ts";
import type { Notice } from "../render/screens/common/notices.ts";
import { described, type Localized, localized, namedChoice } from "../render/text/descriptions.ts";
import { languageOf, LANGUAGES } from "../render/text/say.ts";
import { flagOption, type Options } from "./request.ts";

/** An option with a fixed list of values: `define` declares it, and `read` gives it back typed. */
interface ChoiceOption<T extends string> {
  readonly define: (option: SlashCommandStringOption) => SlashCommandStringOption;
  read(options: Options): T | undefined;
}

/** The same in every language. */
function verbatim(text: string): Localized {
  return { text, localizations: undefined };
}

export const LANGUAGE_CHOICES = LANGUAGES.map(({ locales }) => locales[0]);

export function languageLabel(locale: string): Localized {
  return verbatim(languageOf(locale).name);
}

export function choiceOption<T extends string>(
  name: string,
  { text, localizations }: Localized,
  values: readonly T[],
  label: (value: T) => Localized = verbatim,
): ChoiceOption<T> {
  return {
    define(option) {
      if (localizations) option.setDescriptionLocalizations(localizations);
      return option
        .setName(name)
        .setDescription(text)
        .addChoices(values.map((value) => namedChoice(value, label(value))));
    },
    read: (options) => values.find((value) => value === options[name]),
  };
}

export const rulesOption = choiceOption(
  "rules",
  localized("option.rules", { usual: DEFAULT_RULES }),
  RULESET_IDS,
  rulesetInBrief,
);

export function extraShotOption(option: SlashCommandBooleanOption): SlashCommandBooleanOption {
  return described(option, "option.extra-shot").setName("extra-shot");
}

export function salvoOption(option: SlashCommandBooleanOption): SlashCommandBooleanOption {
  return described(option, "option.salvo").setName("salvo");
}

/** What `rules`, `extra-shot` and `salvo` ask for, or the notice that says why they do not go together. */
export function readRules(options: Options): { rules: RulesetId; firing: Firing } | Notice {
  const rules = rulesOption.read(options) ?? DEFAULT_RULES;
  const extraShot = flagOption(options, "extra-shot");
  if (!flagOption(options, "salvo")) return { rules, firing: extraShot ? "extra-shot" : "single" };
  if (extraShot) return "salvo-extra-shot";
  return SALVO_RULES.includes(rules) ? { rules, firing: "salvo" } : "salvo-rules";
}
