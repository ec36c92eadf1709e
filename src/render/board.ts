import { userMention } from "@discordjs/builders";
import { otherSeat, SEATS } from "../game/seats.ts";
import type { BoardView, ReminderView } from "../game/views.ts";
import { announceShots, scoreLine, termsLine } from "./announcements.ts";
import { claimButton, clockLine } from "./clocks.ts";
import { endingAccent, endingButtons, scorecard, verdict } from "./endings.ts";
import { formatId } from "./ids.ts";
import { leadingName, nameOf } from "./names.ts";
import {
  button,
  type Part,
  type PrivateScreen,
  privateScreen,
  type PublicScreen,
  publicScreen,
  row,
  text,
} from "./parts.ts";
import { counted, fleetList, heading, relative, small, specialRules, withIcon } from "./phrases.ts";
import { drawWaters } from "./waters.ts";

/** A duel's one public message. `ping` is set only as the challenge is first posted. */
export function board(view: BoardView, ping?: string): PublicScreen {
  const { battle, theme } = view;
  const { ending, phase } = battle;
  if (ending) {
    return publicScreen(endingAccent(ending, undefined), [
      ...verdict(battle, ending, undefined, theme),
      ...(ending.fleets ? bothWaters(view) : []),
      text(...scorecard(battle, ending)),
      endingButtons(battle),
    ]);
  }
  if (phase === "challenge") return publicScreen("calm", challenge(view, true), ping);

  const footer = [small(clockLine(battle, undefined)), small(termsLine(battle))];
  const buttons = row(
    button("My fleet", formatId("fleet", { game: battle.gameId }), "main"),
    claimButton(battle, undefined),
  );
  if (phase === "placing") {
    const [first, second] = battle.commanders;
    return publicScreen("calm", [
      text(heading(theme, "🚢", `${leadingName(first)} vs ${nameOf(second)}`), scoreLine(battle)),
      text(...readiness(view), ...footer),
      buttons,
    ]);
  }
  const { accent, headline, details } = announceShots(battle, undefined, theme);
  return publicScreen(accent, [
    text(`### ${headline}`, ...details, scoreLine(battle)),
    ...bothWaters(view),
    text(withIcon(theme, "🎯", `**${leadingName(battle.commanders[battle.turn])}'s turn**`), ...footer),
    buttons,
  ]);
}

/** The challenge again, for an invitee who cannot see the board. */
export function invitation(view: BoardView): PrivateScreen {
  return privateScreen("calm", challenge(view, false));
}

function challenge({ battle, theme }: BoardView, canCancel: boolean): (Part | undefined)[] {
  const { gameId: game, commanders, rules } = battle;
  const [challenger, invitee] = commanders;
  const isOpen = invitee.kind !== "person";
  return [
    text(
      heading(theme, "⚓", `${leadingName(challenger)} challenges ${nameOf(invitee)} to Battleship!`),
      isOpen ? "The first to accept plays." : `${userMention(invitee.id)}, do you accept?`,
      small(termsLine(battle)),
      small(`${fleetList(rules.ships)}. ${specialRules(rules)}`.trim()),
      small(clockLine(battle, undefined)),
    ),
    row(
      button("Accept", formatId("accept", { game }), "go"),
      !isOpen && button("Decline", formatId("decline", { game })),
      canCancel && button("Cancel", formatId("cancel", { game })),
    ),
  ];
}

function readiness({ battle, theme }: BoardView): string[] {
  return SEATS.map((seat) => {
    const name = leadingName(battle.commanders[seat]);
    return battle.ready[seat]
      ? withIcon(theme, "✅", `${name} is ready`)
      : withIcon(theme, "⏳", `${name} is placing ships`);
  });
}

/** Each name stands apart from its grid, so that nothing in it can disturb the grid. */
function bothWaters({ battle, theme }: BoardView): (Part | undefined)[] {
  return SEATS.flatMap((seat) => {
    const chart = battle.charts[otherSeat(seat)];
    return [
      text(
        `**${leadingName(battle.commanders[seat])}'s waters** · ${counted(chart.afloat.length, "ship")} afloat`,
      ),
      text(drawWaters(theme, chart, { ships: battle.ending?.fleets?.[seat] })),
    ];
  });
}

export function reminder({
  gameId: game,
  playerId,
  opponent,
  task,
  claimAt,
  theme,
}: ReminderView): PublicScreen {
  const call =
    task === "fire"
      ? `it is your turn against ${nameOf(opponent)}.`
      : `place your fleet to play ${nameOf(opponent)}.`;
  return publicScreen(
    "warning",
    [
      text(
        withIcon(theme, "⏰", `${userMention(playerId)}, ${call}`),
        small(`Deadline: ${relative(claimAt)}. After it, the win can be claimed.`),
      ),
      row(button("Take your turn", formatId("turn", { game }), "main")),
    ],
    playerId,
  );
}
