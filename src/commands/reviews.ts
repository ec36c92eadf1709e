import { reviewCard } from "../render/screens/review.ts";
import { reviewGame } from "../sessions/reviews.ts";
import { outcomeStep } from "./outcomes.ts";
import { only, replyPrivately, type Response, update } from "./reply.ts";
import type { Context, Presses } from "./subcommand.ts";

async function review(
  context: Context,
  gameId: string,
  step: number,
  send: typeof update,
): Promise<Response> {
  const view = await reviewGame(context.sessions, context.actor, gameId);
  return only("refusal" in view ? outcomeStep(context, view) : send(reviewCard(context.style, view, step)));
}

/** A review opens beside the ending, and its steps then replace each other. */
export const reviewPresses: Presses<"review" | "moment"> = {
  review: (context, { game }) => review(context, game, 0, replyPrivately),
  moment: (context, { game, step }) => review(context, game, step, update),
};
