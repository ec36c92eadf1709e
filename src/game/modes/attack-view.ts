import { type Chart, hitCount, type Shot } from "../board/chart.ts";
import { attackOf, firesAhead, hasFinishedAhead, isUnderAttack, shotsAhead } from "../match/ahead.ts";
import { type Match, opponentOf, type Seat } from "../match/match.ts";
import { chartFor, shipsAfloat } from "../match/seas.ts";
import { pairOf, type Side } from "../sides.ts";
import type { AttackView, BattleView, Margin } from "../views/match.ts";

// What the views of a slow duel add, for a player who may be ahead of what has landed.

/** The battle as one side knows it, and where its attack stands. */
export function withAttack(
  match: Match,
  battle: BattleView,
  side: Side,
): { battle: BattleView; attack?: AttackView } {
  if (!firesAhead(match) || match.ending) return { battle };
  const ahead = shotsAhead(match, side).length;
  const chart = attackOf(match, side);
  const isDone = hasFinishedAhead(match, side);
  const attack = { ahead, toBeat: isDone ? toBeat(match, side, chart) : undefined };
  if (ahead === 0) return { battle, attack };

  const newest = {
    side,
    shots: match.terms.firing === "extra-shot" ? lastRun(chart) : chart.shots.slice(-1),
  };
  // Whoever has finished has the other's shots to watch.
  const incoming = isDone ? battle.latest.filter((volley) => volley.side !== side) : [];
  return {
    attack,
    battle: {
      ...battle,
      charts: pairOf((each) => (each === side ? chart : battle.charts[each])),
      latest: [newest, ...incoming],
      isAtStake: battle.isAtStake || isUnderAttack(match, [side]),
    },
  };
}

/** The hits since the last miss but the newest shot, and that shot. */
function lastRun({ shots }: Chart): Shot[] {
  return shots.slice(shots.slice(0, -1).findLastIndex(({ result }) => result === "miss") + 1);
}

/** Whoever fires first wins a tie. Under extra shots, only a miss ends a turn. */
function toBeat(match: Match, side: Side, chart: Chart): AttackView["toBeat"] {
  const lead = Number(match.first === side);
  const shots = chart.shots.length - lead;
  if (match.terms.firing === "extra-shot") return { unit: "misses", count: shots - hitCount(chart) };
  const fewest = chartFor(match, opponentOf(side)).shots.length + hitsToSink(match, side);
  return fewest > shots ? "out-of-reach" : { unit: "shots", count: shots };
}

/** How many more hits a seat's fleet can take, by the shots that have landed. */
function hitsToSink(match: Match, seat: Seat): number {
  const { marks, rules } = chartFor(match, opponentOf(seat));
  const afloat = shipsAfloat(match, seat);
  return rules.oneHitSinks
    ? afloat.length
    : afloat.flatMap(({ cells }) => cells.filter((cell) => !marks[cell])).length;
}

/** How far the loser was from winning a slow duel that was played out. */
export function marginOf(match: Match): Margin | undefined {
  const { ending } = match;
  const [winner] = ending?.winners ?? [];
  if (!firesAhead(match) || ending?.reason !== "sunk" || winner === undefined) return undefined;
  if (ending.shotsShort) return { unit: "shots", count: ending.shotsShort };
  return { unit: "hits", count: hitsToSink(match, winner) };
}
