import { dealFleet } from "../board/deal.ts";
import { RULESETS } from "../board/rules.ts";
import type { Circumstances } from "../match/actions.ts";
import { isAway } from "../match/clock.ts";
import { ended } from "../match/endings.ts";
import { commanderAt, type Match, opponentOf, playerAt, rivalsOf } from "../match/match.ts";
import { fresh, person, seated } from "../match/setup.ts";
import { below } from "../random.ts";
import type { Player } from "../terms.ts";
import { MAX_MISSED, type Pace } from "../time.ts";
import { battle, type BattleSetup, publicView, seaEach } from "./battle.ts";
import type { Mode } from "./mode.ts";

export interface DuelTerms extends BattleSetup {
  /** Absent in an open challenge. */
  readonly opponent: Player | undefined;
  /** Left open if absent. */
  readonly pace: Pace | undefined;
}

export function newChallenge(player: Player, terms: DuelTerms, { now, random }: Circumstances): Match {
  const { opponent, rules, firing, pace, first = below(random, 2) } = terms;
  return {
    ...fresh(now),
    terms: { mode: "duel", rules, firing, ...(pace ? { pace } : { pace: "slow", isPaceOpen: true }) },
    phase: "lobby",
    seats: [
      seated(person(player), "placing"),
      seated(opponent ? person(opponent) : { kind: "anyone" }, "invited"),
    ],
    seas: seaEach(dealFleet(RULESETS[rules], random), dealFleet(RULESETS[rules], random)),
    first,
  };
}

/** A challenge on the terms of one that came to nothing: to its challenger or, from them, to its invitee. */
export function challengeAgain(old: Match, player: Player, circumstances: Circumstances): Match | undefined {
  const { terms } = old;
  const rival = commanderAt(old, playerAt(old, 0)?.id === player.id ? 1 : 0);
  if (terms.mode !== "duel" || rival.kind === "forgotten") return undefined;
  const opponent = rival.kind === "person" ? rival : undefined;
  return newChallenge(player, { ...chosenTerms(terms), opponent }, circumstances);
}

function chosenTerms({
  rules,
  firing,
  pace,
  isPaceOpen,
}: Match<"duel">["terms"]): Omit<DuelTerms, "opponent"> {
  return { rules, firing, pace: isPaceOpen ? undefined : pace };
}

/** Two people, in a channel and against the clock. */
export const duel: Mode<"duel"> = {
  ...battle,
  isHeadToHead: true,
  hasReview: true,
  teachesAdmiral: false,
  categories: () => ["duel"],
  board: publicView,

  /** Blitz pings nobody, so a player who is away may not know of the game, and their loss does not count. */
  timeOut(match, times) {
    const late = match.seats.findIndex(({ missed }) => missed >= MAX_MISSED);
    if (late < 0) return match;
    const hasAnyoneCome = match.seats.some(({ activeAt }) => activeAt !== undefined);
    const winners = hasAnyoneCome ? rivalsOf(match, late) : [];
    return ended(match, "timed-out", winners, { isExcused: isAway(match, late, times) });
  },

  rematch(match, seat, circumstances) {
    const [player, opponent] = [playerAt(match, seat), playerAt(match, opponentOf(seat))];
    // Whoever asks takes seat 0, and fires first unless they did last time.
    const terms = { ...chosenTerms(match.terms), opponent, first: match.first === seat ? 1 : 0 };
    return player && opponent && { lobby: newChallenge(player, terms, circumstances) };
  },
};
