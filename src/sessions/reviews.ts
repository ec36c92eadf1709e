import { setImmediate as breathe } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { analyse } from "../game/ai/analysis.ts";
import type { Chart } from "../game/chart.ts";
import { seatOf } from "../game/match/match.ts";
import { chartFor } from "../game/match/seas.ts";
import { seededRandom } from "../game/random.ts";
import type { Refusal } from "../game/refusals.ts";
import type { Review } from "../game/review.ts";
import type { ReviewView } from "../game/views.ts";
import { games } from "../store/game-records.ts";
import { refused } from "./outcome.ts";
import type { Actor, Sessions } from "./sessions.ts";

// Kept while a player steps through it.
const reviews = new LRUCache<string, Review>({ max: 100 });

/** For finished games alone: during one, it would be the admiral whispering in a player's ear. */
export async function reviewGame(
  sessions: Sessions,
  actor: Actor,
  gameId: string,
): Promise<ReviewView | { refusal: Refusal }> {
  const game = await sessions.store.get(games.at(gameId));
  if (!game) return refused("game-gone");
  const seat = seatOf(game.match, actor.player.id);
  if (seat === undefined) return refused("not-a-player");
  if (!game.match.ending) return refused("not-finished");
  const chart = chartFor(game.match, seat);
  if (chart.shots.length === 0) return refused("nothing-to-review");

  const key = `${gameId}:${seat}:${chart.shots.map(({ cell }) => cell).join()}`;
  // One at a time, so that many reviews cost other games no more of each tick than one does.
  const review =
    reviews.get(key) ??
    (await sessions.queues.run("reviews", async () => reviews.get(key) ?? analyseGently(chart)));
  reviews.set(key, review);
  return { gameId, shots: chart.shots, review };
}

/** Lets other games run between shots. The seed is fixed, so a review reads the same every time. */
async function analyseGently(chart: Chart): Promise<Review> {
  const analysis = analyse(chart, seededRandom(1));
  for (let step = analysis.next(); ; step = analysis.next()) {
    if (step.done) return step.value;
    await breathe();
  }
}
