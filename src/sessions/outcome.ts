import type { Refusal } from "../game/refusals.ts";
import type { PlayerView } from "./styled.ts";

/** The game as the actor now sees it, if it is theirs to see, and why nothing changed, if nothing did. */
export type Outcome =
  | { readonly view: PlayerView; readonly refusal?: Refusal }
  | { readonly view?: undefined; readonly refusal: Refusal };

type Bare<R> = R extends { why: infer Why } ? ({ why: Why } extends R ? Why : never) : never;

/** A refusal that needs no details and shows no game. */
export function refused(why: Bare<Refusal>): { readonly refusal: Refusal } {
  return { refusal: { why } as Refusal };
}
