import { otherSide, type Side } from "../../game/sides.ts";
import type { Style } from "../../game/terms.ts";
import type { BattleView } from "../../game/views.ts";
import { formatId } from "../ids.ts";
import { type Button, button } from "../parts.ts";
import { say } from "../text/say.ts";
import { commanderAs } from "../text/subjects.ts";
import { relative } from "./phrases.ts";

/** A message may outlive its token, so a deadline must still read well as "5 minutes ago". */
export function clockLine(
  style: Style,
  { clock, phase, commanders }: BattleView,
  viewer: Side | undefined,
): string | undefined {
  if (!clock) return undefined;
  const { waiting, claimant, claimAt, closeAt } = clock;
  if (phase === "challenge") return say(style, "clock.accept", { time: relative(closeAt) });
  if (waiting === undefined) return say(style, "clock.get-ready", { time: relative(claimAt) });
  if (claimant === undefined) {
    const late = otherSide(waiting);
    return say(style, "clock.deadline", {
      ...commanderAs("player", commanders[late], late === viewer),
      time: relative(claimAt),
    });
  }
  return say(style, "clock.claimable", {
    ...commanderAs("claimant", commanders[claimant], claimant === viewer),
    time: relative(closeAt),
  });
}

/** A spectator's board shows it whoever the claimant is. */
export function claimButton(
  style: Style,
  { gameId, clock }: BattleView,
  viewer: Side | undefined,
): Button | undefined {
  const isOffered = clock?.claimant !== undefined && (viewer ?? clock.claimant) === clock.claimant;
  return isOffered
    ? button(say(style, "button.claim"), formatId("claim", { game: gameId }), "go")
    : undefined;
}
