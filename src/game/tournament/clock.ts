import { after, HOUR, MINUTE, type Times } from "../time.ts";
import { lastPairingAt } from "../views/tournament.ts";
import { pairings, REMATCH_AFTER, waitingIn } from "./pairing.ts";
import { nextWeek, type Schedule } from "./schedule.ts";
import { type Entrant, isSigningUp, spanOf, started, type Tournament, waitsUntil } from "./tournament.ts";

/** How long the standings mention an outage. */
const OUTAGE_NEWS = 3 * MINUTE;
/** The players of a game night that is later than this will have given up on it. */
const LATEST_START = HOUR;

/** The tournament as time has left it, or the same object if nothing is due. */
export function tick(tournament: Tournament, times: Times): Tournament {
  if (tournament.ending) return tournament;
  const timed = isSigningUp(tournament)
    ? onSchedule(tournament, tournament.schedule, times.now)
    : withOutages(tournament, times);
  if (times.now >= timed.closesAt)
    return { ...tournament, ending: { reason: timed.phase === "lobby" ? "expired" : "bell" } };
  return withUnreachableResting(withPairingOpenOrOver(timed, times.now), times);
}

/**
 * When a tick or a pairing next has something to do: `now` if it has already, and `Infinity` once the tournament
 * is over. A restart or an outage changes the answer.
 */
export function nextStepAt(tournament: Tournament, times: Times): number {
  const { now } = times;
  const { ending, phase, closesAt, resumedAt, entrants } = tournament;
  if (ending) return Infinity;
  if (tick(tournament, times) !== tournament || pairings(tournament, now).length > 0) return now;
  const pairable = waitingIn(tournament);
  const steps = [
    closesAt,
    phase === "running" ? lastPairingAt(tournament) : Infinity,
    (resumedAt ?? Infinity) + OUTAGE_NEWS,
    ...entrants.filter(({ status }) => status === "waiting").map(waitsUntil),
    ...(pairable.length > 1 ? pairable.map(({ askedAt }) => askedAt + REMATCH_AFTER) : []),
  ];
  return Math.min(...steps.filter((at) => at > now));
}

function onSchedule(lobby: Tournament, schedule: Schedule, now: number): Tournament {
  if (now < schedule.startsAt) return lobby;
  if (now - schedule.startsAt <= LATEST_START) return started(lobby, now);
  const later = { ...nextWeek(schedule, now), isPutOff: true };
  return { ...lobby, schedule: later, closesAt: later.startsAt };
}

function withOutages(tournament: Tournament, { now, outages }: Times): Tournament {
  const { since, resumedAt } = tournament;
  const closesAt = after(since, spanOf(tournament), outages);
  if (closesAt > tournament.closesAt) return { ...tournament, closesAt, resumedAt: now };
  const isOldNews = resumedAt !== undefined && now - resumedAt >= OUTAGE_NEWS;
  return isOldNews ? { ...tournament, resumedAt: undefined } : tournament;
}

function withPairingOpenOrOver(tournament: Tournament, now: number): Tournament {
  const isPairingOver = tournament.phase === "running" && now >= lastPairingAt(tournament);
  return isPairingOver === (tournament.isPairingOver ?? false)
    ? tournament
    : { ...tournament, isPairingOver };
}

/** A waiting card becomes the panel through its token, which expires, and which no later process has. */
function withUnreachableResting(tournament: Tournament, { now, startedAt = 0 }: Times): Tournament {
  const isUnreachable = (entrant: Entrant): boolean =>
    entrant.status === "waiting" && (now >= waitsUntil(entrant) || entrant.askedAt < startedAt);
  if (!tournament.entrants.some(isUnreachable)) return tournament;
  const entrants = tournament.entrants.map((entrant): Entrant =>
    isUnreachable(entrant) ? { ...entrant, status: "resting" } : entrant,
  );
  return { ...tournament, entrants };
}
