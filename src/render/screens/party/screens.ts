import type { Style } from "../../../game/terms.ts";
import type { PartyPanelView, PartyView } from "../../../game/views/party.ts";
import { formatId } from "../../ids.ts";
import { button, type PrivateScreen } from "../../parts.ts";
import { runningClock } from "../common/clocks.ts";
import { heading, moment, withIcon } from "../common/phrases.ts";
import { list, say } from "../../text/say.ts";
import { question } from "../common/prompts.ts";
import type { BoardScreens, PanelScreens, ResultWords } from "../common/screens.ts";
import { partyBoard } from "./board.ts";
import { leaveButton } from "./lobby.ts";
import { partyPanel } from "./panel.ts";
import { nameAt } from "./story.ts";

export const partyScreens: PanelScreens<PartyPanelView> & BoardScreens<PartyView> = {
  panel: partyPanel,
  board: partyBoard,
  result: partyResult,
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

function partyResult(style: Style, party: PartyView): ResultWords | undefined {
  const names = party.ending?.winners.map((seat) => nameAt(style, party, seat, Infinity));
  if (!names) return undefined;
  if (names.length === 0)
    return { sentence: withIcon(style, "⚓", say(style, "result.party-void")), accent: "quiet" };
  const words = say(style, "result.party", { names: list(style, names), count: names.length });
  return { sentence: withIcon(style, "🏆", words), accent: "win" };
}
