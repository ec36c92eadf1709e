import { userMention } from "@discordjs/builders";
import type { Style } from "../../../game/terms.ts";
import type { ReminderView } from "../../../game/views/match.ts";
import { formatId } from "../../ids.ts";
import { button, type PublicScreen, publicScreen, row, text } from "../../parts.ts";
import { say } from "../../text/say.ts";
import { commanderAs } from "../../text/subjects.ts";
import { moment, small, withIcon } from "./phrases.ts";

/** Blitz pings nobody, and has no win to claim. */
export function reminder(style: Style, view: ReminderView): PublicScreen {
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
    isBlitz ? undefined : playerId,
  );
}
