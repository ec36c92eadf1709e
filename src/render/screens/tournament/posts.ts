import { userMention } from "@discordjs/builders";
import type { Style } from "../../../game/terms.ts";
import type { TournamentPostView } from "../../../game/views/messages.ts";
import { formatId } from "../../ids.ts";
import { button, linkButton, publicScreen, type PublicScreen, row, text } from "../../parts.ts";
import { say } from "../../text/say.ts";
import { startLine } from "./board.ts";

export function tournamentCall(
  style: Style,
  { tournament, playerIds, standingsUrl }: TournamentPostView,
  ping: readonly string[],
): PublicScreen {
  // A notification shows only the start, and a phone only the end, so the mentions stand between.
  const mentions = playerIds.map(userMention).join(" ");
  const buttons = row(
    button(say(style, "button.play"), formatId("play", { tournament: tournament.id }), "go"),
    linkButton(say(style, "button.standings"), standingsUrl),
  );
  const lines = text(say(style, "tournament.begun"), mentions, say(style, "tournament.press-play"));
  return publicScreen("calm", [lines, buttons], ping);
}

export function putOffLine(style: Style, { tournament, standingsUrl }: TournamentPostView): PublicScreen {
  return publicScreen("warning", [
    text(say(style, "night.put-off"), startLine(style, tournament)),
    row(linkButton(say(style, "button.standings"), standingsUrl)),
  ]);
}
