import type { Fleet } from "../../../src/game/board/fleet.ts";
import type { Cell } from "../../../src/game/board/grid.ts";
import type { Action, Circumstances } from "../../../src/game/match/actions.ts";
import { decide } from "../../../src/game/match/decide.ts";
import type { Match, Seat } from "../../../src/game/match/match.ts";
import { withFleet } from "../../../src/game/match/seas.ts";
import { onTurn } from "../../../src/game/match/turns.ts";
import { newChallenge } from "../../../src/game/modes/duel.ts";
import { seededRandom } from "../../../src/game/random.ts";
import type { RulesetId } from "../../../src/game/board/rules.ts";
import type { Firing } from "../../../src/game/terms.ts";
import type { Pace } from "../../../src/game/time.ts";
import { cells, FLEETS, valueOf } from "../fixtures.ts";

export const [ADA, BEN, CLEO] = [
  { id: "1", name: "Ada" },
  { id: "2", name: "Ben" },
  { id: "3", name: "Cleo" },
] as const;

export const at = (now = 0, more: Partial<Circumstances> = {}): Circumstances => ({
  now,
  random: seededRandom(1),
  ...more,
});

export const attempt = (match: Match, seat: Seat | undefined, action: Action, now = 0) =>
  decide(match, seat, action, at(now));

/** The match after an action that must be allowed. */
export const take = (match: Match, seat: Seat | undefined, action: Action, now = 0) =>
  valueOf(attempt(match, seat, action, now)).match;

export const tick = (match: Match, now: number) => take(match, undefined, { kind: "tick" }, now);

export interface Options {
  firing?: Firing;
  pace?: Pace;
  first?: Seat;
  fleets?: readonly Fleet[];
}

/** Ada's challenge to Ben, at time 0. */
export function challenged(
  rules: RulesetId,
  { firing = "single", pace = "live", first = 0, fleets }: Options = {},
) {
  const match = newChallenge(ADA, { opponent: BEN, rules, firing, pace, first }, at());
  return (fleets ?? [FLEETS[rules], FLEETS[rules]]).reduce(
    (next, fleet, seat) => withFleet(next, seat, fleet),
    match,
  );
}

export const accepted = (rules: RulesetId, options?: Options) =>
  take(challenged(rules, options), 1, { kind: "join", player: BEN });

export const begin = (rules: RulesetId, options?: Options) =>
  [0, 1].reduce((match, seat) => take(match, seat, { kind: "ready" }), accepted(rules, options));

export const fire = (match: Match, seat: Seat, ...targets: Cell[]) =>
  attempt(match, seat, { kind: "fire", cells: targets });

export const turnOf = (match: Match) => onTurn(match)[0]!;

/** Fires each shot for whoever's turn it is. */
export const play = (match: Match, shots: string) =>
  cells(shots).reduce((now, target) => valueOf(fire(now, turnOf(now), target)).match, match);
