import { userMention } from "@discordjs/builders";
import { BOTH_SIDES, otherSide } from "../../game/sides.ts";
import type { Style } from "../../game/terms.ts";
import type { BattleView, ReminderView } from "../../game/views.ts";
import { paint } from "../grids/paint.ts";
import { formatId } from "../ids.ts";
import {
  button,
  type Part,
  type PrivateScreen,
  privateScreen,
  type PublicScreen,
  publicScreen,
  row,
  text,
} from "../parts.ts";
import { seaOf } from "../sea.ts";
import { say } from "../text/say.ts";
import { commanderAs } from "../text/subjects.ts";
import { announceShots, scoreLine, termsLine } from "./announcements.ts";
import { claimButton, clockLine } from "./clocks.ts";
import { endingAccent, endingButtons, scorecard, verdict } from "./endings.ts";
import { fleetAndRules, heading, large, relative, small, withIcon } from "./phrases.ts";

/** A duel's one public message. `ping` is set only as the challenge is first posted. */
export function board(style: Style, battle: BattleView, ping?: string): PublicScreen {
  const { ending, phase } = battle;
  if (ending) {
    return publicScreen(endingAccent(ending, undefined), [
      ...verdict(style, battle, ending, undefined),
      ...(ending.fleets ? bothWaters(style, battle) : []),
      text(...scorecard(style, battle, ending)),
      endingButtons(style, battle),
    ]);
  }
  if (phase === "challenge") return publicScreen("calm", challenge(style, battle, true), ping);

  const footer = [small(clockLine(style, battle, undefined)), small(termsLine(style, battle))];
  const buttons = row(
    button(say(style, "button.my-fleet"), formatId("fleet", { game: battle.gameId }), "main"),
    claimButton(style, battle, undefined),
  );
  if (phase === "placing") {
    const [first, second] = battle.commanders;
    return publicScreen("calm", [
      text(
        heading(
          style,
          "🚢",
          say(style, "board.title", { ...commanderAs("first", first), ...commanderAs("second", second) }),
        ),
        scoreLine(style, battle),
      ),
      text(...readiness(style, battle), ...footer),
      buttons,
    ]);
  }
  const { accent, headline, details } = announceShots(style, battle, undefined);
  return publicScreen(accent, [
    text(large(headline), ...details, scoreLine(style, battle)),
    ...bothWaters(style, battle),
    text(
      withIcon(style, "🎯", say(style, "board.turn", commanderAs("player", battle.commanders[battle.turn]))),
      ...footer,
    ),
    buttons,
  ]);
}

/** The challenge again, for an invitee who cannot see the board. */
export function invitation(style: Style, battle: BattleView): PrivateScreen {
  return privateScreen("calm", challenge(style, battle, false));
}

function challenge(style: Style, battle: BattleView, canCancel: boolean): (Part | undefined)[] {
  const { gameId: game, commanders, rules } = battle;
  const [challenger, invitee] = commanders;
  const isOpen = invitee.kind !== "person";
  return [
    text(
      heading(
        style,
        "⚓",
        say(style, "challenge.title", {
          ...commanderAs("challenger", challenger),
          ...commanderAs("invitee", invitee),
        }),
      ),
      isOpen
        ? say(style, "challenge.open")
        : say(style, "challenge.question", { mention: userMention(invitee.id) }),
      small(termsLine(style, battle)),
      small(fleetAndRules(style, rules)),
      small(clockLine(style, battle, undefined)),
    ),
    row(
      button(say(style, "button.accept"), formatId("accept", { game }), "go"),
      !isOpen && button(say(style, "button.decline"), formatId("decline", { game })),
      canCancel && button(say(style, "button.cancel"), formatId("cancel", { game })),
    ),
  ];
}

function readiness(style: Style, battle: BattleView): string[] {
  return BOTH_SIDES.map((side) => {
    const player = commanderAs("player", battle.commanders[side]);
    return battle.ready[side]
      ? withIcon(style, "✅", say(style, "board.ready", player))
      : withIcon(style, "⏳", say(style, "board.placing", player));
  });
}

/** Each name stands apart from its grid, so that nothing in it can disturb the grid. */
function bothWaters(style: Style, battle: BattleView): (Part | undefined)[] {
  return BOTH_SIDES.flatMap((side) => {
    const chart = battle.charts[otherSide(side)];
    return [
      text(
        say(style, "board.waters", {
          ...commanderAs("owner", battle.commanders[side]),
          afloat: chart.afloat.length,
        }),
      ),
      text(paint(style, seaOf(chart, { ships: battle.ending?.fleets?.[side] }))),
    ];
  });
}

export function reminder(
  style: Style,
  { gameId: game, playerId, opponent, task, claimAt }: ReminderView,
): PublicScreen {
  const call = say(style, `reminder.${task}`, {
    mention: userMention(playerId),
    ...commanderAs("opponent", opponent),
  });
  return publicScreen(
    "warning",
    [
      text(withIcon(style, "⏰", call), small(say(style, "reminder.deadline", { time: relative(claimAt) }))),
      row(button(say(style, "button.take-turn"), formatId("turn", { game }), "main")),
    ],
    playerId,
  );
}
