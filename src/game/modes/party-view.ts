import type { Chart } from "../board/chart.ts";
import { byCell, type Cell } from "../board/grid.ts";
import type { PartyPanelView, PartyView, Round, Strike } from "../views/party.ts";
import type { Times } from "../time.ts";
import { anyoneStartsAt, closesAt } from "../match/clock.ts";
import { hostOf, type Match, participantAt, type Seat, seatsOf, type Turn } from "../match/match.ts";
import { scoresOf, survivorOf } from "./party-scores.ts";
import { chartFor, chartToAimBy, shipsAfloat, shipsOfSeat } from "../match/seas.ts";
import { shotsFired } from "../match/turns.ts";
import { headerOf, type Viewed } from "./mode.ts";

/** What anyone may know. */
export function partyView(game: Viewed, times: Times): PartyView {
  const { match } = game;
  const { phase, log, ending } = match;
  const chart = chartFor(match, 0);
  const fleets = seatsOf(match).map((seat) => shipsOfSeat(match, seat));
  const owners = byCell<Seat>();
  for (const [seat, ships] of fleets.entries())
    for (const cell of ships.flatMap(({ cells }) => cells)) if (chart.marks[cell]) owners[cell] = seat;
  const turn = log.at(-1);
  return {
    ...headerOf(game, times),
    kind: "party",
    host: hostOf(match),
    anyoneStartsAt: anyoneStartsAt(match),
    rounds: log.length,
    shotsFired: shotsFired(match),
    chart,
    owners,
    latest: turn && roundOf(match, turn, chart, owners),
    scores: phase === "lobby" ? [] : scoresOf(match),
    deadline: closesAt(match, times),
    ending: ending && {
      reason: ending.reason,
      winners: ending.winners,
      counted: ending.counted,
      by: ending.by,
      survivor: survivorOf(match),
      fleets: ending.counted ? fleets : [],
    },
  };
}

/** Hits are joined only on a wreck: that two lie on one ship is secret until it sinks. */
function roundOf(match: Match, turn: Turn, chart: Chart, owners: PartyView["owners"]): Round {
  const landed = [...new Set(turn.map(([, cell]) => cell))];
  const strikes = landed.flatMap((cell): Strike[] => {
    const owner = owners[cell];
    const sunk = chart.sunk.find((ship) => ship.cells.includes(cell));
    const cells = sunk ? landed.filter((each) => sunk.cells.includes(each)) : [cell];
    if (owner === undefined || cells[0] !== cell) return [];
    const by = seatsOf(match).filter((seat) => cells.some((each) => each === cellIn(turn, seat)));
    return [{ cells, owner, by, sunk }];
  });
  return {
    strikes,
    misses: landed.filter((cell) => owners[cell] === undefined),
    wipedOut: seatsOf(match).filter(
      (seat) => strikes.some(({ owner }) => owner === seat) && shipsAfloat(match, seat).length === 0,
    ),
  };
}

function cellIn(turn: Turn, seat: Seat): Cell | undefined {
  return turn.find(([by]) => by === seat)?.[1];
}

/** What a seat may know. */
export function partyPanelView(game: Viewed, seat: Seat, times: Times): PartyPanelView {
  const { match, results } = game;
  const { aim, missed } = participantAt(match, seat);
  const party = partyView(game, times);
  const fired = cellIn(match.log.at(-1) ?? [], seat);
  return {
    ...headerOf(game, times),
    kind: "party",
    party,
    seat,
    ships: shipsOfSeat(match, seat),
    targets: chartToAimBy(match, seat),
    aim: aim?.isSent ? aim.cells[0] : undefined,
    shot: party.chart.shots.find(({ cell }) => cell === fired),
    missed,
    totals: results?.[seat]?.totals,
    seasonPoints: results?.[seat]?.seasonPoints,
  };
}
