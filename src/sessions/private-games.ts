import { hideFleet } from "../game/ai/computer.ts";
import { newBattle } from "../game/battle.ts";
import { dealFleet } from "../game/deal.ts";
import { newHunt } from "../game/hunt.ts";
import { pick } from "../game/random.ts";
import { HUNT_RULES, RULESETS } from "../game/rules.ts";
import { type Seat, SEATS } from "../game/seats.ts";
import { DAILY_DIFFICULTY, type Order } from "../game/terms.ts";
import { dayOf } from "../game/time.ts";
import type { PlayerView } from "./styled.ts";
import type { HuntGame, Solo } from "../store/game-records.ts";
import { attemptOf, dailyFleet, editionAt, findAttempt } from "./daily.ts";
import { enter, gameIn, leave, newGame } from "./games.ts";
import { giveUp } from "./moves.ts";
import type { Outcome } from "./outcome.ts";
import { advance } from "./progress.ts";
import { type Actor, perform, type Sessions, type Work } from "./sessions.ts";
import { playerView } from "./views.ts";

/** The player must choose between the game that they have and the one that they asked for. */
export interface InTheWay {
  readonly kind: "in-the-way";
  readonly unfinished: PlayerView;
  readonly order: Order;
}

/** `replacing` is the unfinished game that the player has agreed to give up. */
export function startPrivateGame(
  sessions: Sessions,
  actor: Actor,
  order: Order,
  replacing?: string,
): Promise<InTheWay | Outcome> {
  return perform(sessions, actor.player.id, actor, (work) => begin(work, actor, order, { replacing }));
}

export async function begin(
  work: Work,
  actor: Actor,
  order: Order,
  { replacing, first }: { replacing?: string; first?: Seat },
): Promise<InTheWay | Outcome> {
  const { player, venue } = actor;
  const today = editionAt(venue, dayOf(work.now));
  const attempt = order.mode === "daily" ? await findAttempt(work.records, player.id, today) : undefined;
  if (attempt?.ending) return { view: await playerView(work, attempt, 0), refusal: { why: "daily-played" } };

  const current = await gameIn(work.records, player.id, venue.channelId, "private");
  if (current && !current.ending) {
    const view = await playerView(work, current, 0);
    if (current.id === attempt?.id) return { view };
    if (replacing === undefined) return { kind: "in-the-way", unfinished: view, order };
    if (replacing !== current.id) return { view, refusal: { why: "stale" } };
    await giveUp(work, current, 0);
  }

  // An attempt begun in another of the server's channels follows the player here.
  if (attempt) await leave(work, player.id, attempt);
  const game = await advance(work, attempt ? { ...attempt, venue } : await deal(work, actor, order, first));
  await enter(work, player.id, game, "private");
  if (order.mode === "daily") work.records.put(attemptOf(player.id, today), game.id);
  return { view: await playerView(work, game, 0) };
}

async function deal(
  work: Work,
  actor: Actor,
  order: Order,
  first: Seat | undefined,
): Promise<Solo | HuntGame> {
  const { random } = work;
  const game = await newGame(work, actor);
  switch (order.mode) {
    case "solo": {
      const rules = RULESETS[order.rules];
      const fleets = [dealFleet(rules, random), hideFleet(order.level, rules, random)] as const;
      const battle = newBattle(order.rules, order.extraShot, first ?? pick(random, SEATS), fleets);
      const sides = [battle.sides[0], { ...battle.sides[1], ready: true }] as const;
      return { ...game, mode: "solo", level: order.level, battle: { ...battle, sides } };
    }
    case "hunt":
      return { ...game, mode: "hunt", hunt: newHunt(order.difficulty, dealFleet(HUNT_RULES, random)) };
    case "daily": {
      const daily = editionAt(actor.venue, dayOf(work.now));
      return { ...game, mode: "hunt", daily, hunt: newHunt(DAILY_DIFFICULTY, await dailyFleet(work, daily)) };
    }
  }
}
