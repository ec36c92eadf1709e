import type { Fleet } from "../board/fleet.ts";
import type { RulesetId } from "../board/rules.ts";
import { firesAhead } from "../match/ahead.ts";
import { pairOf, type Side } from "../sides.ts";
import type { Firing } from "../terms.ts";
import type { Times } from "../time.ts";
import type { BattleView, PanelView, Volley } from "../views/match.ts";
import { chosenBy } from "../match/aiming.ts";
import { claimant, closesAt, deadlineOf, waitingSeat } from "../match/clock.ts";
import { ended, isAtStake, seatsAfloat } from "../match/endings.ts";
import { type Match, participantAt, rivalsOf, type Seat } from "../match/match.ts";
import { clashesAt } from "../match/placing.ts";
import { chartFor, rulesOf, shipsOfSeat } from "../match/seas.ts";
import { onTurn, shotsAllowed, shotsFired } from "../match/turns.ts";
import { marginOf, withAttack } from "./attack-view.ts";
import { headerOf, type Mode, type Viewed } from "./mode.ts";

// What a duel and a solo game share: two fleets, each on a sea of its own, that fire at each other.

export interface BattleSetup {
  readonly rules: RulesetId;
  readonly firing: Firing;
  /** Drawn by lot if absent. */
  readonly first?: Seat | undefined;
}

export function seaEach(...fleets: Fleet[]): Match["seas"] {
  return fleets.map((fleet, owner) => [{ owner, fleet }]);
}

export const battle: Pick<Mode<"duel" | "solo">, "verdict" | "resign" | "panel"> = {
  verdict(match) {
    const afloat = seatsAfloat(match);
    return afloat.length > 1 ? match : ended(match, "sunk", afloat);
  },
  resign: (match, seat) => ended(match, "resigned", rivalsOf(match, seat)),
  panel: (game, seat, times) => panelView(game, sideOf(seat), times),
};

function sideOf(seat: Seat): Side {
  return seat === 0 ? 0 : 1;
}

function sideIfAny(seat: Seat | undefined): Side | undefined {
  return seat === undefined ? undefined : sideOf(seat);
}

/** What anyone may know. */
export function publicView(game: Viewed, times: Times, header = headerOf(game, times)): BattleView {
  const { match, results, tournament } = game;
  const { terms, ending } = match;
  const charts = pairOf((side) => chartFor(match, side));
  const unlisted = pairOf((side) => [...charts[side].shots]);
  const latest = match.log
    .slice(-2)
    .toReversed()
    .map((turn): Volley => {
      const side = sideOf(turn[0]![0]);
      return {
        side,
        shots: unlisted[side].splice(-turn.length),
        random: participantAt(match, side).latestRandom,
      };
    })
    .toReversed();
  return {
    ...header,
    kind: "battle",
    rules: rulesOf(match),
    firing: terms.firing,
    commanders: pairOf((side) => header.commanders[side]!),
    ready: pairOf((side) => participantAt(match, side).status === "ready"),
    turn: sideOf(onTurn(match)[0] ?? 0),
    shotsFired: shotsFired(match),
    charts,
    isAtStake: isAtStake(match),
    latest,
    tournament,
    isInServer: game.venue?.isBotInServer ?? false,
    clock: terms.pace && {
      pace: terms.pace,
      isPaceOpen: "isPaceOpen" in terms && terms.isPaceOpen === true && match.phase === "lobby",
      claimAt: deadlineOf(match, times),
      closeAt: closesAt(match, times),
      waiting: sideIfAny(waitingSeat(match)),
      claimant: sideIfAny(claimant(match, times)),
    },
    ending: ending && {
      reason: ending.reason,
      winner: sideIfAny(ending.winners[0]),
      counted: ending.counted,
      by: ending.by,
      margin: marginOf(match),
      fleets: ending.counted ? pairOf((side) => shipsOfSeat(match, side)) : undefined,
      results: pairOf((side) => results?.[side] ?? {}),
    },
  };
}

function panelView(game: Viewed, side: Side, times: Times): PanelView {
  const { match } = game;
  const { status, layout, aim, missed, movedShips } = participantAt(match, side);
  const chosen = firesAhead(match) ? [] : chosenBy(match, side);
  const header = headerOf(game, times);
  return {
    ...header,
    kind: "battle",
    ...withAttack(match, publicView(game, times, header), side),
    side,
    ships: shipsOfSeat(match, side),
    clashes: status === "placing" ? clashesAt(match, side) : [],
    layout,
    missed,
    movedShips,
    areShotsKnown: aim === undefined,
    aim: {
      cells: chosen,
      isSent: chosen.length > 0 && aim?.isSent === true,
      allowed: shotsAllowed(match, side),
    },
  };
}
