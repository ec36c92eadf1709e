import { otherSide, type Side } from "../../../game/sides.ts";
import type { Style } from "../../../game/terms.ts";
import type { AttackView, BattleView, Margin, PanelView } from "../../../game/views/match.ts";
import { formatId } from "../../ids.ts";
import { button } from "../../parts.ts";
import { say } from "../../text/say.ts";
import { commanderAs } from "../../text/subjects.ts";
import { turnClockLine } from "../common/clocks.ts";
import type { Focus } from "../common/focus.ts";
import { moment, sentences, withIcon } from "../common/phrases.ts";
import { linkTo } from "./terms.ts";
import type { TurnParts } from "./playing.ts";

// What a slow duel tells a player who does not wait for the other.

/** A margin of this many shots or hits, or fewer, is called close. */
const CLOSE = 2;

/** What happens next and by when, for a player whose opponent is behind. */
export function aheadLine(style: Style, battle: BattleView, side: Side): string | undefined {
  const { clock, commanders } = battle;
  if (!clock || clock.claimant !== undefined) return turnClockLine(style, battle, side);
  const opponent = commanderAs("opponent", commanders[otherSide(side)]);
  return say(style, "attack.answers-later", { ...opponent, time: moment(clock.claimAt, clock.pace) });
}

/** The turn of a player who is ahead, or who has nothing left to fire at. */
export function withAttackNews(
  style: Style,
  turn: TurnParts,
  view: PanelView,
  { toBeat }: AttackView,
  { isTyped }: Focus,
): TurnParts {
  const { battle, side } = view;
  if (battle.turn === side) return turn;
  // They need not wait for whoever fires first, so the opening does not say who that is.
  const news = { ...turn.news, opening: turn.news.opening?.slice(0, 1) ?? [] };
  if (!toBeat) return { ...turn, news, status: [say(style, "attack.fire-on"), turn.status[1]] };

  const opponent = commanderAs("opponent", battle.commanders[otherSide(side)]);
  // A typed shot's token would show its cell with any public message, and where the bot is not there is no other.
  const call =
    isTyped &&
    !battle.isInServer &&
    button(say(style, "button.call-opponent"), formatId("look", { game: battle.gameId }), "main");
  return {
    ...turn,
    status: [
      withIcon(style, "🏁", say(style, "attack.done", { count: battle.charts[side].shots.length })),
      say(style, call ? "attack.press-to-call" : "attack.result-follows"),
    ],
    outlook:
      toBeat === "out-of-reach"
        ? say(style, "attack.out-of-reach", opponent)
        : say(style, `attack.to-beat-${toBeat.unit}`, { ...opponent, count: toBeat.count }),
    footnotes: [aheadLine(style, battle, side), linkTo(style, view)],
    offers: call ? [call] : turn.offers,
  };
}

/** How close a slow duel was. */
export function marginLine(
  style: Style,
  { commanders }: BattleView,
  margin: Margin,
  loser: Side,
  reader: Side | undefined,
): string {
  const values = { ...commanderAs("loser", commanders[loser], loser === reader), count: margin.count };
  return sentences(
    margin.count <= CLOSE && say(style, "ending.close"),
    say(style, `ending.${margin.unit}-short`, values),
  );
}
