import {
  DEFAULT_DIFFICULTY,
  DEFAULT_LEVEL,
  DEFAULT_SOLO,
  DIFFICULTIES,
  type GameRequest,
  LEVELS,
  MISSILES,
} from "../game/terms.ts";
import { localized } from "../render/text/descriptions.ts";
import { PRACTICE_RULES, startPrivateGame } from "../app/play/private-games.ts";
import { act } from "../app/play/act.ts";
import { lessonOf } from "../render/screens/game.ts";
import { puzzleRules } from "../render/screens/puzzle/rules.ts";
import { choiceOption, extraShotOption, readRules, rulesOption, salvoOption } from "./options.ts";
import { actAndShow, outcomeStep, startStep, tell } from "./outcomes.ts";
import { replyPrivately, replyWith, respond, type Response } from "./reply.ts";
import { type Context, type Presses, type Subcommand, subcommand } from "./subcommand.ts";

const levelOption = choiceOption("level", localized("option.level", { usual: DEFAULT_LEVEL }), LEVELS);

const difficultyOption = choiceOption(
  "difficulty",
  localized("option.difficulty", { usual: DEFAULT_DIFFICULTY }),
  DIFFICULTIES,
  (difficulty) => localized("choice.difficulty", { difficulty, count: MISSILES[difficulty] }),
);

export async function start(context: Context, request: GameRequest, replacing?: string): Promise<Response> {
  const started = await startPrivateGame(context.app, context.actor, request, replacing);
  return respond(started, startStep(context, started));
}

export const soloCommand: Subcommand = {
  definition: subcommand("solo")
    .addStringOption(levelOption.define)
    .addStringOption(rulesOption.define)
    .addBooleanOption(extraShotOption)
    .addBooleanOption(salvoOption),
  run(context, options) {
    const isBare = Object.values(options).every((value) => value === undefined);
    if (isBare) return start(context, context.preferences.lastSolo ?? DEFAULT_SOLO);
    const rules = readRules(options);
    if (typeof rules === "string") return tell(context, rules);
    return start(context, { mode: "solo", level: levelOption.read(options) ?? DEFAULT_LEVEL, ...rules });
  },
};

export const huntCommand: Subcommand = {
  definition: subcommand("hunt").addStringOption(difficultyOption.define),
  run: (context, options) =>
    start(context, { mode: "hunt", difficulty: difficultyOption.read(options) ?? DEFAULT_DIFFICULTY }),
};

export const dailyCommand: Subcommand = {
  definition: subcommand("daily"),
  run: (context) => start(context, { mode: "daily" }),
};

export const startPresses: Presses<"start" | "replace" | "practice" | "hint" | "lesson"> = {
  start: (context, { request }) => start(context, request),
  replace: (context, { game, request }) => start(context, request, game),
  hint: (context, { game, turn }) => actAndShow(context, game, { kind: "hint", turn }),

  // These two come as new messages, so that a double tap on the last shot cannot take the ending away.
  practice: ({ style }) => replyWith(replyPrivately(puzzleRules(style, PRACTICE_RULES))),
  async lesson(context, { game }) {
    const outcome = await act(context.app, context.actor, game);
    const screen = outcome.view && lessonOf(context.style, outcome.view);
    return respond(outcome, screen ? replyPrivately(screen) : outcomeStep(context, outcome));
  },
};
