import type { Pair } from "../sides.ts";
import { SECOND } from "../time.ts";
import { type Entrant, isRunning, ranked, type Tournament } from "./tournament.ts";

/** How long two who have just met both wait for somebody else, before they meet again. */
export const REMATCH_AFTER = 30 * SECOND;

type MayMeet = (a: Entrant, b: Entrant) => boolean;

const areNew: MayMeet = (a, b) => a.lastOpponentId !== b.player.id && b.lastOpponentId !== a.player.id;

function meetAgainAt(a: Entrant, b: Entrant): number {
  return Math.max(a.askedAt, b.askedAt) + REMATCH_AFTER;
}

/** When one of those who are `waiting` may meet another of them, if they have just played them all. */
export function keptApartUntil(entrant: Entrant, waiting: readonly Entrant[]): number | undefined {
  const others = waiting.includes(entrant) ? waiting.filter((other) => other !== entrant) : [];
  if (others.length === 0 || others.some((other) => areNew(entrant, other))) return undefined;
  return Math.min(...others.map((other) => meetAgainAt(entrant, other)));
}

/** Those who can be paired, best first. */
export function waitingIn(tournament: Tournament): Entrant[] {
  if (!isRunning(tournament) || tournament.isPairingOver) return [];
  return ranked(tournament).filter(({ status }) => status === "waiting");
}

/** The games to start now, in a tournament that has had its tick: between those nearest in rank who have not just met. */
export function pairings(tournament: Tournament, now: number): Pair<Entrant>[] {
  const waiting = waitingIn(tournament);
  const isNobodyElse = tournament.entrants.filter(({ status }) => status !== "left").length === 2;
  const haveWaited: MayMeet = (a, b) => isNobodyElse || now >= meetAgainAt(a, b);

  const fresh = pairFairly(waiting, areNew);
  return [...fresh, ...pairInOrder(unpaired(waiting, fresh), haveWaited)];
}

/** Of an odd number, the one who came last sits out, unless that would cost a game. */
function pairFairly(waiting: readonly Entrant[], mayMeet: MayMeet): Pair<Entrant>[] {
  const ofAll = pairInOrder(waiting, mayMeet);
  if (waiting.length % 2 === 0) return ofAll;
  const latest = waiting.reduce((last, each) => (each.askedAt >= last.askedAt ? each : last));
  const ofRest = pairInOrder(waiting.toSpliced(waiting.indexOf(latest), 1), mayMeet);
  return ofRest.length < ofAll.length ? ofAll : ofRest;
}

/** From the top down, each with the next whom they may meet. Two who are left over split the lowest pair that suits. */
function pairInOrder(waiting: readonly Entrant[], mayMeet: MayMeet): Pair<Entrant>[] {
  const pairs: Pair<Entrant>[] = [];
  const rest = [...waiting];
  for (let first = rest.shift(); first; first = rest.shift()) {
    const next = rest.findIndex(mayMeet.bind(undefined, first));
    if (next >= 0) pairs.push([first, ...(rest.splice(next, 1) as [Entrant])]);
  }

  const [c, d] = unpaired(waiting, pairs);
  if (!c || !d) return pairs;
  const split = pairs.findLastIndex(([a, b]) => mayMeet(a, c) && mayMeet(b, d));
  if (split < 0) return pairs;
  const [a, b] = pairs[split]!;
  return pairs.toSpliced(split, 1, [a, c], [b, d]);
}

function unpaired(waiting: readonly Entrant[], pairs: readonly Pair<Entrant>[]): Entrant[] {
  const paired = new Set(pairs.flat());
  return waiting.filter((entrant) => !paired.has(entrant));
}
