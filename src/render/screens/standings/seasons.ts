import { userMention } from "@discordjs/builders";
import type { Style } from "../../../game/terms.ts";
import { DAY } from "../../../game/time.ts";
import { type ChampionsView, SEASON_POINTS, type WeekView } from "../../../game/views/seasons.ts";
import { formatId } from "../../ids.ts";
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
import { list, say } from "../../text/say.ts";
import { heading, small } from "../common/phrases.ts";
import { playDailyButton, seasonLine } from "./standing-lines.ts";

export function pointsCard(style: Style): PrivateScreen {
  const { daily, duel, party, tournament } = SEASON_POINTS;
  const { people, podium, loss } = tournament;
  return privateScreen("win", [
    text(heading(style, "🏆", say(style, "points.title")), say(style, "points.pitch")),
    text(say(style, "points.daily", daily)),
    text(say(style, "points.duel", duel)),
    text(say(style, "points.party", party)),
    text(say(style, "points.tournament", { people, podium: list(style, podium.map(String)), loss })),
  ]);
}

export function championsCard(
  style: Style,
  { season, podium, players }: ChampionsView,
  ping: readonly string[],
): PublicScreen {
  const champions = podium.filter(({ rank }) => rank === 1).map(({ player }) => userMention(player.id));
  const headline = say(style, "champions.headline", {
    count: champions.length,
    names: list(style, champions),
    season: season * DAY,
  });
  return publicScreen(
    "win",
    [
      text(heading(style, "👑", headline)),
      text(...podium.map((standing) => seasonLine(style, standing))),
      text(small(say(style, "champions.next", { count: players }))),
      row(
        playDailyButton(style),
        button(say(style, "leaderboard.tab-last-season"), formatId("tab", { tab: "last-season" })),
      ),
    ],
    ping,
  );
}

/** The part of Monday's post that looks back on the week. */
export function weekParts(style: Style, { turnout, before, leaders }: WeekView): (Part | undefined)[] {
  return [
    text(
      heading(style, "🧭", say(style, "week.title")),
      turnout.games > 0 ? say(style, "week.turnout", turnout) : say(style, "week.quiet"),
      small(before && before.games + turnout.games > 0 && say(style, "week.before", before)),
    ),
    text(
      leaders.length > 0 && say(style, "week.leaders"),
      ...leaders.map((standing) => seasonLine(style, standing)),
    ),
  ];
}
