import { isOver } from "../game/views/match.ts";
import { invitation } from "../render/screens/battle/board.ts";
import { actAtBoard } from "../app/play/act.ts";
import { actOnCurrent } from "../app/play/current.ts";
import { invitationsFor } from "../app/play/lobbies.ts";
import { actAndShow, outcomeStep, redrawBoard } from "./outcomes.ts";
import { replyPrivately, type ReplyStep, respond } from "./reply.ts";
import { type Presses, type Subcommand, subcommand } from "./subcommand.ts";
import { waitingStep } from "./tournament.ts";

// Under a user install, one interaction has five follow-ups in all.
const MAX_INVITATIONS = 3;

export const showCommand: Subcommand = {
  definition: subcommand("show"),
  async run(context) {
    const { app, actor, style } = context;
    const invited = await invitationsFor(app, actor);
    const outcome = await actOnCurrent(app, actor, "look");
    // Invitations come first, so that they cannot push a game under way off the screen.
    const reply = invited.slice(-MAX_INVITATIONS).map((view) => replyPrivately(invitation(style, view)));
    const waiting = await waitingStep(context);
    if (waiting) reply.push(waiting);
    if (reply.length === 0 || (outcome.view && !isOver(outcome.view)))
      reply.push(outcomeStep(context, outcome));
    return respond(outcome, ...reply);
  },
};

export const showingPresses: Presses<"look" | "back" | "more" | "fleet" | "turn"> = {
  look: (context, { game }) => actAndShow(context, game),
  back: (context, { game }) => actAndShow(context, game),
  more: (context, { game }) => actAndShow(context, game, undefined, { isMoreOpen: true }),

  async fleet(context, { game }) {
    const outcome = await actAtBoard(context.app, context.actor, game);
    const redraw = outcome.view && outcome.board && redrawBoard(outcome.board);
    return respond(outcome, redraw, outcomeStep(context, outcome));
  },

  /** The press brings a token that can remove the reminder, or make it the board. */
  async turn(context, { game }) {
    const outcome = await actAtBoard(context.app, context.actor, game);
    const hold: ReplyStep = outcome.board?.followsTurn
      ? redrawBoard(outcome.board)
      : { kind: "updateClicked", role: { kind: "reminder", gameId: game } };
    return respond(outcome, outcome.view && hold, outcomeStep(context, outcome));
  },
};
