import { channelMention, inlineCode } from "@discordjs/builders";
import { SERVER_SETTINGS, type ServerSetting, type ServerSettings } from "../../../game/views/server.ts";
import type { Style } from "../../../game/terms.ts";
import { formatId } from "../../ids.ts";
import { asText } from "../../names.ts";
import { button, type Part, type PrivateScreen, privateScreen, section, text } from "../../parts.ts";
import { languageOf, say } from "../../text/say.ts";
import { zoneLabel } from "../../timezones.ts";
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
