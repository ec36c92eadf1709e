import type { Style } from "../../../game/terms.ts";
import type { PartyPanelView, PartyView } from "../../../game/views/party.ts";
import { formatId } from "../../ids.ts";
import { button, type PrivateScreen } from "../../parts.ts";
import { say } from "../../text/say.ts";
import { runningClock } from "../common/clocks.ts";
import { heading, moment } from "../common/phrases.ts";
import { question } from "../common/prompts.ts";
import type { BoardScreens, PanelScreens } from "../common/screens.ts";
import { partyBoard } from "./board.ts";
import { leaveButton } from "./lobby.ts";
import { partyPanel } from "./panel.ts";

export const partyScreens: PanelScreens<PartyPanelView> & BoardScreens<PartyView> = {
  panel: partyPanel,
  board: partyBoard,
  confirmResign: (style, { party }) => confirmLeaving(style, party),
};

function confirmLeaving(style: Style, { gameId: game, phase, deadline }: PartyView): PrivateScreen {
  const isLobby = phase === "lobby";
  return question(
    "warning",
    [
      heading(style, "🚩", say(style, "party.leave-title")),
      !isLobby && say(style, "party.resign"),
      !isLobby && runningClock(style, say(style, "clock.turn", { time: moment(deadline, "blitz") })),
    ],
    isLobby
      ? leaveButton(style, game)
      : button(say(style, "button.confirm-resign"), formatId("surrender", { game }), "danger"),
    button(
      say(style, isLobby ? "party.button-stay" : "button.keep-playing"),
      formatId("look", { game }),
      "main",
    ),
  );
}
