import { invitation } from "../render/screens/battle/board.ts";
import { act, actAtBoard, type BoardOutcome } from "../app/play/act.ts";
import { actOnCurrent } from "../app/play/current.ts";
import { allowPings } from "../app/core/pings.ts";
import type { Outcome } from "../app/games/outcome.ts";
import { playOn } from "../app/play/lobbies.ts";
import { rematch } from "../app/play/rematch.ts";
import type { Saved } from "../app/core/app.ts";
import { confirmResign } from "../render/screens/game.ts";
import { showOpening } from "./duels.ts";
import { actAndShow, outcomeStep, panelRole, redrawBoard, showOutcome, startStep } from "./outcomes.ts";
import { replyPrivately, respond, type Response, update } from "./reply.ts";
import { type Context, type Presses, type Subcommand, subcommand } from "./subcommand.ts";

function askToResign(context: Context, outcome: Saved<Outcome>): Response {
  if (!outcome.view) return showOutcome(context, outcome);
  if (outcome.view.ending) return showOutcome(context, { ...outcome, refusal: { why: "game-over" } });
  // A typed command's question comes beside the panel, and a button's takes its place.
  const role = context.input.kind === "press" ? panelRole(outcome, { isQuestion: true }) : undefined;
  return respond(outcome, update(confirmResign(context.style, outcome.view), role));
}

/** For a button that stands on the board and on a panel alike. */
function showAtBoard(context: Context, outcome: Saved<BoardOutcome>): Response {
  const redraw = outcome.board && !outcome.refusal ? redrawBoard(outcome.board) : undefined;
  return respond(outcome, redraw, outcomeStep(context, outcome));
}

export const resignCommand: Subcommand = {
  definition: subcommand("resign"),
  run: async (context) => askToResign(context, await actOnCurrent(context.app, context.actor)),
};

export const endingPresses: Presses<"resign" | "surrender" | "claim" | "playOn" | "rematch"> = {
  resign: async (context, { game }) => askToResign(context, await act(context.app, context.actor, game)),
  surrender: (context, { game }) => actAndShow(context, game, { kind: "resign" }),

  claim: async (context, { game }) =>
    showAtBoard(context, await actAtBoard(context.app, context.actor, game, { kind: "claim" })),
  playOn: async (context, { game }) => showAtBoard(context, await playOn(context.app, context.actor, game)),

  /** The new game comes as a new message, so that it lies below any review, and below its own board. */
  async rematch(context, { game }) {
    const result = await rematch(context.app, context.actor, game);
    if (result.kind === "invitation")
      return respond(result, replyPrivately(invitation(context.style, result.view)));
    if (result.kind !== "lobby") return respond(result, startStep(context, result, replyPrivately));
    if (!result.opened && !result.refusal) allowPings(context.app, context.actor);
    return showOpening(context, result);
  },
};
