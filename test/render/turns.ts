import { openCells } from "../../src/game/board/chart.ts";
import { dealFleet } from "../../src/game/board/deal.ts";
import { type Match, withParticipant } from "../../src/game/match/match.ts";
import { chartFor, shipsOfSeat } from "../../src/game/match/seas.ts";
import { shotsAllowed } from "../../src/game/match/turns.ts";
import { newHunt } from "../../src/game/modes/hunt.ts";
import { viewFor } from "../../src/game/modes/modes.ts";
import { pick, type Random, seededRandom } from "../../src/game/random.ts";
import {
  HUNT_RULES,
  RULESET_IDS,
  type RulesetId,
  RULESETS,
  SALVO_RULES,
} from "../../src/game/board/rules.ts";
import type { Commander, Firing } from "../../src/game/terms.ts";
import type { HuntView, PanelView } from "../../src/game/views/match.ts";
import { ADA, at, begin, type Options, take, turnOf } from "../game/match/playing.ts";

export const WAYS = RULESET_IDS.flatMap((rules) =>
  (["single", "extra-shot", "salvo"] as Firing[])
    .filter((firing) => firing !== "salvo" || SALVO_RULES.includes(rules))
    .map((firing) => ({ rules, firing })),
);

const RESULT = { totals: { played: 999, won: 99 }, rating: { before: 1000, after: 1138, provisional: true } };

export const panelAt = (match: Match, seat: number, now = 0) =>
  viewFor({ id: "z".repeat(9), match, results: [RESULT, RESULT] }, seat, at(now)) as PanelView;

export const seating = (match: Match, ...commanders: Commander[]) =>
  commanders.reduce((next, commander, seat) => withParticipant(next, seat, { commander }), match);

/** Open cells, each of which holds a ship with the chance `skill`. */
export function cellsFor(match: Match, seat: number, skill: number, random: Random) {
  const ships = shipsOfSeat(match, 1 - seat).flatMap(({ cells }) => cells);
  const chosen: number[] = [];
  while (chosen.length < shotsAllowed(match, seat)) {
    const open = openCells(chartFor(match, seat)).filter((cell) => !chosen.includes(cell));
    const sure = open.filter((cell) => ships.includes(cell));
    chosen.push(pick(random, random() < skill && sure.length > 0 ? sure : open));
  }
  return chosen;
}

function playedOut(start: Match, skill: number, random: Random) {
  const states = [start];
  for (let match = start; !match.ending; states.push(match)) {
    const seat = turnOf(match);
    match = take(match, seat, { kind: "fire", cells: cellsFor(match, seat, skill, random) });
  }
  return states;
}

/** Every state of one duel, from before its first shot to its ending. */
export function duelStates(rules: RulesetId, options: Options, skill: number, seed: number) {
  const random = seededRandom(seed);
  const fleets = [0, 1].map(() => dealFleet(RULESETS[rules], random));
  return playedOut(begin(rules, { fleets, ...options }), skill, random);
}

export function huntViews(name: string, skill: number, daily?: { day: number }) {
  const random = seededRandom(1);
  const start = newHunt({ ...ADA, name }, "easy", dealFleet(HUNT_RULES, random), 0);
  const results = [{ totals: RESULT.totals, daily: daily && { par: 55, streak: 365 } }];
  return playedOut(start, skill, random).map(
    (match) => viewFor({ id: "z".repeat(9), match, daily, results }, 0, at()) as HuntView,
  );
}
