import { heldSeat } from "../../game/match/match.ts";
import { viewFor } from "../../game/modes/modes.ts";
import type { Refusal } from "../../game/views/refusals.ts";
import type { PlayerView } from "../../game/views/match.ts";
import type { Game } from "../../store/records/games.ts";
import { withLink } from "./board-location.ts";
import { type ActionContext, type Actor, timesOf } from "../core/app.ts";
import { amongRivals, useForTyping } from "./places.ts";

/** A game as one of its players now sees it, and why nothing changed, if nothing did. */
export interface Seen {
  readonly view: PlayerView;
  readonly gameId: string;
  readonly revision: number;
  readonly refusal?: Refusal | undefined;
}

/** With no view, the game is not the actor's to see. */
export type Outcome = Seen | { readonly view?: undefined; readonly refusal?: Refusal | undefined };

type Bare<R> = R extends { why: infer Why } ? ({ why: Why } extends R ? Why : never) : never;

/** A refusal that needs no details and shows no game. */
export function refused(why: Bare<Refusal>): { readonly view?: undefined; readonly refusal: Refusal } {
  return { refusal: { why } as Refusal };
}

/** For an actor who holds a seat, and is about to be shown its panel. */
export async function seenBy(
  context: ActionContext,
  actor: Actor,
  game: Game,
  refusal?: Refusal,
): Promise<Seen> {
  await useForTyping(context, actor, game);
  const viewed = await amongRivals(context, game, actor.player.id);
  const view = withLink(
    game,
    viewFor(viewed, heldSeat(game.match, actor.player.id)!, timesOf(context, game)),
  );
  return { view, gameId: game.id, revision: game.match.revision, refusal };
}
