import { PARTY_SIZE, type Style, SURVIVOR_POINTS } from "../../../game/terms.ts";
import { formatId } from "../../ids.ts";
import {
  type Button,
  button,
  type Part,
  type PrivateScreen,
  privateScreen,
  type PublicScreen,
  publicScreen,
  row,
  section,
  text,
} from "../../parts.ts";
import { say } from "../../text/say.ts";
import { asDrawn, markedName, nameAt } from "./story.ts";
import { heading, moment, small, withIcon } from "../common/phrases.ts";
import { refusalWords } from "../common/refusals.ts";
import type { PartyPanelView, PartyView } from "../../../game/views/party.ts";

/** In px. The roster has nothing beside its names. */
const NAME_WIDTH = 170;

function headcount(style: Style, { commanders: { length } }: PartyView): string {
  const { min, max } = PARTY_SIZE;
  if (length < min) return say(style, "party.needs", { count: min - length });
  return length < max ? say(style, "party.can-start", { count: max - length }) : say(style, "party.full");
}

export function leaveButton(style: Style, game: string): Button {
  return button(say(style, "party.button-leave"), formatId("partyLeave", { game }));
}

// They stay enabled, so that a press which cannot work is told why.
function hostButtons(style: Style, { gameId: game, commanders }: PartyView): Part | undefined {
  const isReady = commanders.length >= PARTY_SIZE.min;
  return row(
    button(say(style, "party.button-computer"), formatId("partyComputer", { game })),
    button(say(style, "party.button-start"), formatId("partyStart", { game }), isReady ? "main" : "plain"),
  );
}

export function lobbyBoard(style: Style, party: PartyView): PublicScreen {
  const { gameId: game, commanders, host, anyoneStartsAt, deadline } = party;
  const roster = commanders.map((_, seat) => {
    const name = markedName(asDrawn(style, false), party, seat, NAME_WIDTH);
    return seat === host ? say(style, "party.host", { name }) : name;
  });
  return publicScreen(commanders.length < PARTY_SIZE.min ? "calm" : "ready", [
    text(
      heading(style, "🎉", say(style, "party.lobby-title")),
      small(say(style, "party.pitch", { bonus: SURVIVOR_POINTS })),
    ),
    text(...roster),
    text(
      headcount(style, party),
      small(
        anyoneStartsAt !== undefined && refusalWords(style, { why: "host-first", retryAt: anyoneStartsAt }),
      ),
      small(say(style, "party.lobby-deadline", { time: moment(deadline) })),
    ),
    row(
      button(say(style, "party.button-join"), formatId("partyJoin", { game }), "go"),
      leaveButton(style, game),
    ),
    hostButtons(style, party),
  ]);
}

/** It becomes the player's panel at the start. The host's has their buttons, since the board may be hidden. */
export function lobbyPanel(
  style: Style,
  { party, seat }: PartyPanelView,
  refusal: string | undefined,
): PrivateScreen {
  const { host = seat } = party;
  const welcome =
    seat === host
      ? say(style, "party.hosting")
      : say(style, "party.joined", { name: nameAt(style, party, host, NAME_WIDTH) });
  const [greeting, count] = [withIcon(style, "⚓", welcome), headcount(style, party)];
  const deadline = small(say(style, "party.lobby-deadline", { time: moment(party.deadline) }));
  // The buttons keep clear of a double tap on Join, or on Stay.
  return privateScreen(
    "calm",
    seat === host
      ? [text(greeting), hostButtons(style, party), text(count, deadline), text(refusal)]
      : [text(greeting), section([small(count)], leaveButton(style, party.gameId)), text(refusal)],
  );
}
