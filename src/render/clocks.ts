import { otherSeat, type Seat } from "../game/seats.ts";
import type { BattleView } from "../game/views.ts";
import { formatId } from "./ids.ts";
import { leadingName } from "./names.ts";
import { type Button, button } from "./parts.ts";
import { relative } from "./phrases.ts";

/** A message may outlive its token, so a deadline must still read well as "5 minutes ago". */
export function clockLine(
  { clock, phase, commanders }: BattleView,
  viewer: Seat | undefined,
): string | undefined {
  if (!clock) return undefined;
  const { waiting, claimant, claimAt, closeAt } = clock;
  if (phase === "challenge") return `Deadline to accept: ${relative(closeAt)}`;
  if (waiting === undefined) return `Deadline to get ready: ${relative(claimAt)}`;
  if (claimant === undefined) {
    const whose = otherSeat(waiting) === viewer ? "Your" : `${leadingName(commanders[otherSeat(waiting)])}'s`;
    return `${whose} deadline: ${relative(claimAt)}`;
  }
  const who = claimant === viewer ? "You" : leadingName(commanders[claimant]);
  return `${who} can claim the win now. Closing time: ${relative(closeAt)}`;
}

/** A spectator's board shows it whoever the claimant is. */
export function claimButton({ gameId, clock }: BattleView, viewer: Seat | undefined): Button | undefined {
  const isOffered = clock?.claimant !== undefined && (viewer ?? clock.claimant) === clock.claimant;
  return isOffered ? button("Claim win", formatId("claim", { game: gameId }), "go") : undefined;
}
