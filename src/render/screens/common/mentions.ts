import { userMention } from "@discordjs/builders";
import { ComponentType } from "discord-api-types/v10";
import type { Style } from "../../../game/terms.ts";
import type { BattleView } from "../../../game/views/match.ts";
import { type Part, type PublicScreen, text } from "../../parts.ts";
import { list, say } from "../../text/say.ts";
import { battleBoard } from "../battle/board.ts";
import { small } from "./phrases.ts";

export function mentionsOf(style: Style, playerIds: readonly string[]): string {
  return list(style, playerIds.map(userMention));
}

export function battleBoardWithMentions(
  style: Style,
  battle: BattleView,
  called: readonly string[],
): PublicScreen {
  const { phase, ending, commanders } = battle;
  const invitee = commanders[1];
  if (phase === "lobby" && invitee.kind === "person") {
    const screen = battleBoard(style, battle);
    if (!ending) return { ...screen, ping: invitee.id };
    if (ending.reason === "declined") return screen;
    const line = small(say(style, "board.invited", { mention: userMention(invitee.id) }));
    return withMention(screen, text(line)!, [invitee.id]);
  }
  if (called.length === 0) return battleBoard(style, battle);
  const lines = text(say(style, "board.called", { mentions: mentionsOf(style, called) }));
  return withMention(battleBoard(style, battle), lines!, called);
}

/** Adds a text above the buttons. */
function withMention(screen: PublicScreen, lines: Part, ping: readonly string[]): PublicScreen {
  const { container, picture } = screen;
  const parts = container.components;
  const at = parts.findLastIndex(({ type }) => type !== ComponentType.ActionRow) + 1;
  return {
    ...screen,
    ping,
    container: { ...container, components: parts.toSpliced(at, 0, lines) },
    picture: picture && { ...picture, fallback: () => withMention(picture.fallback(), lines, ping) },
  };
}
