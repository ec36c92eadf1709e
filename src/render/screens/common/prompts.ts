import { otherSide } from "../../../game/sides.ts";
import type { GameRequest, Style } from "../../../game/terms.ts";
import {
  gameIdOf,
  type HuntView,
  type PanelView,
  type PartyView,
  type PlayerView,
} from "../../../game/views/match.ts";
import { formatId } from "../../ids.ts";
import {
  type Accent,
  type Button,
  button,
  type Nothing,
  type PrivateScreen,
  privateScreen,
  row,
  text,
} from "../../parts.ts";
import { say } from "../../text/say.ts";
import { commanderAs } from "../../text/subjects.ts";
import { huntTitle } from "../hunt/hunt.ts";
import { leaveButton } from "../party/lobby.ts";
import { dotted, heading, large, sentences, small } from "./phrases.ts";
import { scoreLine, termsLine } from "../battle/terms.ts";

function summary(style: Style, view: PanelView | HuntView): string {
  if (view.kind === "hunt")
    return dotted(huntTitle(style, view), say(style, "prompt.missiles-left", { count: view.missiles }));
  const { battle, side } = view;
  const shots = say(style, "prompt.shots-fired", { count: battle.charts[side].shots.length });
  return dotted(
    say(style, "prompt.against", commanderAs("opponent", battle.commanders[otherSide(side)])),
    termsLine(style, battle),
    shots,
  );
}

function price(style: Style, view: PanelView | HuntView): string {
  if (view.kind === "hunt") {
    if (view.chart.shots.length === 0) return say(style, "prompt.too-early");
    return say(style, view.daily ? "prompt.daily-loss" : "prompt.loss");
  }
  const { battle, side, aim } = view;
  const enemy = otherSide(side);
  const opponent = battle.commanders[enemy];
  const isPerson = opponent.kind === "person";
  if (battle.hasFired[side] && (battle.hasFired[enemy] || !isPerson)) return say(style, "prompt.loss");
  // They may fire while this question is on the screen, which also sets off a shot that is lined up.
  return isPerson && (battle.hasFired[side] || aim.cells.length > 0)
    ? say(style, "prompt.loss-once-fired", commanderAs("opponent", opponent))
    : say(style, "prompt.too-early");
}

/**
 * A button that opens a question stands in its screen's last row, so a double tap falls on this one's last row.
 * That holds the way back, and what cannot be undone stands above it.
 */
export function question(
  accent: Accent,
  lines: readonly (string | Nothing)[],
  proceed: Button,
  back: Button,
): PrivateScreen {
  return privateScreen(accent, [text(...lines), row(proceed), row(back)]);
}

function confirmLeaving(style: Style, { gameId: game, phase }: PartyView): PrivateScreen {
  const isLobby = phase === "lobby";
  return question(
    "warning",
    [heading(style, "🚩", say(style, "party.leave-title")), !isLobby && say(style, "party.resign")],
    isLobby
      ? leaveButton(style, game)
      : button(say(style, "button.confirm-resign"), formatId("surrender", { game }), "danger"),
    button(
      say(style, isLobby ? "party.button-stay" : "button.keep-playing"),
      formatId("look", { game }),
      "main",
    ),
  );
}

export function confirmResign(style: Style, view: PlayerView): PrivateScreen {
  if (view.kind === "party") return confirmLeaving(style, view.party);
  const game = gameIdOf(view);
  if (view.kind === "battle" && view.battle.phase === "challenge") {
    return question(
      "warning",
      [heading(style, "🚩", say(style, "prompt.cancel-title")), say(style, "prompt.cancel")],
      button(say(style, "button.cancel"), formatId("cancel", { game }), "danger"),
      button(say(style, "button.keep-challenge"), formatId("look", { game }), "main"),
    );
  }
  return question(
    "warning",
    [
      heading(style, "🚩", say(style, "prompt.resign-title")),
      small(summary(style, view)),
      view.kind === "battle" && scoreLine(style, view.battle),
      price(style, view),
      view.kind === "battle" && view.battle.tournament && say(style, "tournament.resigning"),
    ],
    button(say(style, "button.confirm-resign"), formatId("surrender", { game }), "danger"),
    button(say(style, "button.keep-playing"), formatId("look", { game }), "main"),
  );
}

export function confirmReplace(style: Style, unfinished: PlayerView, request: GameRequest): PrivateScreen {
  if (unfinished.kind === "party") return confirmLeaving(style, unfinished.party);
  const game = gameIdOf(unfinished);
  return question(
    "warning",
    [
      heading(style, "⚓", say(style, "prompt.replace-title")),
      small(summary(style, unfinished)),
      sentences(say(style, "prompt.replace"), price(style, unfinished)),
    ],
    button(say(style, "button.give-up"), formatId("replace", { game, request }), "danger"),
    button(say(style, "button.resume"), formatId("look", { game }), "main"),
  );
}

export function confirmForget(style: Style): PrivateScreen {
  return question(
    "sunk",
    [large(say(style, "prompt.forget-title")), say(style, "prompt.forget")],
    button(say(style, "button.erase"), formatId("forget", {}), "danger"),
    button(say(style, "button.keep-data"), formatId("keep", {}), "main"),
  );
}
