import { isDeepStrictEqual } from "node:util";
import { shipsOf } from "../../game/board/fleet.ts";
import type { Cell } from "../../game/board/grid.ts";
import { heldSeat } from "../../game/match/match.ts";
import { rulesOf, shipsOfSeat } from "../../game/match/seas.ts";
import type { Preferences } from "../../game/terms.ts";
import type { Game } from "../../store/records/games.ts";
import { type ActionContext, type Actor, type App, type Saved, transact } from "../core/app.ts";
import { loadGame } from "../games/games.ts";
import { findGames } from "../games/lookup.ts";
import { type Outcome, refused } from "../games/outcome.ts";
import { publicGameIdsOf } from "../games/places.ts";
import { cellsUnder } from "../settings/last-fleet.ts";
import { actOn } from "./act.ts";

/** Lays out the player's last fleet, unless it lies in an unfinished duel, which this game's ending or replay would give away. */
export function placeLastFleet(
  app: App,
  actor: Actor,
  { lastFleets }: Preferences,
  gameId: string,
  layout: number,
): Promise<Saved<Outcome>> {
  return transact(app, gameId, async (context): Promise<Outcome> => {
    const game = await loadGame(context, gameId);
    if (!game) return refused("game-gone");
    const rules = rulesOf(game.match);
    const fleet = lastFleets?.[rules.id];
    const isInPlay = fleet && (await isInOtherGame(context, actor, game, cellsUnder(shipsOf(rules, fleet))));
    if (fleet && !isInPlay) return actOn(context, actor, game, { kind: "place", layout, fleet });
    const outcome = await actOn(context, actor, game);
    return outcome.view
      ? { ...outcome, refusal: { why: fleet ? "fleet-in-play" : "no-last-fleet" } }
      : outcome;
  });
}

async function isInOtherGame(
  context: ActionContext,
  { player }: Actor,
  game: Game,
  cells: readonly Cell[],
): Promise<boolean> {
  const ids = await publicGameIdsOf(context, player.id);
  return (await findGames(context, ids)).some(({ id, match }) => {
    const seat = heldSeat(match, player.id);
    if (id === game.id || match.ending || seat === undefined) return false;
    return isDeepStrictEqual(cellsUnder(shipsOfSeat(match, seat)), cells);
  });
}
