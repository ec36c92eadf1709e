import { described } from "../render/text/descriptions.ts";
import { SlashCommandSubcommandBuilder } from "@discordjs/builders";
import { confirmResign } from "../render/screens/prompts.ts";
import { reviewCard } from "../render/screens/review.ts";
import { allowPings } from "../sessions/challenges.ts";
import { claimWin, play, resign, stay } from "../sessions/moves.ts";
import type { Outcome } from "../sessions/outcome.ts";
import { rematch } from "../sessions/rematch.ts";
import { reviewGame } from "../sessions/reviews.ts";
import { playAndShow, playCurrent, reclaimBoard, showOutcome, showStart } from "./answers.ts";
import { postChallenge } from "./duels.ts";
import type { Context, Presses, Subcommand } from "./family.ts";

function askToResign(context: Context, outcome: Outcome): Promise<unknown> {
  return outcome.view && !outcome.refusal
    ? context.exchange.show(confirmResign(outcome.view.style, outcome.view))
    : showOutcome(context, outcome);
}

export const resignCommand: Subcommand = {
  definition: described(new SlashCommandSubcommandBuilder(), "command.resign").setName("resign"),
  run: async (context) => askToResign(context, await playCurrent(context, "fire", stay)),
};

/** It opens beside the ending, and its steps then replace each other. */
async function review(context: Context, gameId: string, step: number | undefined): Promise<unknown> {
  const { sessions, actor, exchange } = context;
  const view = await reviewGame(sessions, actor, gameId);
  if ("refusal" in view) return showOutcome(context, view);
  return step === undefined
    ? exchange.tell(reviewCard(view.style, view, 0))
    : exchange.show(reviewCard(view.style, view, step));
}

export const endingPresses: Presses<"resign" | "surrender" | "claim" | "rematch" | "review" | "moment"> = {
  resign: async (context, { game }) =>
    askToResign(context, await play(context.sessions, context.actor, game, stay)),
  surrender: (context, { game }) => playAndShow(context, game, resign),

  async claim(context, { game }) {
    const outcome = await play(context.sessions, context.actor, game, claimWin);
    if (!outcome.refusal) await reclaimBoard(context, game);
    await showOutcome(context, outcome);
  },

  async rematch(context, { game }) {
    const result = await rematch(context.sessions, context.actor, game);
    if (!("board" in result)) return showStart(context, result);
    if (result.kind === "challenged") return postChallenge(context, result);
    allowPings(context.sessions, context.actor);
    return showOutcome(context, result);
  },

  review: (context, { game }) => review(context, game, undefined),
  moment: (context, { game, step }) => review(context, game, step),
};
