import { ComponentType } from "discord-api-types/v10";
import type { Style } from "../../../game/terms.ts";
import type { WatchView } from "../../../game/views/tournament.ts";
import { formatId } from "../../ids.ts";
import {
  button,
  type Part,
  type PrivateScreen,
  privateScreen,
  type PublicScreen,
  row,
  text,
} from "../../parts.ts";
import { say } from "../../text/say.ts";
import { battleBoard } from "../battle/board.ts";
import { small } from "../common/phrases.ts";
import { playButton, tournamentButton } from "./board.ts";

/** The board that a game would have in the channel, for one spectator. If they are waiting, it becomes their panel. */
export function watchScreen(
  style: Style,
  { tournament, game }: WatchView,
  isWaiting: boolean,
): PrivateScreen {
  const { id, ending } = tournament;
  const refresh = say(style, "button.refresh");
  const again =
    game && !game.ending
      ? button(refresh, formatId("watchGame", { tournament: id, game: game.gameId }), "main")
      : !ending &&
        button(game ? say(style, "button.top-game") : refresh, formatId("watch", { tournament: id }), "main");
  const foot = [
    text(small(isWaiting && say(style, "tournament.waiting-text"))),
    row(again, !ending && (isWaiting ? tournamentButton(style, "myGame", id) : playButton(style, id))),
  ].filter((part) => part !== undefined);
  return game
    ? withFoot(battleBoard(style, game), foot)
    : privateScreen("quiet", [text(say(style, "tournament.nothing-to-watch")), ...foot]);
}

/** A private copy, with `foot` in place of the players' buttons. */
function withFoot({ container, picture }: PublicScreen, foot: readonly Part[]): PrivateScreen {
  const parts = container.components.filter(({ type }) => type !== ComponentType.ActionRow);
  return {
    audience: "private",
    container: { ...container, components: [...parts, ...foot] },
    picture: picture && { ...picture, fallback: () => withFoot(picture.fallback(), foot) },
  };
}
