import { quote, time, TimestampStyles } from "@discordjs/builders";
import { RULESETS } from "../../../game/board/rules.ts";
import type { Style } from "../../../game/terms.ts";
import {
  hasPlayed,
  GAME_NIGHTS,
  podiumOf,
  rankedRows,
  TOURNAMENT_POINTS,
  type TournamentEnding,
  type TournamentView,
} from "../../../game/views/tournament.ts";
import { formatId } from "../../ids.ts";
import { playerName } from "../../names.ts";
import { type Button, button, type PublicScreen, publicScreen, row, text } from "../../parts.ts";
import { list, say } from "../../text/say.ts";
import { dotted, heading, moment, relative, sentences, small, withIcon } from "../common/phrases.ts";
import { finalTable, liveTable, MAX_ROWS, overflow, shortName } from "./table.ts";

/** In px: two to a line. */
const LISTED_NAME = 110;
/** Its date takes the room of the rest. */
const LISTED_FOR_NIGHT = 10;

const BUTTONS = {
  enter: ["button.tournament-join", "go"],
  nextGame: ["button.next-game", "go"],
  myGame: ["button.my-game", "main"],
  watch: ["button.watch", "plain"],
  retire: ["button.tournament-leave", "plain"],
  begin: ["button.tournament-start", "main"],
  callOff: ["button.call-off", "plain"],
  confirmCallOff: ["button.confirm-call-off", "danger"],
} as const;

export function tournamentButton(style: Style, action: keyof typeof BUTTONS, tournament: string): Button {
  const [label, look] = BUTTONS[action];
  return button(say(style, label), formatId(action, { tournament }), look);
}

/** It asks for a game, or brings back the one that they are in. */
export function playButton(style: Style, tournament: string): Button {
  return button(say(style, "button.play"), formatId("enter", { tournament }), "go");
}

export function bellLine(style: Style, { closesAt }: TournamentView): string {
  return say(style, "tournament.bell", { time: moment(closesAt) });
}

function endingLine(style: Style, view: TournamentView, { reason, by }: TournamentEnding): string {
  if (reason === "bell")
    return say(style, podiumOf(view).length > 0 ? "tournament.rang" : "tournament.scoreless");
  return by
    ? say(style, "tournament.called-off-by", { name: playerName(by) })
    : say(style, `tournament.${reason}`);
}

function title(style: Style, { terms: { rules, firing, minutes }, night }: TournamentView): string[] {
  const terms = dotted(
    say(style, "rules.title", { rules, size: RULESETS[rules].size }),
    firing === "salvo" && say(style, "tournament.salvo"),
    say(style, "tournament.minutes", { minutes }),
    night?.isWeekly && say(style, "night.weekly"),
  );
  return [heading(style, "🏆", say(style, "tournament.title")), small(terms) ?? ""];
}

/** When a game night starts, in each reader's own timezone. */
export function startLine(style: Style, { closesAt }: TournamentView): string {
  const day = time(Math.ceil(closesAt / 1000), TimestampStyles.FullDateShortTime);
  return withIcon(style, "📅", say(style, "night.starts", { time: `${day} (${relative(closesAt)})` }));
}

function lobby(style: Style, view: TournamentView): PublicScreen {
  const { id, rows, night, closesAt } = view;
  const listed = night ? LISTED_FOR_NIGHT : MAX_ROWS;
  const names = rows.slice(0, listed).map(({ player }) => shortName(player, LISTED_NAME));
  const outlook = night
    ? say(style, night.isPutOff ? "night.put-off" : "night.sign-up")
    : say(style, "tournament.starts-anyone", { time: moment(closesAt) });
  return publicScreen("calm", [
    text(...title(style, view), night && startLine(style, view)),
    text(
      !night && say(style, "tournament.pitch"),
      small(
        sentences(
          night && say(style, "tournament.pitch"),
          say(style, "tournament.scoring", TOURNAMENT_POINTS),
        ),
      ),
    ),
    text(
      say(style, "tournament.joined", { count: rows.length }),
      list(style, names),
      overflow(style, rows, listed),
    ),
    row(tournamentButton(style, "enter", id), tournamentButton(style, "retire", id)),
    text(small(outlook)),
    row(!night && tournamentButton(style, "begin", id), tournamentButton(style, "callOff", id)),
  ]);
}

function standings(style: Style, view: TournamentView): PublicScreen {
  const { id, wasInterrupted, isPairingOver } = view;
  return publicScreen("ready", [
    text(...title(style, view)),
    text(...liveTable(style, rankedRows(view))),
    text(
      bellLine(style, view),
      wasInterrupted
        ? quote(say(style, "tournament.interrupted"))
        : small(isPairingOver && say(style, "tournament.last-games")),
    ),
    row(
      tournamentButton(style, "enter", id),
      tournamentButton(style, "myGame", id),
      tournamentButton(style, "watch", id),
    ),
    row(tournamentButton(style, "retire", id), tournamentButton(style, "callOff", id)),
  ]);
}

/** A tournament's one public message. */
export function tournamentBoard(style: Style, view: TournamentView): PublicScreen {
  const { phase, ending } = view;
  if (!ending) return phase === "lobby" ? lobby(style, view) : standings(style, view);
  const rows = rankedRows(view).filter(hasPlayed);
  const hasPodium = podiumOf(view).length > 0;
  return publicScreen(hasPodium ? "win" : "quiet", [
    text(
      ...title(style, view),
      endingLine(style, view, ending),
      view.night?.isLast && say(style, "night.last", { weeks: GAME_NIGHTS.quietWeeks }),
    ),
    rows.length > 0 && text(...finalTable(style, rows, hasPodium)),
  ]);
}
