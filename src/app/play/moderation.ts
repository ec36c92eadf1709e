import { heldOrInvitedSeat, heldSeat, isOpen, isPlaying, isUnderWay } from "../../game/match/match.ts";
import { modeOf } from "../../game/modes/modes.ts";
import { holdsPlace, publicGamesIn } from "../games/places.ts";
import { apply } from "./act.ts";
import { type Outcome, refused } from "../games/outcome.ts";
import { type Actor, type Saved, type App, transact } from "../core/app.ts";

/** For a moderator, who must have no seat in it: they could undo their own loss, even after resigning a party. */
export function endGameOf(
  app: App,
  moderator: Actor,
  playerId: string,
  opponentId?: string,
): Promise<Saved<Outcome & { readonly isDuel?: boolean }>> {
  return transact<Outcome & { isDuel?: boolean }>(app, playerId, async (context) => {
    const theirs = (await publicGamesIn(context, playerId, moderator.venue.channelId)).filter(
      ({ match }) =>
        (isOpen(match) || isPlaying(match, playerId)) &&
        (!opponentId || heldOrInvitedSeat(match, opponentId) !== undefined),
    );
    const game = theirs.find(holdsPlace) ?? (theirs.length === 1 ? theirs[0] : undefined);
    if (!game) return refused(theirs.length > 0 ? "which-duel" : "no-duel-to-end");
    if (isUnderWay(game.match) && heldSeat(game.match, moderator.player.id) !== undefined)
      return refused("own-duel");
    await apply(context, game, { kind: "call-off", reason: "moderated", by: moderator.player });
    return { isDuel: modeOf(game.match).isHeadToHead };
  });
}
