import { reviewStep } from "../render/ids.ts";
import { reviewCard } from "../render/screens/review/review.ts";
import { reviewGame, type ReviewRequest } from "../app/review/reviews.ts";
import { outcomeStep, tell } from "./outcomes.ts";
import { replyWith, replyPrivately, type Response, update } from "./reply.ts";
import type { Context, Presses } from "./subcommand.ts";

async function review(context: Context, request: ReviewRequest, send = update): Promise<Response> {
  const view = await reviewGame(context.app, context.actor, request);
  return replyWith("refusal" in view ? outcomeStep(context, view) : send(reviewCard(context.style, view)));
}

/** A review opens beside the ending, and its steps then replace each other. */
export const reviewPresses: Presses<"review" | "reviewStep" | "reviewJump"> = {
  review: (context, { game }) => review(context, { game, step: 0 }, replyPrivately),
  reviewStep: (context, request) => review(context, request),
  reviewJump(context, { game, side }, value = "") {
    const step = reviewStep.parse(value);
    return step === undefined ? tell(context, "unknown") : review(context, { game, side, step });
  },
};
