import { described, localized } from "../render/text/descriptions.ts";
import type { SlashCommandBooleanOption } from "@discordjs/builders";
import type { ChatInputCommandInteraction } from "discord.js";
import { playerOf } from "../discord/actor.ts";
import { DEFAULT_RULES, RULESET_IDS, type RulesetId } from "../game/rules.ts";
import type { Player } from "../game/terms.ts";
import { rulesetInBrief } from "../render/screens/help.ts";
import { choiceOption } from "./family.ts";

// The options that several subcommands share.

export const rulesOption = choiceOption(
  "rules",
  localized("option.rules", { usual: DEFAULT_RULES }),
  RULESET_IDS,
  rulesetInBrief,
);

export function extraShotOption(option: SlashCommandBooleanOption): SlashCommandBooleanOption {
  return described(option, "option.extra-shot").setName("extra-shot");
}

export function readRules(interaction: ChatInputCommandInteraction): {
  rules: RulesetId;
  extraShot: boolean;
} {
  return {
    rules: rulesOption.read(interaction) ?? DEFAULT_RULES,
    extraShot: interaction.options.getBoolean("extra-shot") ?? false,
  };
}

export function readPlayer({ options }: ChatInputCommandInteraction, name: string): Player | undefined {
  const user = options.getUser(name);
  return user ? playerOf(user, options.getMember(name)) : undefined;
}
