import { otherSide, type Side } from "../../../game/sides.ts";
import type { Style } from "../../../game/terms.ts";
import type { BattleView } from "../../../game/views/match.ts";
import { formatId } from "../../ids.ts";
import { type Button, button } from "../../parts.ts";
import { say } from "../../text/say.ts";
import { commanderAs } from "../../text/subjects.ts";
import { moment, small, withIcon } from "./phrases.ts";

/** A message may outlive its token, so a deadline must still read well once it has passed. */
export function clockLine(
  style: Style,
  { clock, phase, commanders }: BattleView,
  reader: Side | undefined,
): string | undefined {
  if (!clock) return undefined;
  const { waiting, claimant, claimAt, closeAt, pace } = clock;
  if (phase === "lobby")
    return say(style, "clock.accept", { time: moment(closeAt, pace === "slow" ? pace : "live") });
  const time = moment(claimAt, pace);
  if (waiting === undefined) return say(style, "clock.get-ready", { time });
  if (claimant === undefined) {
    const late = otherSide(waiting);
    return say(style, "clock.deadline", {
      ...commanderAs("player", commanders[late], late === reader),
      time,
    });
  }
  return say(style, "clock.claimable", {
    ...commanderAs("claimant", commanders[claimant], claimant === reader),
    time: moment(closeAt, pace),
  });
}

/** For a question, which hides the panel while its clock goes on. */
export function runningClock(style: Style, deadline: string | undefined): string | undefined {
  return deadline && `${withIcon(style, "⏱️", say(style, "prompt.clock-runs"))}\n${small(deadline)}`;
}

/** Shorter, for a panel that says whose turn it is. */
export function turnClockLine(style: Style, { clock }: BattleView, reader: Side): string | undefined {
  if (!clock) return undefined;
  const { claimant, claimAt, closeAt, pace } = clock;
  if (claimant === undefined) return say(style, "clock.turn", { time: moment(claimAt, pace) });
  return claimant === reader
    ? say(style, "clock.claim-by", { time: moment(closeAt, pace) })
    : say(style, "clock.overdue");
}

/** `Claim win`, and in a live duel `Play on`. A spectator's board shows them whoever the claimant is. */
export function claimButtons(
  style: Style,
  { gameId: game, clock }: BattleView,
  reader: Side | undefined,
): Button[] {
  if (clock?.claimant === undefined || (reader ?? clock.claimant) !== clock.claimant) return [];
  const claim = button(say(style, "button.claim"), formatId("claim", { game }), "go");
  return clock.pace === "live"
    ? [claim, button(say(style, "button.play-on"), formatId("playOn", { game }))]
    : [claim];
}
