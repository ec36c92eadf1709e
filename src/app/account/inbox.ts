import { headerOf } from "../../game/modes/mode.ts";
import { type GameSummary, type InboxView, isUrgent } from "../../game/views/inbox.ts";
import { firesAhead, hasFinishedAhead } from "../../game/match/ahead.ts";
import { claimant } from "../../game/match/clock.ts";
import { heldOrInvitedSeat, type Match, participantAt, type Seat } from "../../game/match/match.ts";
import { awaited } from "../../game/match/turns.ts";
import type { Times } from "../../game/time.ts";
import { type Game, invitations, liveGames, places } from "../../store/records/games.ts";
import { comingStartOf } from "../../game/tournament/tournament.ts";
import { type Actor, type App, reading, timesOf } from "../core/app.ts";
import { findGames } from "../games/lookup.ts";
import { liveTournamentsIn } from "../tournaments/records.ts";
import { serverOf, type Venue } from "../core/venues.ts";
import { withLookalikesAcross } from "../../game/views/names.ts";
import { urlOf } from "../games/board-location.ts";

/** Bounds the reads for a server with very many games. */
const MAX_LIVE = 200;

/** Whether the reader can see a channel. */
export type SightOf = (venue: Venue) => "visible" | "hidden" | "unknown";

/** A game that others are playing, and where. */
type Spectacle = readonly [venue: Venue, summary: GameSummary];

/** `sight` costs requests to Discord, so it is asked only if a game is in some other channel. */
export async function inbox(
  app: App,
  { player, venue }: Actor,
  sight: () => Promise<SightOf>,
): Promise<InboxView> {
  const guildId = serverOf(venue);
  const own = withLookalikesAcross(await ownGames(app, player.id));
  if (!guildId) return { own, live: undefined };

  const others = [...(await tournamentsIn(app, guildId)), ...(await liveGamesIn(app, guildId, player.id))];
  const isHere = ([{ channelId }]: Spectacle): boolean => channelId === venue.channelId;
  const sightOf = others.every(isHere) ? undefined : await sight();
  const those = (wanted: ReturnType<SightOf>): GameSummary[] =>
    others
      .filter((it) => (isHere(it) ? "visible" : sightOf?.(it[0])) === wanted)
      .map(([, summary]) => summary);
  // Discord itself guards a link and a channel's name, so only the players' names need holding back.
  const unnamed = those("unknown").map((summary): GameSummary => ({
    ...summary,
    mode: "unnamed",
    commanders: [],
  }));
  return { own, live: [...withLookalikesAcross(those("visible")), ...unnamed] };
}

async function unfinished(app: App, ids: readonly (string | undefined)[]): Promise<Game[]> {
  return (await findGames(reading(app), ids)).filter(({ match }) => !match.ending);
}

async function ownGames(app: App, playerId: string): Promise<GameSummary[]> {
  const { store } = app;
  const placed = await store.list(places.under(playerId));
  const ids = placed.flatMap((place) => [...place.public, place.private]);
  for await (const [, , id] of store.keysIn(invitations, playerId)) ids.push(id);

  return (await unfinished(app, ids))
    .flatMap((game) => {
      const seat = heldOrInvitedSeat(game.match, playerId);
      return seat === undefined || participantAt(game.match, seat).status === "gone"
        ? []
        : summaryOf(app, game, seat);
    })
    .toSorted((a, b) => urgency(a) - urgency(b) || (a.deadline ?? 0) - (b.deadline ?? 0));
}

/** Those with a board to watch, the latest to move first. */
async function liveGamesIn(app: App, guildId: string, viewerId: string): Promise<Spectacle[]> {
  const keys = await app.store.firstKeys(liveGames.under(guildId), MAX_LIVE);
  const ids = keys.map((key) => liveGames.partsOf(key)[1]);
  return (await unfinished(app, ids))
    .filter(({ match, messages }) => messages.boardId && heldOrInvitedSeat(match, viewerId) === undefined)
    .toSorted((a, b) => b.touchedAt - a.touchedAt)
    .map((game) => [game.venue, summaryOf(app, game, undefined)]);
}

async function tournamentsIn(app: App, guildId: string): Promise<Spectacle[]> {
  return (await liveTournamentsIn(app, guildId)).map(({ venue, tournament, messages: { boardId } }) => {
    const startsAt = comingStartOf(tournament);
    return [
      venue,
      {
        mode: "tournament",
        commanders: [],
        startsAt,
        guildId,
        channelId: venue.channelId,
        url: urlOf(venue, boardId),
      },
    ];
  });
}

/** A private game comes between those that wait for the reader and those that wait for someone else. */
function urgency(game: GameSummary): number {
  return isUrgent(game) ? 0 : game.deadline === undefined ? 1 : 2;
}

function summaryOf(app: App, game: Game, seat: Seat | undefined): GameSummary {
  const { match, venue, messages, daily } = game;
  const times = timesOf(reading(app), game);
  const { commanders, deadline, pace } = headerOf(game, times);
  return {
    gameId: game.id,
    mode: daily && match.terms.mode === "puzzle" ? "daily" : match.terms.mode,
    commanders: commanders.filter((_, each) => each !== seat),
    task: seat === undefined ? undefined : taskOf(match, seat, times),
    deadline,
    pace,
    guildId: venue.guildId,
    channelId: venue.channelId,
    url: urlOf(venue, messages.boardId),
  };
}

function taskOf(match: Match, seat: Seat, times: Times): GameSummary["task"] {
  if (participantAt(match, seat).status === "invited") return "accept";
  if (awaited(match).includes(seat)) return match.phase === "placing" ? "place" : "fire";
  if (claimant(match, times) === seat) return "claim";
  return match.phase === "firing" && firesAhead(match) && !hasFinishedAhead(match, seat)
    ? "attack"
    : undefined;
}
