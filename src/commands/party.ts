import { notice } from "../render/screens/common/notices.ts";
import { actAtBoard, type BoardOutcome } from "../app/play/act.ts";
import { joinLobby, openParty } from "../app/play/lobbies.ts";
import type { Saved } from "../app/core/app.ts";
import { showOpening } from "./duels.ts";
import { outcomeStep, redrawBoard } from "./outcomes.ts";
import { type ReplyStep, respond, type Response, standInRole, update } from "./reply.ts";
import { type Context, type Presses, type Subcommand, subcommand } from "./subcommand.ts";

export const partyCommand: Subcommand = {
  definition: subcommand("party"),
  run: async (context) => showOpening(context, await openParty(context.app, context.actor)),
};

/** A press on the board redraws it, even when refused: a lobby may have closed when no token could reach it. */
function withBoard(outcome: Saved<BoardOutcome>, step: ReplyStep): Response {
  return respond(outcome, outcome.board && redrawBoard(outcome.board), step);
}

/** In the lobby a refusal comes alone, so that it does not bury the board under another panel. */
function answer(context: Context, outcome: Saved<BoardOutcome>): Response {
  const { view, refusal } = outcome;
  const isAlone = refusal && view?.phase === "lobby";
  return withBoard(outcome, outcomeStep(context, isAlone ? { refusal } : outcome));
}

export const partyPresses: Presses<"partyJoin" | "partyLeave" | "partyComputer" | "partyStart"> = {
  partyJoin: async (context, { game }) => answer(context, await joinLobby(context.app, context.actor, game)),

  partyStart: async (context, { game }) =>
    answer(context, await actAtBoard(context.app, context.actor, game, { kind: "start" })),

  async partyComputer(context, { game }) {
    const outcome = await actAtBoard(context.app, context.actor, game, { kind: "add-computer" });
    if (outcome.refusal || !outcome.board) return answer(context, outcome);
    return respond(outcome, redrawBoard(outcome.board, outcomeStep(context, outcome)));
  },

  async partyLeave(context, { game }) {
    const outcome = await actAtBoard(context.app, context.actor, game, { kind: "withdraw" });
    const { board, refusal, view } = outcome;
    if (refusal?.why === "not-a-player")
      return answer(context, { ...outcome, refusal: { why: "not-in-party" } });
    if (refusal || view || !board) return answer(context, outcome);
    // It takes the place of their panel, which the party refreshes no more.
    const role = standInRole(board.subject, board.revision);
    return withBoard(outcome, update(notice(context.style, "party-left"), role));
  },
};
