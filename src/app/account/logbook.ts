import { historyOf } from "../../game/match/history.ts";
import { heldSeat, isPublic, type Match, peopleIn } from "../../game/match/match.ts";
import { modeOf, viewFor } from "../../game/modes/modes.ts";
import type { LoggedGame } from "../../game/views/logbook.ts";
import type { PlayerView } from "../../game/views/match.ts";
import type { Refusal } from "../../game/views/refusals.ts";
import { appearances, type Game, games } from "../../store/records/games.ts";
import { type ActionContext, type Actor, type App, reading, timesOf } from "../core/app.ts";
import { scopeOf } from "../core/venues.ts";
import { findGame } from "../games/lookup.ts";
import { refused } from "../games/outcome.ts";
import { urlOf } from "../games/board-location.ts";

const LENGTH = 20;

/** Notes the time of an ending beside each player's link to the game, so that a logbook need not read all their games. */
export async function dateForLogbook({ records }: ActionContext, game: Game): Promise<Game> {
  for (const { player } of peopleIn(game.match))
    records.put(appearances.at(player.id, game.id), { gameId: game.id, endedAt: game.touchedAt });
  return game;
}

/** A player's latest finished games, from every server, newest first. One that ended before its first shot is left out. */
export async function logbook(app: App, actor: Actor): Promise<LoggedGame[]> {
  const { store } = app;
  const playerId = actor.player.id;
  const rows = await store.list(appearances.under(playerId));
  const dates = new Map(rows.flatMap((row) => (row === true ? [] : [[row.gameId, row.endedAt]])));
  const load = async (id: string): Promise<LoggedGame[]> => {
    const game = await findGame(reading(app), id);
    return (game && loggedGame(app, actor, game)) ?? [];
  };

  const dated: LoggedGame[] = [];
  for (const [id] of [...dates].toSorted(([, a], [, b]) => b - a))
    if (dated.length < LENGTH) dated.push(...(await load(id)));
  // These are under way, or ended before endings were dated.
  const undated: LoggedGame[] = [];
  for await (const [, id] of store.keysIn(appearances, playerId))
    if (!dates.has(id)) undated.push(...(await load(id)));
  return [...dated, ...undated].toSorted((a, b) => b.endedAt - a.endedAt).slice(0, LENGTH);
}

/** An uncounted game's fleets stay secret. A slow duel can count before any shot has landed. */
function hasShotsToShow({ ending, log }: Match): boolean {
  return ending?.counted === true && log.length > 0;
}

function loggedGame(app: App, actor: Actor, game: Game): LoggedGame[] {
  const { match, venue, daily, touchedAt } = game;
  const { ending } = match;
  const seat = heldSeat(match, actor.player.id);
  if (!ending || seat === undefined || (match.log.length === 0 && !ending.counted)) return [];
  const isElsewhere = isPublic(match) && scopeOf(venue) !== scopeOf(actor.venue);
  return [
    {
      view: viewFor(game, seat, timesOf(reading(app), game)),
      result: !ending.counted ? "uncounted" : ending.winners.includes(seat) ? "won" : "lost",
      endedAt: touchedAt,
      isDaily: daily !== undefined,
      hasReview: modeOf(match).hasReview && hasShotsToShow(match),
      canShare: daily ? ending.counted : hasShotsToShow(match),
      elsewhereUrl: isElsewhere ? urlOf(venue) : undefined,
    },
  ];
}

/**
 * One of the actor's finished games, as they may know it now, at each step from its start. Others may still have a
 * daily's fleet to find, so that has no history.
 */
export async function historyFor(
  app: App,
  actor: Actor,
  gameId: string,
): Promise<{ readonly views: readonly PlayerView[] } | { readonly refusal: Refusal }> {
  const game = await app.store.get(games.at(gameId));
  if (!game) return refused("game-gone");
  const { match } = game;
  const seat = heldSeat(match, actor.player.id);
  if (seat === undefined) return refused("not-a-player");
  if (!match.ending) return refused("not-finished");
  if (game.daily || !hasShotsToShow(match)) return refused("nothing-to-share");
  const times = timesOf(reading(app), game);
  return { views: historyOf(match).map((step) => viewFor({ ...game, match: step }, seat, times)) };
}
