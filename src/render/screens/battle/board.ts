import { userMention } from "@discordjs/builders";
import { BOTH_SIDES, otherSide, type Pair, pairOf, type Side } from "../../../game/sides.ts";
import type { Commander, Style } from "../../../game/terms.ts";
import type { BattleView } from "../../../game/views/match.ts";
import { formatId } from "../../ids.ts";
import { drawnWith } from "../../pictures/names.ts";
import {
  button,
  type Part,
  type PrivateScreen,
  privateScreen,
  type PublicScreen,
  publicScreen,
  row,
  text,
} from "../../parts.ts";
import { duelPicture } from "../../pictures/boards.ts";
import type { Svg } from "../../pictures/svg.ts";
import type { Picture } from "../../pictures/screen.ts";
import { seaOf } from "../../sea.ts";
import { say } from "../../text/say.ts";
import { commanderAs } from "../../text/subjects.ts";
import { claimButtons, clockLine } from "../common/clocks.ts";
import { endingBoard } from "./endings.ts";
import { battleNews, newsLines } from "./news.ts";
import { fleetAndRules, heading, sentences, small, withIcon } from "../common/phrases.ts";
import { rulesLine, salvoExplained, scoreLine, stakes, termsLine } from "./terms.ts";
import { altText, latestOf, type Waters, watersParts, withPicture } from "../common/waters.ts";

export function battleBoard(style: Style, battle: BattleView): PublicScreen {
  const { ending, phase } = battle;
  if (ending) return endingBoard(style, battle, ending);
  if (phase === "lobby") return publicScreen("calm", challenge(style, battle, true));

  const footer = [small(clockLine(style, battle, undefined)), small(termsLine(style, battle))];
  const buttons = [
    row(button(say(style, "button.my-fleet"), formatId("fleet", { game: battle.gameId }), "main")),
    row(...claimButtons(style, battle, undefined)),
  ];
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
      ...buttons,
    ]);
  }
  const news = battleNews(style, battle, undefined);
  const lines = [
    ...newsLines(style, news),
    scoreLine(style, battle),

    withIcon(style, "🎯", say(style, "board.turn", commanderAs("player", battle.commanders[battle.turn]))),
  ];
  const grids = pairOf((side) => watersOf(style, battle, side));
  const picture =
    style.theme === "picture" &&
    ((): Picture => ({
      svg: boardSvg(style, battle, grids),
      alt: altText(style, lines, grids),
    }));
  return withPicture(picture, (gallery) =>
    publicScreen(news.accent, [
      ...(gallery ? [gallery] : grids.flatMap((waters) => watersParts(style, waters))),
      text(...lines.slice(0, -2)),
      text(...lines.slice(-2), ...footer),
      ...buttons,
    ]),
  );
}

function watersOf(style: Style, battle: BattleView, side: Side): Waters {
  const chart = battle.charts[otherSide(side)];
  return {
    title: say(style, "board.waters", {
      ...commanderAs("owner", battle.commanders[side]),
      afloat: chart.afloat.length,
    }),
    sea: seaOf(chart, { latest: latestOf(battle, otherSide(side)) }),
  };
}

function boardSvg(style: Style, { commanders, rules, turn }: BattleView, grids: Pair<Waters>): Svg {
  const nameOf = (commander: Commander): string =>
    say(style, "commander.name", commanderAs("commander", commander));
  const boards = pairOf((side) => ({
    sea: grids[side].sea,
    title: drawnWith(commanders[side], nameOf),
    fleet: rules.ships,
  }));
  return duelPicture(boards, turn);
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
    ),
    text(stakes(style, battle)),
    text(
      small(rulesLine(style, battle)),
      small(sentences(fleetAndRules(style, rules), ...salvoExplained(style, battle))),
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
