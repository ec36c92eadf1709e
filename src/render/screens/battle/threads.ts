import type { Commander, Style } from "../../../game/terms.ts";
import type { BattleView } from "../../../game/views/match.ts";
import { formatId } from "../../ids.ts";
import { button, type PublicScreen, publicScreen, row, text } from "../../parts.ts";
import { linkButton } from "../../sections.ts";
import { say } from "../../text/say.ts";
import { commanderAs } from "../../text/subjects.ts";
import { battleBoard } from "./board.ts";
import { mentionsOf } from "../common/mentions.ts";
import { heading } from "../common/phrases.ts";
import { resultSentence } from "./results.ts";

const LONGEST_NAME = 100;

/** A thread's name has no markdown, so names go into it as they are. */
export function threadName(style: Style, { commanders: [first, second] }: BattleView): string {
  const nameOf = (commander: Commander): string =>
    commander.kind === "person"
      ? commander.name
      : say(style, "commander.name", commanderAs("commander", commander));
  const name = say(style, "thread.name", { first: nameOf(first), second: nameOf(second) });
  return name.slice(0, LONGEST_NAME).replace(/\p{Surrogate}$/u, "");
}

/** A thread's first message, which then becomes its board. A mention makes a player a member of the thread. */
export function threadCall(style: Style, battle: BattleView, players: readonly string[]): PublicScreen {
  if (players.length === 0) return battleBoard(style, battle);
  return publicScreen(
    "calm",
    [
      text(say(style, "thread.call", { mentions: mentionsOf(style, players) })),
      row(button(say(style, "button.my-fleet"), formatId("fleet", { game: battle.gameId }), "main")),
    ],
    players,
  );
}

/** What a challenge becomes once its duel has moved into a thread. */
export function threadStarter(style: Style, battle: BattleView, threadUrl: string): PublicScreen {
  const { commanders, ending } = battle;
  const players = { ...commanderAs("first", commanders[0]), ...commanderAs("second", commanders[1]) };
  return publicScreen(!ending ? "calm" : ending.winner === undefined ? "quiet" : "win", [
    text(
      heading(style, "🚢", say(style, "board.title", players)),
      ending && resultSentence(style, battle, ending),
    ),
    row(linkButton(say(style, "button.open-thread"), threadUrl)),
  ]);
}
