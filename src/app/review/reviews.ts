import { isPublic, type Match, type Seat, heldSeat } from "../../game/match/match.ts";
import { chartFor, fleetOf } from "../../game/match/seas.ts";
import { modeOf } from "../../game/modes/modes.ts";
import type { Refusal } from "../../game/views/refusals.ts";
import {
  firedFromMemory,
  type Highlight,
  highlightsOf,
  type Moment,
  type Reviewed,
  type ReviewView,
  type ShotPage,
  type SummaryPage,
} from "../../game/views/review.ts";
import { BOTH_SIDES, otherSide, pairOf, type Side } from "../../game/sides.ts";
import { type Game, games } from "../../store/records/games.ts";
import { choiceOf, hidingOf, judgeTurn, reviewOf, skillAndLuckOf } from "./analyses.ts";
import { refused } from "../games/outcome.ts";
import type { Queues } from "../core/queues.ts";
import type { Actor, App } from "../core/app.ts";
import { scopeOf } from "../core/venues.ts";
import { withLookalikes } from "../../game/views/names.ts";

/** Without a side, it is the reader's own, or for a spectator the winner's. */
export interface ReviewRequest {
  readonly game: string;
  readonly side?: number;
  readonly step: number;
}

/** For finished games alone: during one, it would be the admiral whispering in a player's ear. */
export async function reviewGame(
  app: App,
  actor: Actor,
  request: ReviewRequest,
): Promise<ReviewView | { refusal: Refusal }> {
  const game = await app.store.get(games.at(request.game));
  if (!game) return refused("game-gone");
  const { match } = game;
  const seat = heldSeat(match, actor.player.id);
  if (seat === undefined && !isSpectator(actor, game)) return refused("not-a-player");
  if (!match.ending) return refused("not-finished");
  // An uncounted game shows nobody's fleet, and a review tells something of both.
  if (!modeOf(match).hasReview || !match.ending.counted) return refused("nothing-to-review");
  return (await reviewMatch(app.queues, game, seat, request)) ?? refused("nothing-to-review");
}

/** A public game is open to all where it was played. A private one, such as a hunt, is its player's alone. */
function isSpectator({ venue }: Actor, game: Game): boolean {
  return isPublic(game.match) && scopeOf(game.venue) === scopeOf(venue);
}

/** One page, for the reader in `seat`, or for a spectator. Undefined if nobody fired. */
export async function reviewMatch(
  queues: Queues,
  { match, results }: Pick<Game, "match" | "results">,
  seat: Seat | undefined,
  request: ReviewRequest,
): Promise<ReviewView | undefined> {
  // Only a solo game has a recall. Its player is side 0, and the admiral side 1.
  const recall = results?.[0]?.recall;
  const sides = pairOf((side): Reviewed => ({
    commander: withLookalikes(match.seats.map((seat) => seat.commander))[side]!,
    isReader: side === seat,
    shots: chartFor(match, side).shots,
    recall: side === (recall === "search" ? 0 : 1) ? recall : undefined,
  }));
  const fired = BOTH_SIDES.filter((side) => sides[side].shots.length > 0);
  const side = fired.find((each) => each === (request.side ?? seat ?? match.ending?.winners[0])) ?? fired[0];
  if (side === undefined) return undefined;

  const judged = await reviewOf(queues, match, side);
  const review = firedFromMemory(sides[side]) ? { ...judged, luckiest: undefined, costliest: [] } : judged;
  const highlights = highlightsOf(review);
  const step = Math.min(request.step, highlights.length + sides[side].shots.length);
  const page =
    step === 0
      ? await summaryPage(queues, match, side, sides[otherSide(side)])
      : await shotPage(queues, match, side, highlights, step);
  return {
    gameId: request.game,
    side,
    subject: sides[side],
    review,
    hasOtherSide: fired.length > 1,
    step,
    page,
  };
}

async function summaryPage(queues: Queues, match: Match, side: Side, other: Reviewed): Promise<SummaryPage> {
  return {
    kind: "summary",
    opponent:
      other.shots.length > 0
        ? { ...other, score: await skillAndLuckOf(queues, match, otherSide(side)) }
        : undefined,
    hiding: fleetOf(match, side) && (await hidingOf(queues, match, side)),
  };
}

async function shotPage(
  queues: Queues,
  match: Match,
  side: Side,
  highlights: readonly Highlight[],
  step: number,
): Promise<ShotPage> {
  const number = highlights[step - 1]?.moment.number ?? step - highlights.length;
  const choice = choiceOf(match, side, number);
  const isIt = (moment: Moment): boolean => moment.number === number;
  // A highlight keeps its figures when the game is stepped through.
  const moment =
    highlights.map((each) => each.moment).find(isIt) ?? (await judgeTurn(queues, choice))?.find(isIt);
  return { kind: "shot", number, before: choice.chart, salvo: choice.shots.map(({ cell }) => cell), moment };
}
