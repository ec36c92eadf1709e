import { bold, channelMention } from "@discordjs/builders";
import { type GameSummary, type InboxView, isUrgent } from "../../../game/views/inbox.ts";
import type { Style } from "../../../game/terms.ts";
import { formatId } from "../../ids.ts";
import {
  button,
  divider,
  linkButton,
  type Part,
  type PrivateScreen,
  privateScreen,
  section,
  text,
} from "../../parts.ts";
import { say } from "../../text/say.ts";
import { commanderAs } from "../../text/subjects.ts";
import { withShortName } from "../common/fit.ts";
import { pageButtons, pageOfList } from "../common/paging.ts";
import { heading, moment, small, withIcon } from "../common/phrases.ts";
import { gamesTabs } from "./logbook.ts";

/** As many as a phone shows at once, in the longest language. */
const PAGE_SIZE = 4;
/** In px, beside a button. */
const NAME_ROOM = 130;

/** The reader's own games, and after them the server's.  */
export function inboxCard(style: Style, { own, live }: InboxView, wanted = 0): PrivateScreen {
  const page = pageOfList([...own, ...(live ?? [])], PAGE_SIZE, wanted);
  const ownShown = page.rows.slice(0, Math.max(0, own.length - page.number * PAGE_SIZE));
  const liveShown = page.rows.slice(ownShown.length);
  const hasOwn = page.number === 0 || ownShown.length > 0;
  const hasLive = live !== undefined && (!page.hasNext || liveShown.length > 0);

  return privateScreen(own.some(isUrgent) ? "warning" : "calm", [
    hasOwn &&
      text(heading(style, "⚓", say(style, "games.own")), own.length === 0 && say(style, "games.none")),
    ...ownShown.map((game) => ownGame(style, game)),
    hasOwn && hasLive && divider(),
    hasLive &&
      text(
        heading(style, "🔭", say(style, "games.live")),
        live.length === 0 && small(say(style, "games.none-live")),
      ),
    ...liveShown.map((game) => liveGame(style, game)),
    pageButtons(style, page, (to) => formatId("inbox", { page: to })),
    gamesTabs(style, "playing"),
  ]);
}

function ownGame(style: Style, game: GameSummary): Part {
  const { task = "wait", deadline, pace } = game;
  return section(
    [
      withIcon(style, isUrgent(game) ? "🎯" : deadline ? "⏳" : "🚢", title(style, game, true)),
      small(say(style, "games.task", { task })),
      small(deadline === undefined ? game.guildId && channelMention(game.channelId) : moment(deadline, pace)),
    ],
    button(
      say(style, "button.open"),
      formatId("open", { game: game.gameId! }),
      task === "wait" ? "plain" : "main",
    ),
  );
}

function liveGame(style: Style, game: GameSummary): Part {
  const { channelId, startsAt, url } = game;
  return section(
    [
      title(style, game, false),
      small(channelMention(channelId)),
      small(startsAt !== undefined && moment(startsAt, "slow")),
    ],
    linkButton(say(style, startsAt === undefined ? "button.watch" : "button.open"), url),
  );
}

function title(style: Style, { mode, commanders }: GameSummary, isOwn: boolean): string {
  const [first, second] = commanders.map((commander) => withShortName(commander, NAME_ROOM));
  if (mode === "tournament") return withIcon(style, "🏆", bold(say(style, "tournament.title")));
  if (mode === "hunt" || mode === "puzzle" || mode === "daily" || mode === "unnamed")
    return say(style, `games.${mode}`);
  if (mode === "party" || !first)
    return say(style, "games.party", { count: commanders.length + Number(isOwn) });
  return second
    ? say(style, "games.duel", { ...commanderAs("first", first), ...commanderAs("second", second) })
    : say(style, "games.against", commanderAs("rival", first));
}
