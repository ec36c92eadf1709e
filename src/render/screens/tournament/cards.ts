import type { Style } from "../../../game/terms.ts";
import {
  lastPairingAt,
  rankedRows,
  TOURNAMENT_POINTS,
  type TournamentRow,
  type TournamentView,
} from "../../../game/views/tournament.ts";
import { formatId } from "../../ids.ts";
import { button, linkButton, type PrivateScreen, privateScreen, row, text } from "../../parts.ts";
import { say } from "../../text/say.ts";
import { heading, moment, sentences, small, withIcon } from "../common/phrases.ts";
import { question } from "../common/prompts.ts";
import { bellLine, playButton, startLine, tournamentButton } from "./board.ts";

function standingLine(style: Style, view: TournamentView, own: TournamentRow | undefined): string | false {
  if (!own || own.played === 0) return false;
  const { points, rank } = own;
  if (rank === undefined) return say(style, "tournament.unranked", { points });
  return say(style, "tournament.standing", { points, rank, count: rankedRows(view).length });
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
  if (view.isPairingOver)
    return privateScreen("quiet", [
      text(
        heading(style, "🏁", say(style, "tournament.last-games-title")),
        say(style, "tournament.last-games"),
      ),
      text(standing, bellLine(style, view)),
    ]);

  const buttons = row(
    playButton(style, id),
    tournamentButton(style, "retire", id),
    phase === "running" && tournamentButton(style, "watch", id),
  );
  const entered = heading(style, "✅", say(style, "tournament.entered-title"));
  if (phase === "lobby" && view.night) {
    const isHere = own.status === "waiting";
    return privateScreen("calm", [
      text(entered, startLine(style, view), say(style, isHere ? "night.entered" : "tournament.entered-away")),
      isHere ? buttons : row(tournamentButton(style, "retire", id)),
    ]);
  }
  if (phase === "lobby") {
    const outlook =
      own.status === "waiting"
        ? say(style, "tournament.entered", { time: moment(own.waitsUntil) })
        : say(style, "tournament.entered-away");
    return privateScreen("calm", [text(entered, outlook), buttons]);
  }
  if (own.status === "resting")
    return privateScreen("quiet", [
      text(
        heading(style, "⚓", say(style, "tournament.resting-title")),
        say(style, "tournament.resting"),
        standing,
      ),
      buttons,
    ]);

  const nextWin = say(style, "tournament.next-win", { points: TOURNAMENT_POINTS.onStreak });
  const holdsUntil = Math.min(own.waitsUntil, lastPairingAt(view));
  const afterwards = holdsUntil < own.waitsUntil ? "tournament.last-pairing" : "tournament.waits-until";
  const why =
    own.keptApartUntil === undefined
      ? say(style, "tournament.waiting-text")
      : say(style, "tournament.kept-apart", { time: moment(own.keptApartUntil, "blitz") });
  return privateScreen("calm", [
    text(heading(style, "⏳", say(style, "tournament.waiting-title")), why),
    text(standing, own.isOnStreak && withIcon(style, "🔥", nextWin), bellLine(style, view)),
    text(small(say(style, afterwards, { time: moment(holdsUntil) }))),
    buttons,
  ]);
}

/** `url` leads to the tournament that stands in the way. */
export function channelTaken(style: Style, view: TournamentView, url: string): PrivateScreen {
  const { id, night, phase } = view;
  return privateScreen("warning", [
    night && phase === "lobby"
      ? text(say(style, "night.taken"), startLine(style, view))
      : text(say(style, "tournament.taken")),
    row(linkButton(say(style, "button.standings"), url), tournamentButton(style, "callOff", id)),
  ]);
}

export function confirmCallOff(style: Style, { id, night, phase }: TournamentView): PrivateScreen {
  const price = night && phase === "lobby" ? "night.call-off" : "tournament.call-off";
  return question(
    "warning",
    [
      heading(style, "🚩", say(style, "tournament.call-off-title")),
      sentences(say(style, price), night?.isWeekly && say(style, "night.call-off-weekly")),
    ],
    tournamentButton(style, "confirmCallOff", id),
    button(say(style, "button.keep-tournament"), formatId("keepTournament", {}), "main"),
  );
}
