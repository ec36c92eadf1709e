import type { GameSummary, InboxView } from "../game/inbox.ts";
import { closesAt, deadlineOf } from "../game/match/clock.ts";
import {
  commanderAt,
  isPublic,
  participantAt,
  rivalsOf,
  type Seat,
  seatFor,
  seatsOf,
} from "../game/match/match.ts";
import { awaited } from "../game/match/turns.ts";
import { type Game, invitations, liveGames, places } from "../store/game-records.ts";
import { findGame } from "./games.ts";
import { type Actor, type Sessions, timesOf } from "./sessions.ts";
import { serverOf } from "./venues.ts";

/** Bounds the reads for a server with very many games, or a player in very many channels. */
const MAX_READ = 200;

/** `visibleChannels` costs requests to Discord, so it is asked only if a game is in some other channel. */
export async function inbox(
  sessions: Sessions,
  { player, venue }: Actor,
  visibleChannels: () => Promise<ReadonlySet<string>>,
): Promise<InboxView> {
  const { store, report } = sessions;
  const load = async (ids: (string | undefined)[]): Promise<Game[]> => {
    const found = await Promise.all(
      [...new Set(ids)].map(async (id) => (id ? findGame({ records: store, report }, id) : undefined)),
    );
    return found.filter((game) => game !== undefined).filter(({ match }) => !match.ending);
  };
  const guildId = serverOf(venue);
  const [placed, invited, listed] = await Promise.all([
    store.list(places.under(player.id), MAX_READ, 0),
    store.firstKeys(invitations.under(player.id), MAX_READ),
    guildId ? store.firstKeys(liveGames.under(guildId), MAX_READ) : [],
  ]);

  const own = (
    await load([...placed.flatMap(Object.values), ...invited.map((key) => invitations.partsOf(key)[2])])
  )
    .flatMap((game) => {
      const seat = seatFor(game.match, player.id);
      return seat === undefined || participantAt(game.match, seat).status === "gone"
        ? []
        : summaryOf(sessions, game, seat);
    })
    .toSorted((a, b) => urgency(a) - urgency(b) || (a.deadline ?? 0) - (b.deadline ?? 0));

  const others = (await load(listed.map((key) => liveGames.partsOf(key)[1])))
    .filter(({ match, messages }) => messages.boardId && seatFor(match, player.id) === undefined)
    .toSorted((a, b) => b.touchedAt - a.touchedAt);
  const isHere = (game: Game): boolean => game.venue.channelId === venue.channelId;
  const visible = others.every(isHere) ? undefined : await visibleChannels();
  const live = others.filter((game) => isHere(game) || visible?.has(game.venue.channelId));
  return { own, live: guildId ? live.map((game) => summaryOf(sessions, game, undefined)) : undefined };
}

/** A private game always waits for its player, but nobody else is kept waiting by it. */
function urgency({ task, deadline }: GameSummary): number {
  return deadline === undefined ? 1 : task ? 0 : 2;
}

function summaryOf(
  { uptime, now }: Sessions,
  { match, venue, messages, daily }: Game,
  seat: Seat | undefined,
): GameSummary {
  const times = timesOf({ now: now(), uptime }, { venue });
  const isInvited = seat !== undefined && participantAt(match, seat).status === "invited";
  const isAwaited = seat !== undefined && awaited(match).includes(seat);
  return {
    mode: daily ? "daily" : match.terms.mode,
    commanders: (seat === undefined ? seatsOf(match) : rivalsOf(match, seat)).map((each) =>
      commanderAt(match, each),
    ),
    task: isInvited ? "accept" : !isAwaited ? undefined : match.phase === "placing" ? "place" : "fire",
    deadline: isPublic(match) ? (match.phase === "lobby" ? closesAt : deadlineOf)(match, times) : undefined,
    pace: match.terms.pace,
    guildId: venue.guildId,
    channelId: venue.channelId,
    boardId: messages.boardId,
  };
}
