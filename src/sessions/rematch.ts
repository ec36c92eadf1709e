import { otherSeat, type Seat } from "../game/seats.ts";
import type { Order } from "../game/terms.ts";
import { gameIdOf } from "../game/views.ts";
import type { Duel, Game, HuntGame, Solo } from "../store/game-records.ts";
import { issue, type Seated, takeSeat } from "./challenges.ts";
import { loadGame, saveGame } from "./games.ts";
import { type Outcome, refused } from "./outcome.ts";
import { begin, type InTheWay } from "./private-games.ts";
import { isChallenge, playerAt, seatOf } from "./seats.ts";
import { type Actor, perform, type Sessions, type Work } from "./sessions.ts";
import { playerView } from "./views.ts";

type Answer = Seated | InTheWay | Outcome;

/** Each game remembers its rematch, so a second press joins that one instead of starting another. */
export async function rematch(sessions: Sessions, actor: Actor, gameId: string): Promise<Answer> {
  const { challenges } = sessions.limits;
  const answer = await perform(sessions, gameId, actor, async (work): Promise<Answer> => {
    const game = await loadGame(work, gameId);
    if (!game) return refused("game-gone");
    const seat = seatOf(game, actor.player.id);
    if (seat === undefined) return refused("not-a-player");
    if (!game.ending) return refused("not-finished");

    const next = game.rematchId === undefined ? undefined : await loadGame(work, game.rematchId);
    if (next && !next.ending) return join(work, actor, next);
    const limit = game.mode === "duel" && challenges.check(actor.player.id, work.now);
    if (limit) return { refusal: { why: "too-fast", ...limit } };
    const started = await (game.mode === "duel"
      ? challengeAgain(work, actor, game, seat)
      : nextRound(work, actor, game));
    const rematchId = idOf(started);
    if (rematchId !== undefined) saveGame(work, { ...game, rematchId });
    return started;
  });
  // Only now, since the transaction may have run more than once.
  if ("board" in answer && answer.kind === "challenged") challenges.spend(actor.player.id, sessions.now());
  return answer;
}

async function join(work: Work, actor: Actor, game: Game): Promise<Answer> {
  const seat = seatOf(game, actor.player.id);
  if (seat !== undefined) return { view: await playerView(work, game, seat) };
  return game.mode === "duel" && isChallenge(game) ? takeSeat(work, actor, game) : refused("not-a-player");
}

async function challengeAgain(work: Work, actor: Actor, duel: Duel, seat: Seat): Promise<Answer> {
  const opponent = playerAt(duel, otherSeat(seat));
  if (!opponent) return refused("opponent-forgotten");
  const { rules, extraShot, first } = duel.battle;
  // Whoever asks takes seat 0, and fires first unless they did last time.
  return issue(work, actor, { opponent, rules, extraShot, pace: duel.pace }, first === seat ? 1 : 0);
}

function nextRound(work: Work, actor: Actor, game: Solo | HuntGame): Promise<Answer> {
  if (game.mode === "hunt") {
    const order: Order = game.daily ? { mode: "daily" } : { mode: "hunt", difficulty: game.hunt.difficulty };
    return begin(work, actor, order, {});
  }
  const { rules, extraShot, first } = game.battle;
  return begin(
    work,
    actor,
    { mode: "solo", level: game.level, rules, extraShot },
    { first: otherSeat(first) },
  );
}

/** The game that was started, if one was. */
function idOf(answer: Answer): string | undefined {
  if (!("view" in answer) || !answer.view || ("refusal" in answer && answer.refusal)) return undefined;
  return gameIdOf(answer.view);
}
