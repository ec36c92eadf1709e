import { described, localized } from "../render/text/descriptions.ts";
import { SlashCommandSubcommandBuilder } from "@discordjs/builders";
import {
  DEFAULT_DIFFICULTY,
  DEFAULT_LEVEL,
  DIFFICULTIES,
  LEVELS,
  MISSILES,
  type Order,
} from "../game/terms.ts";
import { startPrivateGame } from "../sessions/private-games.ts";
import { showStart } from "./answers.ts";
import { choiceOption, type Context, type Presses, type Subcommand } from "./family.ts";
import { extraShotOption, readRules, rulesOption } from "./options.ts";

const levelOption = choiceOption("level", localized("option.level", { usual: DEFAULT_LEVEL }), LEVELS);

const difficultyOption = choiceOption(
  "difficulty",
  localized("option.difficulty", { usual: DEFAULT_DIFFICULTY }),
  DIFFICULTIES,
  (difficulty) => localized("choice.difficulty", { difficulty, count: MISSILES[difficulty] }),
);

async function start(context: Context, order: Order, replacing?: string): Promise<void> {
  await showStart(context, await startPrivateGame(context.sessions, context.actor, order, replacing));
}

export const soloCommand: Subcommand = {
  definition: described(new SlashCommandSubcommandBuilder(), "command.solo")
    .setName("solo")
    .addStringOption(levelOption.define)
    .addStringOption(rulesOption.define)
    .addBooleanOption(extraShotOption),
  run: (context, interaction) =>
    start(context, {
      mode: "solo",
      level: levelOption.read(interaction) ?? DEFAULT_LEVEL,
      ...readRules(interaction),
    }),
};

export const huntCommand: Subcommand = {
  definition: described(new SlashCommandSubcommandBuilder(), "command.hunt")
    .setName("hunt")
    .addStringOption(difficultyOption.define),
  run: (context, interaction) =>
    start(context, { mode: "hunt", difficulty: difficultyOption.read(interaction) ?? DEFAULT_DIFFICULTY }),
};

export const dailyCommand: Subcommand = {
  definition: described(new SlashCommandSubcommandBuilder(), "command.daily").setName("daily"),
  run: (context) => start(context, { mode: "daily" }),
};

export const startPresses: Presses<"start" | "replace"> = {
  start: (context, { order }) => start(context, order),
  replace: (context, { game, order }) => start(context, order, game),
};
