import type { Style } from "../../../game/terms.ts";
import {
  TOURNAMENT_POINTS,
  type TournamentRow,
  type TournamentView,
} from "../../../game/views/tournament.ts";
import { formatId } from "../../ids.ts";
import { button, type PrivateScreen, privateScreen, row, text } from "../../parts.ts";
import { linkButton } from "../../sections.ts";
import { say } from "../../text/say.ts";
import { heading, small, withIcon } from "../common/phrases.ts";
import { question } from "../common/prompts.ts";
import { bellLine, tournamentButton } from "./board.ts";

function standingLine(
  style: Style,
  { rows }: TournamentView,
  own: TournamentRow | undefined,
): string | false {
  if (!own || own.played === 0) return false;
  return say(style, "tournament.standing", { points: own.points, rank: own.rank, count: rows.length });
}

/** Where a player stands between games. While they wait, it is the message that becomes their panel. */
export function entryCard(style: Style, view: TournamentView, playerId: string): PrivateScreen {
  const { id, rows, phase, ending } = view;
  const own = rows.find(({ player }) => player.id === playerId);
  const standing = standingLine(style, view, own);
  if (ending)
    return privateScreen("quiet", [
      text(heading(style, "🔔", say(style, "tournament.over-title")), standing),
    ]);

  if (!own || own.status === "left") {
    const isPlaying = own?.gameId !== undefined;
    return privateScreen("quiet", [
      text(
        heading(style, "👋", say(style, "tournament.left-title")),
        say(style, isPlaying ? "tournament.left-playing" : "tournament.left-text"),
        standing,
      ),
      row(tournamentButton(style, isPlaying ? "myGame" : "enter", id)),
    ]);
  }
  if (own.status === "resting")
    return privateScreen("quiet", [
      text(
        heading(style, "⚓", say(style, "tournament.resting-title")),
        say(style, "tournament.resting"),
        standing,
      ),
      row(tournamentButton(style, "nextGame", id), tournamentButton(style, "retire", id)),
    ]);

  const isRunning = phase === "running";
  const nextWin = say(style, "tournament.next-win", { points: TOURNAMENT_POINTS.onStreak });
  return privateScreen("calm", [
    isRunning
      ? text(
          heading(style, "⏳", say(style, "tournament.waiting-title")),
          say(style, "tournament.waiting-text"),
        )
      : text(heading(style, "✅", say(style, "tournament.entered-title")), say(style, "tournament.entered")),
    isRunning && text(standing, own.isOnStreak && withIcon(style, "🔥", nextWin), bellLine(style, view)),
    text(small(say(style, "tournament.if-stuck"))),
    row(tournamentButton(style, "myGame", id), tournamentButton(style, "retire", id)),
  ]);
}

/** `url` leads to the tournament that the channel has. */
export function channelTaken(style: Style, { id }: TournamentView, url: string): PrivateScreen {
  return privateScreen("warning", [
    text(say(style, "tournament.taken")),
    row(linkButton(say(style, "button.standings"), url), tournamentButton(style, "callOff", id)),
  ]);
}

export function confirmCallOff(style: Style, { id }: TournamentView): PrivateScreen {
  return question(
    "warning",
    [heading(style, "🚩", say(style, "tournament.call-off-title")), say(style, "tournament.call-off")],
    tournamentButton(style, "confirmCallOff", id),
    button(say(style, "button.keep-tournament"), formatId("keepTournament", {}), "main"),
  );
}
