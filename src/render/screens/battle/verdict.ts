import { otherSide, type Side } from "../../../game/sides.ts";
import type { Style } from "../../../game/terms.ts";
import type { BattleEnding, BattleView } from "../../../game/views/match.ts";
import { playerName } from "../../names.ts";
import { say } from "../../text/say.ts";
import { commanderAs } from "../../text/subjects.ts";
import { marginLine } from "./attack.ts";
import { reportOf, SHOT_ICONS } from "./news.ts";
import { heading, sentences, small, withIcon } from "../common/phrases.ts";
import { scoreLine } from "./terms.ts";

/** Who won, against whom and why, as `reader` should read it. A spectator has no side. */
export function verdict(
  style: Style,
  battle: BattleView,
  ending: BattleEnding,
  reader: Side | undefined,
): (string | undefined)[] {
  const { winner, counted } = ending;
  const isChallenge = battle.phase === "lobby";
  const after = [
    isChallenge ? undefined : scoreLine(style, battle),
    small(
      !counted && !isChallenge && say(style, battle.tournament ? "tournament.unrated" : "ending.uncounted"),
    ),
  ];
  if (winner === undefined) return [heading(style, "⚓", noContest(style, battle, ending)), ...after];

  const loser = otherSide(winner);
  const named = commanderAs("winner", battle.commanders[winner]);
  const title =
    reader === loser
      ? heading(style, "🌊", say(style, "ending.defeat", named))
      : heading(style, "🏆", say(style, reader === winner ? "ending.victory" : "ending.wins", named));
  const { recall } = ending.results[loser];
  const lesson = recall && withIcon(style, "🧠", say(style, `recall.${recall}`));
  return [
    title,
    ending.margin
      ? marginLine(style, battle, ending.margin, loser, reader)
      : reasonOf(style, battle, ending, loser, reader),
    lesson,
    ...after,
  ];
}

/** The turn that sank the last ship, if one did. */
export function finalBlow(style: Style, battle: BattleView, reader: Side | undefined): string | undefined {
  const last = battle.ending?.reason === "sunk" ? battle.latest.at(-1) : undefined;
  if (!last) return undefined;
  const { headline, note } = reportOf(style, battle, last, reader);
  return withIcon(style, SHOT_ICONS.sunk, sentences(headline, note));
}

function reasonOf(
  style: Style,
  { commanders }: BattleView,
  { reason }: BattleEnding,
  loser: Side,
  reader: Side | undefined,
): string {
  const key =
    reason === "sunk" ? "ending.all-sunk" : reason === "resigned" ? "ending.resigned" : "ending.out-of-time";
  return say(style, key, commanderAs("loser", commanders[loser], loser === reader));
}

function noContest(
  style: Style,
  { phase, commanders: [challenger, invitee] }: BattleView,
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
    case "unreached":
      return say(style, `ending.${reason}`);
    default:
      return say(style, phase === "placing" ? "ending.nobody-ready" : "ending.nobody-came");
  }
}
