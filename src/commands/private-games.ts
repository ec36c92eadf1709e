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

const levelOption = choiceOption("level", `How well it plays (${DEFAULT_LEVEL} by default)`, LEVELS);

const difficultyOption = choiceOption(
  "difficulty",
  `How many missiles you have (${DEFAULT_DIFFICULTY} by default)`,
  DIFFICULTIES,
  (difficulty) => `${difficulty}: ${MISSILES[difficulty]} missiles`,
);

async function start(context: Context, order: Order, replacing?: string): Promise<void> {
  await showStart(context, await startPrivateGame(context.sessions, context.actor, order, replacing));
}

export const soloCommand: Subcommand = {
  definition: new SlashCommandSubcommandBuilder()
    .setName("solo")
    .setDescription("Play against the computer")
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
  definition: new SlashCommandSubcommandBuilder()
    .setName("hunt")
    .setDescription("Sink a hidden fleet before your missiles run out")
    .addStringOption(difficultyOption.define),
  run: (context, interaction) =>
    start(context, { mode: "hunt", difficulty: difficultyOption.read(interaction) ?? DEFAULT_DIFFICULTY }),
};

export const dailyCommand: Subcommand = {
  definition: new SlashCommandSubcommandBuilder()
    .setName("daily")
    .setDescription("Today's hunt: one fleet for the whole server, one attempt"),
  run: (context) => start(context, { mode: "daily" }),
};

export const startPresses: Presses<"start" | "replace"> = {
  start: (context, { order }) => start(context, order),
  replace: (context, { game, order }) => start(context, order, game),
};
