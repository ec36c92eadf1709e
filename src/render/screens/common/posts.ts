import { userMention } from "@discordjs/builders";
import type { Style } from "../../../game/terms.ts";
import type { CallView, ReminderView } from "../../../game/views/messages.ts";
import { formatId } from "../../ids.ts";
import { button, linkButton, publicScreen, type PublicScreen, row, text } from "../../parts.ts";
import { list, say } from "../../text/say.ts";
import { commanderAs } from "../../text/subjects.ts";
import { moment, sentences, small, withIcon } from "./phrases.ts";
import type { ResultWords } from "./screens.ts";

/** Blitz has no win to claim. */
export function reminder(style: Style, view: ReminderView, ping: readonly string[]): PublicScreen {
  const { gameId: game, playerId, opponent, task, claimAt, pace, isWarning } = view;
  const isBlitz = pace === "blitz";
  const call = opponent
    ? say(style, isWarning ? `reminder.warn-${task}` : `reminder.${task}`, {
        mention: userMention(playerId),
        ...commanderAs("opponent", opponent),
      })
    : say(style, "party.reminder");
  return publicScreen(
    "warning",
    [
      text(
        withIcon(style, isWarning ? "⏳" : "⏰", call),
        small(say(style, isBlitz ? "clock.turn" : "reminder.deadline", { time: moment(claimAt, pace) })),
      ),
      row(
        button(
          say(style, opponent ? "button.take-turn" : "button.my-fleet"),
          formatId("turn", { game }),
          "main",
        ),
      ),
    ],
    ping,
  );
}

/** The mention of a player also makes them a member of a thread. */
export function callLine(
  style: Style,
  { to, id, playerIds }: CallView,
  ping: readonly string[],
): PublicScreen {
  const words = say(style, `call.${to}`, { mentions: playerIds.map(userMention).join(" ") });
  const play = {
    start: button(say(style, "button.play"), formatId("open", { game: id }), "go"),
    "new-channel": button(say(style, "button.my-fleet"), formatId("open", { game: id }), "main"),
    thread: button(say(style, "button.my-fleet"), formatId("fleet", { game: id }), "main"),
  }[to];
  return publicScreen("calm", [text(words), row(play)], ping);
}

/** For a channel that has moved on from the board, and for the players who are `away`. */
export function resultLine(
  style: Style,
  result: ResultWords | undefined,
  boardUrl: string,
  away: readonly string[],
): PublicScreen {
  const call = away.length > 0 && say(style, "result.call", { mentions: list(style, away.map(userMention)) });
  return publicScreen(
    result?.accent ?? "quiet",
    [text(sentences(call, result?.sentence)), row(linkButton(say(style, "button.see-board"), boardUrl))],
    away,
  );
}
