import { otherSeat, type Seat } from "../game/terms.ts";
import type { BattleView } from "../game/views.ts";
import { formatId } from "./ids.ts";
import { leadingName } from "./names.ts";
import { type Button, button } from "./parts.ts";
import { relative } from "./phrases.ts";

/** The one player who is kept waiting, if just one is. */
function waitingSeat({ phase, ready, turn }: BattleView): Seat | undefined {
  if (phase === "firing") return otherSeat(turn);
  return ready[0] === ready[1] ? undefined : ready[0] ? 0 : 1;
}

export function clockLine(battle: BattleView, viewer: Seat | undefined): string | undefined {
  const { clock, phase, commanders } = battle;
  if (!clock) return undefined;
  if (phase === "challenge") return `The challenge expires ${relative(clock.closeAt)}.`;
  const waiting = waitingSeat(battle);
  if (waiting === undefined) return `The duel closes ${relative(clock.closeAt)} if nobody gets ready.`;
  const who = waiting === viewer ? "You" : leadingName(commanders[waiting]);
  return clock.claimant === undefined
    ? `${who} can claim the win ${relative(clock.claimAt)}.`
    : `${who} can claim the win now. The duel closes ${relative(clock.closeAt)}.`;
}

/** A spectator's board shows it whoever the claimant is. */
export function claimButton({ gameId, clock }: BattleView, viewer: Seat | undefined): Button | undefined {
  const isOffered = clock?.claimant !== undefined && (viewer ?? clock.claimant) === clock.claimant;
  return isOffered ? button("Claim win", formatId("claim", { game: gameId }), "go") : undefined;
}
