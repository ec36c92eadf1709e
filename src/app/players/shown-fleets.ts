import { isDeepStrictEqual } from "node:util";
import { opponentOf, peopleIn, playerAt } from "../../game/match/match.ts";
import { shipsOfSeat } from "../../game/match/seas.ts";
import { modeOf } from "../../game/modes/modes.ts";
import type { Preferences } from "../../game/terms.ts";
import type { Game } from "../../store/records/games.ts";
import type { ActionContext } from "../core/app.ts";
import { cellsUnder } from "../settings/last-fleet.ts";
import { savePreferences } from "../settings/preferences.ts";

const MAX_SHOWN = 30;

/** A counted duel's ending shows each player the other's fleet. `Last fleet` warns of that in their next. */
export async function noteShownFleets({ records }: ActionContext, game: Game): Promise<Game> {
  const { match } = game;
  if (!modeOf(match).isHeadToHead || !match.ending?.counted) return game;
  for (const { seat, player } of peopleIn(match)) {
    const shown = {
      rivalId: playerAt(match, opponentOf(seat))!.id,
      cells: cellsUnder(shipsOfSeat(match, seat)),
    };
    await savePreferences(records, player.id, ({ shownFleets = [] }) => ({
      shownFleets: [...shownFleets.filter((each) => !isDeepStrictEqual(each, shown)), shown].slice(
        -MAX_SHOWN,
      ),
    }));
  }
  return game;
}

/** Takes a player who is being forgotten out of a rival's record. */
export function withoutRival({ shownFleets }: Preferences, playerId: string): Partial<Preferences> {
  return shownFleets ? { shownFleets: shownFleets.filter(({ rivalId }) => rivalId !== playerId) } : {};
}
