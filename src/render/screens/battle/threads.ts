import type { Commander, Style } from "../../../game/terms.ts";
import type { Header } from "../../../game/views/header.ts";
import { plainName } from "../../names.ts";
import { linkButton, publicScreen, type PublicScreen, row, text } from "../../parts.ts";
import { say } from "../../text/say.ts";
import { commanderAs } from "../../text/subjects.ts";
import { heading } from "../common/phrases.ts";
import type { ResultWords } from "../common/screens.ts";

const LONGEST_NAME = 100;

export function threadName(style: Style, { commanders }: Header): string {
  const nameOf = (commander: Commander): string =>
    commander.kind === "person"
      ? plainName(commander)
      : say(style, "commander.name", commanderAs("commander", commander));
  const name = say(style, "thread.name", { first: nameOf(commanders[0]!), second: nameOf(commanders[1]!) });
  return name.slice(0, LONGEST_NAME).replace(/\p{Surrogate}$/u, "");
}

/** What a challenge becomes once its duel has moved into a thread. */
export function threadStarter(
  style: Style,
  { commanders }: Header,
  result: ResultWords | undefined,
  threadUrl: string,
): PublicScreen {
  const players = { ...commanderAs("first", commanders[0]!), ...commanderAs("second", commanders[1]!) };
  return publicScreen(result?.accent ?? "calm", [
    text(heading(style, "🚢", say(style, "board.title", players)), result?.sentence),
    row(linkButton(say(style, "button.open-thread"), threadUrl)),
  ]);
}
