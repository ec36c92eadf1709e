import { gameSubject } from "../app/games/changes.ts";
import { lookAtCurrent } from "../app/play/current.ts";
import { gameIdIn } from "../render/ids.ts";
import { invitation } from "../render/screens/battle/board.ts";
import { act, actAtBoard } from "../app/play/act.ts";
import { outdatedNotice } from "../render/screens/common/notices.ts";
import { actAndShow, outcomeStep, redrawBoard } from "./outcomes.ts";
import { replyPrivately, type ReplyStep, respond, type Response } from "./reply.ts";
import { type Context, type Presses, type Subcommand, subcommand } from "./subcommand.ts";
import { invitationsFor } from "../app/play/invitations.ts";
import { waitingStep } from "./tournament-presses.ts";

// Under a user install, one interaction has five follow-ups in all.
const MAX_INVITATIONS = 3;

async function show(context: Context): Promise<Response> {
  const { app, actor, style } = context;
  const invited = await invitationsFor(app, actor.player.id, actor.venue.channelId);
  const outcome = await lookAtCurrent(app, actor);
  // Invitations come first, so that they cannot push a game under way off the screen.
  const reply = invited.slice(-MAX_INVITATIONS).map((view) => replyPrivately(invitation(style, view)));
  const waiting = await waitingStep(context);
  if (waiting) reply.push(waiting);
  if (reply.length === 0 || (outcome.view && !outcome.view.ending)) reply.push(outcomeStep(context, outcome));
  return respond(outcome, ...reply);
}

export const showCommand: Subcommand = { definition: subcommand("show"), run: show };

/** The one answer to a component that the bot no longer draws. */
export async function leadBack({ app, actor, style }: Context, customId: string): Promise<Response> {
  const gameId = gameIdIn(customId);
  const outcome = gameId === undefined ? undefined : await act(app, actor, gameId);
  return respond(outcome ?? { changes: [] }, replyPrivately(outdatedNotice(style, outcome?.view?.gameId)));
}

export const showingPresses: Presses<"show" | "look" | "back" | "more" | "fleet" | "open" | "turn"> = {
  show,
  look: (context, { game }) => actAndShow(context, game),
  back: (context, { game }) => actAndShow(context, game),
  more: (context, { game }) => actAndShow(context, game, undefined, { isMoreOpen: true }),

  async fleet(context, { game }) {
    const outcome = await actAtBoard(context.app, context.actor, game);
    const redraw = outcome.view && outcome.board && redrawBoard(outcome.board);
    return respond(outcome, redraw, outcomeStep(context, outcome));
  },

  async open(context, { game }) {
    const { app, actor, style } = context;
    const outcome = await act(app, actor, game);
    const invited = outcome.view
      ? undefined
      : (await invitationsFor(app, actor.player.id)).find(({ gameId }) => gameId === game);
    return respond(
      outcome,
      invited
        ? replyPrivately(invitation(style, invited))
        : outcomeStep(context, outcome, {}, replyPrivately),
    );
  },

  /** The press brings a token that can remove the reminder. */
  async turn(context, { game }) {
    const outcome = await act(context.app, context.actor, game);
    const hold: ReplyStep = { kind: "updateClicked", role: { kind: "reminder", subject: gameSubject(game) } };
    return respond(outcome, outcome.view && hold, outcomeStep(context, outcome));
  },
};
