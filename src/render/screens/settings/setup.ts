import { bold, channelMention, inlineCode, roleMention } from "@discordjs/builders";
import {
  type Obstacle,
  type RoleFault,
  SERVER_SETTINGS,
  type ServerSetting,
  type ServerSettings,
} from "../../../game/views/server.ts";
import type { Style } from "../../../game/terms.ts";
import { formatId } from "../../ids.ts";
import { asText } from "../../names.ts";
import { button, type Part, type PrivateScreen, privateScreen, row, section, text } from "../../parts.ts";
import { languageOf, list, say } from "../../text/say.ts";
import { zoneLabel } from "../../timezones.ts";
import { heading, sentences, small, withIcon } from "../common/phrases.ts";

/** A phone has room for no more settings than this, each beside its button. */
const MAX_IN_FULL_SIZE = 3;

export function setupCard(
  style: Style,
  settings: ServerSettings,
  obstacles: readonly Obstacle[] = [],
  roleFault?: RoleFault,
): PrivateScreen {
  const isBlocked = obstacles.length > 0 || roleFault !== undefined;
  const isCrowded = SERVER_SETTINGS.filter((setting) => settings[setting]).length > MAX_IN_FULL_SIZE;
  const sized = (words: string): string | undefined => (isCrowded ? small(words) : words);
  const line = (setting: ServerSetting): Part | undefined => {
    const value = settings[setting];
    // The remedy for an obstacle needs the room.
    if (!value) return isBlocked ? undefined : text(sized(say(style, `setup.${setting}-unset`)));
    const obstacle = obstacles.find((it) => it.setting === setting);
    const trouble =
      setting === "role" && roleFault
        ? say(style, "setup.role-blocked", { role: roleMention(String(value)) })
        : obstacle && blocked(style, obstacle);
    return section(
      [sized(trouble ? withIcon(style, "⚠️", trouble) : sentence(style, setting, String(value)))],
      button(say(style, "button.clear"), formatId("clear", { setting })),
    );
  };
  return privateScreen(isBlocked ? "warning" : "calm", [
    text(heading(style, "🔧", say(style, "setup.title"))),
    ...SERVER_SETTINGS.map(line),
    text(remedy(style, obstacles), roleFault && say(style, `role.${roleFault}`)) ??
      text(small(say(style, "setup.how"))),
    roleFault && row(button(say(style, "button.try-again"), formatId("setup", {}), "main")),
  ]);
}

/** For a setting that has been refused. */
export function obstacleNotice(style: Style, obstacle: Obstacle): PrivateScreen {
  const words = sentences(blocked(style, obstacle), remedy(style, [obstacle]), say(style, "setup.unchanged"));
  return privateScreen("warning", [text(words)]);
}

function blocked(style: Style, { setting, lacking }: Obstacle): string {
  const isCurable = lacking.length > 0 || setting === "theme";
  return say(style, isCurable ? `setup.${setting}-blocked` : `setup.${setting}-impossible`);
}

function remedy(style: Style, obstacles: readonly Obstacle[]): string | undefined {
  const lacking = [...new Set(obstacles.flatMap((it) => it.lacking))];
  if (lacking.length === 0) return undefined;
  return say(style, "setup.grant", {
    channel: channelMention(obstacles[0]!.channelId),
    permissions: list(
      style,
      lacking.map((name) => bold(say(style, `permission.${name}`))),
    ),
  });
}

function sentence(style: Style, setting: ServerSetting, value: string): string {
  switch (setting) {
    case "threads":
    case "recap":
      return say(style, `setup.${setting}`);
    case "channel":
    case "home":
      return say(style, `setup.${setting}`, { value: channelMention(value) });
    case "role":
      return say(style, "setup.role", { value: roleMention(value) });
    case "timezone":
      return say(style, "setup.timezone", { value: asText(zoneLabel(value)) });
    case "language":
      return say(style, "setup.language", { value: languageOf(value).name });
    case "theme":
      return say(style, "setup.theme", { value });
  }
}

/** Refuses a time zone, and offers the first few that may have been meant. */
export function timezoneNotice(style: Style, likely: readonly string[]): PrivateScreen {
  const offers = likely.slice(0, 5).map((offer) => `- ${inlineCode(offer)}`);
  const advice =
    offers.length > 0 ? [say(style, "setup.timezone-likely"), ...offers] : [say(style, "setup.timezone-how")];
  return privateScreen("warning", [text([say(style, "setup.timezone-unknown"), ...advice].join("\n"))]);
}
