import { bold } from "@discordjs/builders";
import type { Style } from "../../../game/terms.ts";
import type { LoggedGame } from "../../../game/views/logbook.ts";
import { formatId } from "../../ids.ts";
import {
  type Button,
  button,
  divider,
  linkButton,
  type Part,
  type PrivateScreen,
  privateScreen,
  row,
  text,
} from "../../parts.ts";
import { say } from "../../text/say.ts";
import { rematchButton, reviewButton } from "../common/ending-controls.ts";
import { pageButtons, pageOfList } from "../common/paging.ts";
import { dotted, heading, relative, small, withIcon } from "../common/phrases.ts";
import { hasReplay, titleOf } from "../replay/replays.ts";
import { withLookalikesAcross } from "../../../game/views/names.ts";

/** As many as a phone shows at once, in the longest language. */
const PAGE_SIZE = 3;
const ICONS = { won: "🏆", lost: "🌊", uncounted: "⚓" } as const;

/** The last row of both of the lists in `games`, so that a double tap lands on the same tab. */
export function gamesTabs(style: Style, open: "playing" | "finished"): Part | undefined {
  return row(
    ...(["playing", "finished"] as const).map((tab) =>
      button(say(style, `logbook.tab-${tab}`), formatId(tab, {}), tab === open ? "main" : "plain"),
    ),
  );
}

/** A daily game shares its result, which gives nothing away, and any other its replay. */
function shareButton(style: Style, { view, canShare, isDaily }: LoggedGame): Button | false {
  const id = formatId(isDaily ? "shareDaily" : "shareReplay", { game: view.gameId });
  return canShare && (isDaily || hasReplay(view)) && button(say(style, "button.share"), id);
}

function entry(style: Style, game: LoggedGame): (Part | undefined)[] {
  const { view, result, endedAt, isDaily, hasReview, elsewhereUrl } = game;
  const { title, terms } = titleOf(style, view);
  return [
    text(
      withIcon(style, ICONS[result], bold(title)),
      small(dotted(say(style, "logbook.result", { result }), terms, relative(endedAt))),
    ),
    row(
      hasReview && reviewButton(style, view.gameId),
      elsewhereUrl
        ? linkButton(say(style, "button.open"), elsewhereUrl)
        : !isDaily && rematchButton(style, view.gameId),
      shareButton(style, game),
    ),
    divider(),
  ];
}

export function logbookCard(style: Style, games: readonly LoggedGame[], wanted = 0): PrivateScreen {
  const views = withLookalikesAcross(games.map(({ view }) => view));
  const page = pageOfList(
    games.map((game, at) => ({ ...game, view: views[at]! })),
    PAGE_SIZE,
    wanted,
  );
  return privateScreen("calm", [
    text(heading(style, "📖", say(style, "logbook.title")), games.length === 0 && say(style, "logbook.none")),
    ...page.rows.flatMap((game) => entry(style, game)),
    pageButtons(style, page, (to) => formatId("logbook", { page: to })),
    gamesTabs(style, "finished"),
  ]);
}
