import type { Cell } from "../../game/board/grid.ts";
import { suggestShots } from "../../game/board/suggestions.ts";
import type { Action, Typed } from "../../game/match/actions.ts";
import { attackOf, firesAhead } from "../../game/match/ahead.ts";
import { chosenBy } from "../../game/match/aiming.ts";
import { heldSeat, isOpen, isPlaying } from "../../game/match/match.ts";
import { chartToAimBy } from "../../game/match/seas.ts";
import { awaited, shotsAllowed } from "../../game/match/turns.ts";
import type { Game } from "../../store/records/games.ts";
import { type Actor, type App, reading, type Saved } from "../core/app.ts";
import { type Outcome, refused } from "../games/outcome.ts";
import { holdsPlace, placeOf } from "../games/places.ts";
import { unreminded } from "../games/reminders.ts";
import { act } from "./act.ts";
import { findGames } from "../games/lookup.ts";

// A typed command names no game, so it goes to the one whose panel its player used last in the channel.

interface Candidates {
  readonly last: Game | undefined;
  /** The latest to move first. */
  readonly unfinished: readonly Game[];
}

async function candidates(app: App, { player, venue }: Actor): Promise<Candidates> {
  const place = await placeOf(reading(app), player.id, venue.channelId);
  const found = await findGames(reading(app), [place.last, ...place.public, place.private]);
  const latest = found.toSorted((a, b) => b.touchedAt - a.touchedAt);
  const unfinished = latest.filter(({ match }) => isOpen(match) || isPlaying(match, player.id));
  const last = found.find(({ id }) => id === place.last);
  return { last: last ?? (unfinished.length === 0 ? latest[0] : undefined), unfinished };
}

/** Undefined if there is no game, or no telling which is meant. */
function meant({ last, unfinished }: Candidates): Game | undefined {
  if (unfinished.length === 0 || (last && unfinished.includes(last))) return last;
  return unfinished.length === 1 ? unfinished[0] : undefined;
}

/** Whether a game's running clock has called for a player, who may then have its panel before them without a tap. */
function isCalling(game: Game, playerId: string): boolean {
  const seat = heldSeat(game.match, playerId)!;
  const isTold = game.match.terms.pace === "blitz" || !unreminded(game).includes(seat);
  return holdsPlace(game) && awaited(game.match).includes(seat) && isTold;
}

/** For `show`, which can do no harm: a game whose clock is running comes first. */
export async function lookAtCurrent(app: App, actor: Actor): Promise<Saved<Outcome>> {
  const found = await candidates(app, actor);
  const urgent = found.unfinished.find((game) => holdsPlace(game) && !isOpen(game.match));
  const game = urgent ?? meant(found) ?? found.unfinished[0];
  return game ? act(app, actor, game.id) : { ...refused("no-game"), changes: [] };
}

export async function actOnCurrent(app: App, actor: Actor, action?: Action): Promise<Saved<Outcome>> {
  const found = await candidates(app, actor);
  const game = meant(found);
  if (!game) return { ...refused(found.unfinished.length > 0 ? "which-game" : "no-game"), changes: [] };
  if (action?.kind !== "fire-typed") return act(app, actor, game.id, action);

  // A shot that may be meant for one game must not land in another. They are shown where the next will go.
  const calling = found.unfinished.find((each) => each.id !== game.id && isCalling(each, actor.player.id));
  if (calling) return { ...(await act(app, actor, calling.id)), refusal: { why: "other-game-waits" } };
  if (found.last && found.last !== game)
    return { ...(await act(app, actor, game.id)), refusal: { why: "last-game-over" } };
  return act(app, actor, game.id, action);
}

/** Each suggestion is a cell or, for a salvo, the cells typed so far and one more. */
export async function suggestTargets(app: App, actor: Actor, typed: Typed): Promise<Cell[][]> {
  const match = meant(await candidates(app, actor))?.match;
  const seat = match && heldSeat(match, actor.player.id);
  if (!match || match.ending || seat === undefined) return [];
  const chart = (firesAhead(match) ? attackOf : chartToAimBy)(match, seat);
  const allowed = shotsAllowed(match, seat);
  // Less than a whole salvo is added to the cells that were chosen by buttons.
  return suggestShots(chart, typed.text, allowed, typed.vocabularies).filter(
    (cells) => cells.length === allowed || !chosenBy(match, seat).includes(cells.at(-1)!),
  );
}
