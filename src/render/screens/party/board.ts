import type { Style } from "../../../game/terms.ts";
import { paint } from "../../grids/paint.ts";
import { formatId } from "../../ids.ts";
import { button, type PublicScreen, publicScreen, row, text } from "../../parts.ts";
import type { Picture } from "../../pictures/screen.ts";
import { say } from "../../text/say.ts";
import { partyEnding } from "./ending.ts";
import { lobbyBoard } from "./lobby.ts";
import { partySea, partySvg } from "./sea.ts";
import { asDrawn, roundAccent, standings, story } from "./story.ts";
import { moment, small } from "../common/phrases.ts";
import { altText, withPicture } from "../common/waters.ts";
import { heightOf } from "../common/fit.ts";
import type { PartyView } from "../../../game/views/party.ts";

/** In px: what a phone has left between the sea and the button. */
const ROOM_UNDER_SEA = 240;

/** A party's one public message. */
export function partyBoard(style: Style, party: PartyView): PublicScreen {
  const { gameId: game, ending, phase, latest, rounds, deadline } = party;
  if (ending) return partyEnding(publicScreen, style, party, ending);
  if (phase === "lobby") return lobbyBoard(style, party);

  const [sea, title] = [partySea(party), say(style, "party.round", { round: rounds + 1 })];
  const picture =
    style.theme === "picture" &&
    ((): Picture => ({
      svg: partySvg(party, sea, title),
      alt: altText(style, [], [{ title, sea }]),
    }));
  return withPicture(picture, (gallery) => {
    const drawn = asDrawn(style, gallery !== undefined);
    const [headline, ...details] = story(drawn, party);
    const prompt = [
      say(style, "party.choosing", { round: rounds + 1 }),
      // A panel cannot be refreshed after a restart, or a long wait in the lobby.
      small(!latest && say(style, "party.no-panel")),
      small(say(style, "clock.turn", { time: moment(deadline, "blitz") })),
    ];
    // A busy round is told above the sea, which would otherwise lose its column letters.
    const isBusy = style.theme !== "words" && heightOf([headline, ...details, ...prompt]) > ROOM_UNDER_SEA;
    return publicScreen(roundAccent(latest), [
      text(...standings(drawn, party)),
      isBusy && text(...details),
      gallery ?? text(paint(style, sea)),
      text(headline, ...(isBusy ? [] : details)),
      text(...prompt),
      row(button(say(style, "button.my-fleet"), formatId("fleet", { game }), "main")),
    ]);
  });
}
