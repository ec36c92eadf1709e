import type { Style } from "../../src/game/terms.ts";
import {
  ENTRANT_STATUSES,
  TOURNAMENT_ENDINGS,
  type TournamentView,
} from "../../src/game/views/tournament.ts";
import { channelTaken, confirmCallOff, entryCard } from "../../src/render/screens/tournament/cards.ts";
import { tournamentPodium } from "../../src/render/screens/tournament/podium.ts";
import { putOffLine, tournamentCall } from "../../src/render/screens/tournament/posts.ts";
import { startFaultNotice } from "../../src/render/screens/tournament/scheduling.ts";
import { watchScreen } from "../../src/render/screens/tournament/watch.ts";
import { tournamentBoard } from "../../src/render/screens/tournament/board.ts";

/** A running tournament between people with these names, best first, doing all that they can do. */
export function tournamentOf(names: readonly string[], more: Partial<TournamentView> = {}): TournamentView {
  const rows = names.map((name, at) => ({
    rank: at + 1,
    player: { id: String(at), name },
    points: Math.max(0, 40 - 2 * at),
    played: 12,
    won: 6,
    isOnStreak: at % 4 !== 1,
    waitsUntil: Date.now() + 14 * 60_000,
    status: ENTRANT_STATUSES[at % 3]!,
    gameId: at % 6 === 1 || at === 5 ? "game" : undefined,
  }));
  return {
    kind: "tournament",
    id: "k3x09zq1m",
    terms: { rules: "classic", firing: "salvo", minutes: 180 },
    night: undefined,
    phase: "running",
    closesAt: Date.now() + 20 * 60_000,
    isPairingOver: false,
    wasInterrupted: false,
    rows,
    ending: undefined,
    ...more,
  };
}

export function tournamentScreens(style: Style, view: TournamentView, mentions = 2) {
  const ended = (reason: (typeof TOURNAMENT_ENDINGS)[number]) => ({
    ...view,
    ending: { reason, by: reason === "called-off" ? view.rows[0]?.player : undefined },
  });
  const lobby = { ...view, phase: "lobby" } as const;
  const tied = { ...ended("bell"), rows: view.rows.map((row) => ({ ...row, rank: 1, points: 2 })) };
  const night = { isWeekly: true, isPutOff: false, isLast: false };
  const signUp = { ...lobby, night, closesAt: Date.now() + 3 * 86_400_000 };
  const putOff = { ...signUp, night: { ...night, isPutOff: true } };
  const apart = { ...view, rows: view.rows.map((row) => ({ ...row, keptApartUntil: Date.now() + 30_000 })) };
  const ids = Array.from({ length: mentions }, (_, at) => String(10n ** 19n + BigInt(at)));
  const post = (tournament: TournamentView, playerIds = ids) =>
    ({ kind: "podium", tournament, playerIds, standingsUrl: "https://discord.com/channels/1/2/3" }) as const;
  return {
    signUp: tournamentBoard(style, signUp),
    putOff: tournamentBoard(style, putOff),
    putOffLine: putOffLine(style, post(putOff)),
    lastNight: tournamentBoard(style, { ...ended("bell"), rows: [], night: { ...night, isLast: true } }),
    signedUp: entryCard(style, signUp, "4"),
    early: entryCard(style, signUp, "0"),
    call: tournamentCall(style, post(view), ids),
    keptApart: entryCard(style, apart, "0"),
    nothingToWatch: watchScreen(style, { tournament: view, game: undefined }, true),
    nightTaken: channelTaken(style, signUp, "https://discord.com/channels/1/2/3"),
    callOffNight: confirmCallOff(style, signUp),
    ambiguous: startFaultNotice(
      style,
      "ambiguous",
      [signUp.closesAt, signUp.closesAt + 43_200_000],
      "Europe/Berlin",
    ),
    lobby: tournamentBoard(style, lobby),
    standings: tournamentBoard(style, view),
    interrupted: tournamentBoard(style, { ...view, wasInterrupted: true }),
    ...Object.fromEntries(
      TOURNAMENT_ENDINGS.map((reason) => [reason, tournamentBoard(style, ended(reason))]),
    ),
    podium: tournamentPodium(style, post(ended("bell"), ids.slice(0, 1)), ids.slice(0, 1)),
    tie: tournamentPodium(style, post(tied), []),
    entered: entryCard(style, lobby, "0"),
    away: entryCard(style, lobby, "4"),
    lastCall: entryCard(style, { ...view, closesAt: Date.now() + 5 * 60_000 }, "0"),
    lastGames: entryCard(style, { ...view, isPairingOver: true }, "0"),
    waiting: entryCard(style, view, "0"),
    resting: entryCard(style, view, "4"),
    left: entryCard(style, view, "2"),
    leftPlaying: entryCard(style, view, "5"),
    over: entryCard(style, ended("bell"), "0"),
    taken: channelTaken(style, view, "https://discord.com/channels/1/2/3"),
    callOff: confirmCallOff(style, view),
  };
}
