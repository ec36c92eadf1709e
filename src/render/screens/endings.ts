import { bold, subtext } from "@discordjs/builders";
import { BOTH_SIDES, otherSide, type Side } from "../../game/sides.ts";
import type { RatingChange } from "../../game/standings.ts";
import type { Style } from "../../game/terms.ts";
import type { BattleEnding, BattleView, PanelView } from "../../game/views.ts";
import { playerName } from "../names.ts";
import { paint } from "../grids/paint.ts";
import { formatId } from "../ids.ts";
import { type Accent, button, type Part, type PrivateScreen, privateScreen, row, text } from "../parts.ts";
import { seaOf } from "../sea.ts";
import { say } from "../text/say.ts";
import { commanderAs } from "../text/subjects.ts";
import { announceShots, scoreLine } from "./announcements.ts";
import { heading, marksmanship, signOf, small, totalsLine } from "./phrases.ts";

/** How it ended, as `viewer` should read it. A spectator has no side. */
export function verdict(
  style: Style,
  battle: BattleView,
  ending: BattleEnding,
  viewer: Side | undefined,
): (Part | undefined)[] {
  const { winner, counted } = ending;
  const uncounted = !counted && battle.phase !== "challenge" && say(style, "ending.uncounted");
  const score = battle.phase === "challenge" ? undefined : text(scoreLine(style, battle));
  if (winner === undefined)
    return [text(heading(style, "⚓", noContest(style, battle, ending)), small(uncounted)), score];

  const named = commanderAs("winner", battle.commanders[winner]);
  const title =
    viewer === otherSide(winner)
      ? heading(style, "🌊", say(style, "ending.defeat", named))
      : heading(style, "🏆", say(style, viewer === winner ? "ending.victory" : "ending.wins", named));
  const { headline, details } = announceShots(style, battle, viewer);
  const how =
    ending.reason === "sunk"
      ? [headline, ...details]
      : [forfeit(style, battle, ending, otherSide(winner), viewer)];
  return [text(title, ...how, small(uncounted)), score];
}

function forfeit(
  style: Style,
  { commanders }: BattleView,
  { reason }: BattleEnding,
  loser: Side,
  viewer: Side | undefined,
): string {
  const named = commanderAs("loser", commanders[loser], loser === viewer);
  return say(style, reason === "resigned" ? "ending.resigned" : "ending.out-of-time", named);
}

function noContest(
  style: Style,
  { commanders: [challenger, invitee] }: BattleView,
  { reason, by }: BattleEnding,
): string {
  switch (reason) {
    case "declined":
      return say(style, "ending.declined", {
        ...commanderAs("invitee", invitee),
        ...commanderAs("challenger", challenger),
      });
    case "cancelled":
    case "withdrawn":
    case "expired":
      return say(style, `ending.${reason}`, commanderAs("challenger", challenger));
    case "moderated":
      return by
        ? say(style, "ending.moderated-by", { name: playerName(by) })
        : say(style, "ending.moderated");
    case "channel-gone":
    case "thread-locked":
      return say(style, `ending.${reason}`);
    default:
      return say(style, "ending.nobody-ready");
  }
}

export function endingAccent({ winner }: BattleEnding, viewer: Side | undefined): Accent {
  return winner === undefined || viewer === otherSide(winner) ? "quiet" : "win";
}

function ratingLine(style: Style, { before, after, provisional }: RatingChange): string {
  return say(style, provisional ? "ending.rating-provisional" : "ending.rating", {
    rating: after,
    sign: signOf(after - before),
    change: Math.abs(after - before),
  });
}

/** Each side's shots, accuracy and new rating. */
export function scorecard(style: Style, battle: BattleView, { results }: BattleEnding): string[] {
  if (battle.shotsFired === 0) return [];
  return BOTH_SIDES.flatMap((side) => {
    const { rating } = results[side];
    const name = say(style, "commander.name", commanderAs("commander", battle.commanders[side]));
    const line = `${bold(name)}: ${marksmanship(style, battle.charts[side])}`;
    return rating ? [line, subtext(ratingLine(style, rating))] : [line];
  });
}

/** A challenge that came to nothing has no game to play again or to look back on. */
export function endingButtons(
  style: Style,
  { gameId: game, phase, shotsFired }: BattleView,
): Part | undefined {
  return row(
    phase !== "challenge" && button(say(style, "button.rematch"), formatId("rematch", { game }), "go"),
    phase !== "challenge" &&
      button(say(style, "button.review"), formatId("review", { game }), "plain", shotsFired > 0),
  );
}

export function endingPanel(
  style: Style,
  { battle, side }: PanelView,
  ending: BattleEnding,
  notice: Part | undefined,
): PrivateScreen {
  const enemy = otherSide(side);
  const { fleets, results, winner } = ending;
  const { totals } = results[side];
  // The headline is a screen away from the buttons, so the result is told again here.
  const result =
    winner !== undefined &&
    fleets &&
    (winner === side ? say(style, "ending.you-won") : say(style, "ending.you-lost"));
  return privateScreen(endingAccent(ending, side), [
    ...verdict(style, battle, ending, side),
    fleets &&
      text(say(style, "waters.own"), paint(style, seaOf(battle.charts[enemy], { ships: fleets[side] }))),
    fleets &&
      text(say(style, "waters.enemy"), paint(style, seaOf(battle.charts[side], { ships: fleets[enemy] }))),
    text(...scorecard(style, battle, ending)),
    text(result, totals && totalsLine(style, totals)),
    notice,
    endingButtons(style, battle),
  ]);
}
