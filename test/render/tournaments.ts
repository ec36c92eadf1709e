import type { Style } from "../../src/game/terms.ts";
import {
  ENTRANT_STATUSES,
  TOURNAMENT_ENDINGS,
  type TournamentView,
} from "../../src/game/views/tournament.ts";
import { channelTaken, confirmCallOff, entryCard } from "../../src/render/screens/tournament/cards.ts";
import { tournamentPodium } from "../../src/render/screens/tournament/podium.ts";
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
    organiser: rows[0]?.player,
    phase: "running",
    closesAt: Date.now() + 20 * 60_000,
    isPairingOver: false,
    wasInterrupted: false,
    rows,
    ending: undefined,
    ...more,
  };
}

export function tournamentScreens(style: Style, view: TournamentView) {
  const ended = (reason: (typeof TOURNAMENT_ENDINGS)[number]) => ({
    ...view,
    ending: { reason, by: reason === "called-off" ? view.organiser : undefined },
  });
  const lobby = { ...view, phase: "lobby" } as const;
  const tied = { ...ended("bell"), rows: view.rows.map((row) => ({ ...row, rank: 1, points: 2 })) };
  return {
    lobby: tournamentBoard(style, lobby),
    standings: tournamentBoard(style, view),
    interrupted: tournamentBoard(style, { ...view, wasInterrupted: true }),
    ...Object.fromEntries(
      TOURNAMENT_ENDINGS.map((reason) => [reason, tournamentBoard(style, ended(reason))]),
    ),
    podium: tournamentPodium(style, ended("bell")),
    tie: tournamentPodium(style, tied),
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
