import { type Style, THEMES } from "../../../game/terms.ts";
import { formatId } from "../../ids.ts";
import { type Button, button, type Part, row, select } from "../../parts.ts";
import { say } from "../../text/say.ts";

/** Picking a theme keeps it as the player's setting, and redraws this panel. */
export function themeMenu(style: Style, game: string): Part {
  return select(
    formatId("theme", { game }),
    THEMES.map((theme) => ({
      label: say(style, "theme.name", { theme }),
      description: say(style, "theme.description", { theme }),
      value: theme,
      default: theme === style.theme,
    })),
  );
}

export function refreshButton(style: Style, game: string): Button {
  return button(say(style, "button.refresh"), formatId("look", { game }));
}

/** It opens a question, so it belongs in a screen's last row: see `question`. */
export function resignButton(style: Style, game: string): Button {
  return button(say(style, "button.resign"), formatId("resign", { game }));
}

/** What `More` opens, in place of the firing buttons. */
export function moreControls(style: Style, game: string): (Part | undefined)[] {
  return [themeMenu(style, game), row(refreshButton(style, game), resignButton(style, game))];
}
