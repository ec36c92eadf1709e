import { channelLink, channelMention, messageLink } from "@discordjs/builders";
import type { GameSummary, InboxView } from "../../game/inbox.ts";
import type { Style } from "../../game/terms.ts";
import { divider, type Part, type PrivateScreen, privateScreen, section, text } from "../parts.ts";
import { linkButton } from "../sections.ts";
import { say } from "../text/say.ts";
import { commanderAs } from "../text/subjects.ts";
import { heading, moment, small, withIcon } from "./phrases.ts";

/** A phone opens a message at its end, so both lists together must fit one screen. */
const MAX_GAMES = 6;
const MIN_LIVE = 1;

export function inboxCard(style: Style, { own, live }: InboxView): PrivateScreen {
  const liveShown = live?.slice(0, Math.max(MAX_GAMES - own.length, MIN_LIVE)) ?? [];
  const ownShown = own.slice(0, MAX_GAMES - liveShown.length);
  const more = (count: number): Part | undefined =>
    text(small(count > 0 && say(style, "games.more", { count })));
  return privateScreen(own.some(isUrgent) ? "warning" : "calm", [
    text(heading(style, "⚓", say(style, "games.own")), own.length === 0 && say(style, "games.none")),
    ...ownShown.map((game) => ownGame(style, game)),
    more(own.length - ownShown.length),
    live && divider(),
    live &&
      text(
        heading(style, "🔭", say(style, "games.live")),
        live.length === 0 && say(style, "games.none-live"),
      ),
    ...liveShown.map((game) =>
      section(
        [title(style, game, false), small(channelMention(game.channelId))],
        linkButton(say(style, "button.watch"), linkTo(game)),
      ),
    ),
    live && more(live.length - liveShown.length),
  ]);
}

function isUrgent({ task, deadline }: GameSummary): boolean {
  return task !== undefined && deadline !== undefined;
}

function ownGame(style: Style, game: GameSummary): Part {
  const { task = "wait", deadline, pace } = game;
  return section(
    [
      withIcon(style, isUrgent(game) ? "🎯" : deadline ? "⏳" : "🚢", title(style, game, true)),
      small(say(style, "games.task", { task })),
      small(deadline !== undefined && moment(deadline, pace)),
    ],
    linkButton(say(style, "button.open"), linkTo(game)),
  );
}

function title(style: Style, { mode, commanders }: GameSummary, isOwn: boolean): string {
  const [first, second] = commanders;
  if (mode === "hunt" || mode === "daily") return say(style, `games.${mode}`);
  if (mode === "party" || !first)
    return say(style, "games.party", { count: commanders.length + Number(isOwn) });
  return second
    ? say(style, "games.duel", { ...commanderAs("first", first), ...commanderAs("second", second) })
    : say(style, "games.against", commanderAs("rival", first));
}

function linkTo({ guildId = "@me", channelId, boardId }: GameSummary): string {
  return boardId ? messageLink(channelId, boardId, guildId) : channelLink(channelId, guildId);
}
