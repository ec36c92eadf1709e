import { pairOf, type Side } from "../sides.ts";
import type { PlayerResult } from "../views/standings.ts";
import { DAY, type Times } from "../time.ts";
import type { TournamentTie } from "../views/tournament.ts";
import type { BattleView, HuntView, PanelView, PlayerView, Volley } from "../views/match.ts";
import { chosenBy } from "./aiming.ts";
import { claimant, closesAt, deadlineOf, waitingSeat } from "./clock.ts";
import { hasChosenAShot } from "./endings.ts";
import { commanderAt, type Match, participantAt, playerAt, type Seat } from "./match.ts";
import { partyPanelView } from "./party-view.ts";
import { clashesAt } from "./placing.ts";
import { chartFor, rulesOf, shipsOfSeat } from "./seas.ts";
import { missilesLeft, onTurn, shotsAllowed, shotsFired } from "./turns.ts";

// Every field is named: spreading a match would leak its fleets, and still compile.

/** A match, with what its views tell besides. */
export interface Viewed {
  readonly id: string;
  readonly match: Match;
  /** By seat. */
  readonly results?: readonly PlayerResult[] | undefined;
  readonly daily?: { readonly day: number; readonly endsAt?: number | undefined } | undefined;
  readonly tournament?: TournamentTie | undefined;
}

/** What a seat may know. */
export function viewFor(game: Viewed, seat: Seat, times: Times): PlayerView {
  if (game.match.terms.mode === "party") return partyPanelView(game, seat, times);
  return game.match.terms.mode === "hunt" ? huntView(game, times) : panelView(game, sideOf(seat), times);
}

function sideOf(seat: Seat): Side {
  return seat === 0 ? 0 : 1;
}

function sideIfAny(seat: Seat | undefined): Side | undefined {
  return seat === undefined ? undefined : sideOf(seat);
}

/** What anyone may know. */
export function publicView({ id, match, results, tournament }: Viewed, times: Times): BattleView {
  const { terms, phase, ending } = match;
  const charts = pairOf((side) => chartFor(match, side));
  const untold = pairOf((side) => [...charts[side].shots]);
  const latest = match.log
    .slice(-2)
    .toReversed()
    .map((turn): Volley => {
      const side = sideOf(turn[0]![0]);
      return { side, shots: untold[side].splice(-turn.length) };
    })
    .toReversed();
  return {
    gameId: id,
    rules: rulesOf(match),
    firing: terms.firing,
    commanders: pairOf((side) => commanderAt(match, side)),
    phase: phase === "lobby" ? "challenge" : phase,
    ready: pairOf((side) => participantAt(match, side).status === "ready"),
    turn: sideOf(onTurn(match)[0] ?? 0),
    shotsFired: shotsFired(match),
    charts,
    hasFired: pairOf((side) => hasChosenAShot(match, side)),
    latest,
    tournament,
    clock: terms.pace && {
      pace: terms.pace,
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
      fleets: phase === "firing" ? pairOf((side) => shipsOfSeat(match, side)) : undefined,
      results: pairOf((side) => results?.[side] ?? {}),
    },
  };
}

function panelView(game: Viewed, side: Side, times: Times): PanelView {
  const { match } = game;
  const { status, layout, aim, missed } = participantAt(match, side);
  return {
    kind: "battle",
    battle: publicView(game, times),
    side,
    ships: shipsOfSeat(match, side),
    clashes: status === "placing" ? clashesAt(match, side) : [],
    layout,
    missed,
    aim: { cells: chosenBy(match, side), isSent: aim?.isSent ?? false, allowed: shotsAllowed(match, side) },
  };
}

function huntView({ id, match, results, daily }: Viewed, { now }: Times): HuntView {
  const { terms, ending } = match;
  const endsAt = daily && (daily.endsAt ?? (daily.day + 1) * DAY);
  const isSecret = endsAt !== undefined && now < endsAt;
  return {
    kind: "hunt",
    gameId: id,
    player: playerAt(match, 0)!,
    difficulty: terms.difficulty!,
    daily: daily && { day: daily.day, nextAt: isSecret ? endsAt : undefined },
    chart: chartFor(match, 0),
    missiles: missilesLeft(match, 0),
    ending: ending && {
      reason: ending.reason,
      totals: results?.[0]?.totals,
      fleet: isSecret ? undefined : shipsOfSeat(match, 1),
      daily: results?.[0]?.daily,
    },
  };
}
