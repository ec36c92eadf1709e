import { channelMention } from "@discordjs/builders";
import { SERVER_SETTINGS, type ServerSetting, type ServerSettings } from "../../../game/views/server.ts";
import type { Style } from "../../../game/terms.ts";
import { formatId } from "../../ids.ts";
import { asText } from "../../names.ts";
import { button, type Part, type PrivateScreen, privateScreen, section, text } from "../../parts.ts";
import { languageOf, say } from "../../text/say.ts";
import { heading, small } from "../common/phrases.ts";

export function setupCard(style: Style, settings: ServerSettings): PrivateScreen {
  const line = (setting: ServerSetting): Part | undefined => {
    const value = settings[setting];
    if (!value) return text(say(style, `setup.${setting}-unset`));
    return section(
      [sentence(style, setting, String(value))],
      button(say(style, "button.clear"), formatId("clear", { setting })),
    );
  };
  return privateScreen("calm", [
    text(heading(style, "🔧", say(style, "setup.title"))),
    ...SERVER_SETTINGS.map(line),
    text(small(say(style, "setup.how"))),
  ]);
}

function sentence(style: Style, setting: ServerSetting, value: string): string {
  switch (setting) {
    case "threads":
    case "recap":
      return say(style, `setup.${setting}`);
    case "channel":
      return say(style, "setup.channel", { value: channelMention(value) });
    case "timezone":
      return say(style, "setup.timezone", { value: asText(zoneName(value)) });
    case "language":
      return say(style, "setup.language", { value: languageOf(value).name });
    case "theme":
      return say(style, "setup.theme", { value });
  }
}

/** The sign of an `Etc/GMT` zone is the opposite of the one that people write. */
function zoneName(zone: string): string {
  return zone.replace("Etc/GMT-", "UTC+").replace("Etc/GMT+", "UTC−").replaceAll("_", " ");
}
