import { type Section, SECTIONS, type StatsView, type Tally } from "../../../game/views/standings.ts";
import { DEFAULT_SOLO, type Style } from "../../../game/terms.ts";
import { DAY } from "../../../game/time.ts";
import { hasEmoji } from "../../grids/symbols.ts";
import { formatId } from "../../ids.ts";
import { playerName, unmarked } from "../../names.ts";
import {
  button,
  divider,
  type Part,
  type PrivateScreen,
  privateScreen,
  type PublicScreen,
  publicScreen,
  row,
  select,
  text,
} from "../../parts.ts";
import { say } from "../../text/say.ts";
import { heading, small, totalsLine, withIcon } from "../common/phrases.ts";
import { overall, statsCardPicture } from "./shared-cards.ts";
import { skillLines } from "./skill.ts";
import { ratingLine, tierNote } from "./standing-lines.ts";
import { sectionInBrief, sectionInFull } from "./stats-sections.ts";
import { withPicture } from "../common/waters.ts";

type Played = readonly [Section, Tally];

function sectionsOf({ tallies }: StatsView): Played[] {
  return SECTIONS.flatMap((section) => (tallies[section] ? [[section, tallies[section]] as const] : []));
}

function trophyLine(style: Style, { trophies }: StatsView): string | undefined {
  const latest = trophies.at(-1);
  if (latest === undefined) return undefined;
  return withIcon(
    style,
    "🏆",
    say(style, "stats.trophies", { count: trophies.length, season: latest * DAY }),
  );
}

function header(style: Style, view: StatsView): Part | undefined {
  const { player, standing, skills } = view;
  return text(
    heading(style, "⚓", say(style, "stats.title", { name: playerName(player) })),
    trophyLine(style, view),
    standing && ratingLine(style, standing),
    standing && tierNote(style, standing),
    ...skillLines(style, skills),
  );
}

/** A phone has room for one section in full, and a line for each of the others. */
function card(style: Style, view: StatsView, opened: Played): (Part | undefined)[] {
  // The daily hunts of old can still be picked, and give up their line to the puzzle.
  const isListed = (section: Section): boolean => section !== "daily" || !view.tallies.puzzle;
  const others = sectionsOf(view).filter(([section]) => section !== opened[0] && isListed(section));
  // The tallest sections come later, and need the trophies' line.
  const trophies = sectionsOf(view)[0]?.[0] === opened[0] ? view.trophies : [];
  return [
    header(style, { ...view, trophies }),
    text(...others.map((played) => small(sectionInBrief(style, ...played)))),
    sectionInFull(style, view, ...opened),
  ];
}

function newcomer(style: Style, { player, viewer }: StatsView): PrivateScreen {
  const isOwn = player.id === viewer.id;
  return privateScreen("calm", [
    text(
      heading(style, "⚓", say(style, "stats.none", { name: playerName(player) })),
      isOwn ? say(style, "stats.none-own") : say(style, "stats.none-other"),
    ),
    isOwn &&
      row(button(say(style, "button.play-computer"), formatId("start", { request: DEFAULT_SOLO }), "go")),
  ]);
}

export function hasRecord({ tallies }: StatsView): boolean {
  return Object.keys(tallies).length > 0;
}

export function statsCard(style: Style, view: StatsView, picked?: Section): PrivateScreen {
  const sections = sectionsOf(view);
  const opened = sections.find(([section]) => section === picked) ?? sections[0];
  if (!opened) return newcomer(style, view);
  const subject = { player: view.player.id, name: view.player.name };
  const options = sections.map(([section]) => ({
    label: unmarked(say(style, "stats.section", { section })),
    value: section,
    default: section === opened[0],
  }));
  return privateScreen("calm", [
    ...card(style, view, opened),
    options.length > 1 && select(formatId("section", subject), options),
    row(button(say(style, "button.share"), formatId("shareStats", subject), "main")),
  ]);
}

export function sharedStatsCard(style: Style, view: StatsView): PublicScreen {
  const title = heading(style, "⚓", say(style, "stats.title", { name: playerName(view.player) }));
  const inWords = [
    header(style, view),
    ...sectionsOf(view).flatMap((played) => [divider(), sectionInFull(style, view, ...played)]),
  ];
  return withPicture(hasEmoji(style) && (() => statsCardPicture(style, view)), (gallery) =>
    publicScreen("calm", [
      ...(gallery
        ? [text(title, trophyLine(style, view), totalsLine(style, overall(view))), gallery]
        : inWords),
      text(small(say(style, "stats.shared-by", { name: playerName(view.viewer) }))),
    ]),
  );
}
