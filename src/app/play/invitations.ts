import { publicView } from "../../game/modes/battle.ts";
import type { BattleView } from "../../game/views/match.ts";
import { type Game, invitations } from "../../store/records/games.ts";
import { findGame } from "../games/lookup.ts";
import { type App, type ReadContext, reading, timesOf } from "../core/app.ts";

type Whose = [playerId: string] | [playerId: string, channelId: string];

/** Those that name this player, in one channel or in all. */
export async function challengesTo(context: ReadContext, ...where: Whose): Promise<Game[]> {
  const found: Game[] = [];
  for await (const [, , gameId] of context.store.keysIn(invitations, ...where)) {
    const game = await findGame(context, gameId);
    if (game) found.push(game);
  }
  return found;
}

/** The challenges that wait for this player's answer, in one channel or in all, oldest first. */
export async function invitationsFor(app: App, ...where: Whose): Promise<BattleView[]> {
  const context = reading(app);
  return (await challengesTo(context, ...where))
    .toSorted((a, b) => a.match.since - b.match.since)
    .map((game) => publicView(game, timesOf(context, game)));
}
