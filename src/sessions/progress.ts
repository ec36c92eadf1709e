import { pairOf, type Seat, SEATS } from "../game/seats.ts";
import type { EndReason } from "../game/terms.ts";
import { type Duel, type Game, invitations } from "../store/game-records.ts";
import { newWait, unreminded } from "./clock.ts";
import type { PlayerUpdate } from "./events.ts";
import { loadGame, saveGame } from "./games.ts";
import { countResult } from "./results.ts";
import { awaitedIn, isChallenge, playerAt, seatOf, stepOf } from "./seats.ts";
import type { Work } from "./sessions.ts";
import { battleView, boardView, panelView } from "./views.ts";

/** Saves a change that players can see. In a duel it also winds the clock and tells the others. */
export async function advance<G extends Game>(work: Work, game: G): Promise<G> {
  const touched: Game = { ...game, touchedAt: work.now };
  return (touched.mode === "duel" ? await advanceDuel(work, touched) : saveGame(work, touched)) as G;
}

/** Ends a game and counts it, in the same write, so that it counts exactly once. */
export async function finish<G extends Game>(
  work: Work,
  game: G,
  reason: EndReason,
  winner?: Seat,
): Promise<G> {
  const results = winner === undefined ? undefined : await countResult(work, game, reason, winner);
  const ending = { reason, winner, counted: results !== undefined, results: results ?? [{}, {}] };
  return advance(work, { ...game, ending });
}

async function advanceDuel(work: Work, changed: Duel): Promise<Duel> {
  const before = await loadGame(work, changed.id);
  if (before?.mode === "duel" && before.opponent && isChallenge(before) && !isChallenge(changed)) {
    work.records.delete(invitations.at(before.opponent.id, before.venue.channelId, before.id));
  }
  const isSameWait = before?.mode === "duel" && stepOf(before) === stepOf(changed);
  const holds = (seat: Seat): boolean => isSameWait && awaitedIn(changed).includes(seat);
  const { reminders } = changed.wait;
  const staleReminders = SEATS.flatMap((seat) => (holds(seat) ? [] : (reminders[seat].messageId ?? [])));
  const wait = isSameWait
    ? { ...changed.wait, reminders: pairOf((seat) => (holds(seat) ? reminders[seat] : { spent: false })) }
    : newWait(work.now);

  const duel = saveGame(work, { ...changed, wait });
  await announce(work, duel, staleReminders);
  return duel;
}

async function announce(work: Work, duel: Duel, staleReminders: readonly string[]): Promise<void> {
  const battle = battleView(work, duel);
  const players: PlayerUpdate[] = [];
  for (const seat of SEATS) {
    const player = playerAt(duel, seat);
    if (!player || seatOf(duel, player.id) !== seat) continue;
    const wait = unreminded(duel).includes(seat) ? { seat, step: stepOf(duel) } : undefined;
    players.push({ playerId: player.id, panel: await panelView(work, duel, seat, battle), wait });
  }
  const { id: gameId, venue, boardId } = duel;
  const board = await boardView(work, duel, battle);
  work.events.push({ kind: "changed", gameId, venue, board, boardId, players, staleReminders });
}
