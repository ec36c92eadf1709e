import type { Preferences, Style } from "../../../game/terms.ts";
import { type PrivateScreen, privateScreen, text } from "../../parts.ts";
import { languageOf, say } from "../../text/say.ts";
import { legend } from "../common/legend.ts";
import { heading, small } from "../common/phrases.ts";

export function settingsCard(style: Style, { reminders, language }: Preferences): PrivateScreen {
  const { theme } = style;
  return privateScreen("calm", [
    text(
      heading(style, "🔧", say(style, "settings.title")),
      say(style, "settings.theme", { theme }),
      small(say(style, "theme.description", { theme })),
      ...(theme === "emoji" || theme === "text" ? legend(style).map(small) : []),
      say(style, reminders ? "settings.reminders-on" : "settings.reminders-off"),
      say(style, language ? "settings.language" : "settings.language-followed", {
        language: languageOf(style.locale).name,
      }),
      small(say(style, "settings.how")),
    ),
  ]);
}
