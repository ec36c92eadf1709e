import {
  DEFAULT_DIFFICULTY,
  DEFAULT_SOLO,
  type GameRequest,
  LEVELS,
  PUZZLE_SIZES,
  type Style,
} from "../../../game/terms.ts";
import { formatId } from "../../ids.ts";
import { button, type Part, type PrivateScreen, privateScreen, row, text, userSelect } from "../../parts.ts";
import { say } from "../../text/say.ts";
import { heading, small } from "../common/phrases.ts";

function startId(request: GameRequest): string {
  return formatId("start", { request });
}

/** The way to every game, on the home message and in `help`. */
export function homeButtons(style: Style): (Part | undefined)[] {
  return [
    row(
      button(say(style, "button.daily"), startId({ mode: "daily" }), "go"),
      button(say(style, "button.duel"), formatId("menu", { of: "duel" }), "main"),
    ),
    row(
      button(say(style, "button.computer"), formatId("menu", { of: "computer" })),
      button(say(style, "button.party"), formatId("party", {})),
    ),
    row(
      button(say(style, "button.my-games"), formatId("inbox", { page: 0 })),
      button(say(style, "button.leaderboard"), formatId("leaderboard", {})),
    ),
  ];
}

export function duelMenu(style: Style): PrivateScreen {
  return privateScreen("calm", [
    text(heading(style, "🚢", say(style, "menu.duel")), say(style, "menu.duel-pitch")),
    userSelect(formatId("duelWith", {}), say(style, "menu.opponent")),
    text(small(say(style, "menu.duel-open"))),
    row(button(say(style, "button.open-challenge"), formatId("duelAnyone", {}))),
  ]);
}

export function computerMenu(style: Style): PrivateScreen {
  const levels = LEVELS.map((level) =>
    button(
      say(style, "button.level", { level }),
      startId({ ...DEFAULT_SOLO, level }),
      level === DEFAULT_SOLO.level ? "go" : "plain",
    ),
  );
  return privateScreen("calm", [
    text(heading(style, "🤖", say(style, "button.play-computer")), say(style, "menu.level")),
    row(...levels.slice(0, 2)),
    row(...levels.slice(2)),
    text(small(say(style, "menu.alone"))),
    row(
      button(say(style, "button.hunt"), startId({ mode: "hunt", difficulty: DEFAULT_DIFFICULTY })),
      button(say(style, "button.practice"), startId({ mode: "puzzle", size: PUZZLE_SIZES[0] })),
    ),
  ]);
}
