import type { Chart } from "../../../game/board/chart.ts";
import type { Style } from "../../../game/terms.ts";
import { paintWords } from "../../grids/words.ts";
import { formatId } from "../../ids.ts";
import { unmarked } from "../../names.ts";
import {
  type Button,
  button,
  type Nothing,
  type Part,
  type PrivateScreen,
  privateScreen,
  row,
  section,
  text,
} from "../../parts.ts";
import { panelPicture } from "../../pictures/boards.ts";
import type { Svg } from "../../pictures/svg.ts";
import type { Picture } from "../../pictures/screen.ts";
import type { Sea } from "../../sea.ts";
import { list, say } from "../../text/say.ts";
import { type Aiming, aimingControls, isSalvoFull } from "./aiming.ts";
import { heightOf } from "../common/fit.ts";
import { legendFor } from "../common/legend.ts";
import { moreControls } from "../common/more.ts";
import { type News, newsLines } from "./news.ts";
import { small } from "../common/phrases.ts";
import { altText, type Waters, watersPart, withPicture } from "../common/waters.ts";

/** In px: what a phone has left for the sea and the words under it, over 3 rows of buttons. */
const ROOM = 408;
const [GRID_ROW, BUTTON_ROW, GAP] = [22, 40, 8];
/** What a status line has beside its button. */
const BESIDE_BUTTON = 165;
/** A picture is lower than a grid, but the whole message is to fit. */
const PICTURE_ROOM = 150;

/** All that a turn shows, in any mode. */
export interface TurnParts {
  readonly target: Waters;
  readonly own?: Waters;
  readonly news: News;
  /** Whose turn it is, and then what to do. */
  readonly status: readonly [string, string];
  /** A sentence under the news, in full size. */
  readonly outlook?: string;
  readonly footnotes: readonly (string | Nothing)[];
  readonly aiming: Aiming;
  /** They stand above the columns, as `Claim win` does. */
  readonly offers?: readonly Button[] | undefined;
  /** It stands above the status, where no second tap on a line can fall, however many lines are left. */
  readonly hint?: Button | Nothing;
  /** What stands above the sea, and may be off the screen. */
  readonly preface?: (hasPicture: boolean) => (Part | undefined)[];
  /** In place of the usual picture. */
  readonly draw?: () => Svg;
}

/** Discord scrolls to a message's end, so all that a turn needs comes last, and the player's own waters first. */
export function playingPanel(
  style: Style,
  turn: TurnParts,
  isMoreOpen: boolean,
  refusal: string | undefined,
): PrivateScreen {
  const { target, own, news, aiming } = turn;
  const { ships } = aiming.chart.rules;
  const controls = isMoreOpen ? moreControls(style, aiming.game) : aimingControls(style, aiming, turn.offers);
  const hint = row(!isMoreOpen && turn.hint);
  const status = [turn.status[0], small(turn.status[1])];
  const footnotes = [turn.outlook, ...turn.footnotes.map(small)];
  const taken =
    heightOf(status, BESIDE_BUTTON) + heightOf(footnotes) + (refusal ? heightOf([refusal]) + GAP : 0);
  const spare = BUTTON_ROW * (3 - [hint, ...controls].filter(Boolean).length) - taken;

  const picture =
    style.theme === "picture" &&
    ((): Picture => ({
      svg:
        turn.draw?.() ??
        panelPicture(
          { sea: target.sea, title: unmarked(target.title), fleet: ships },
          own && { sea: own.sea, title: unmarked(say(style, "waters.own")) },
        ),
      alt: altText(style, [status[0], ...newsLines(style, news)], own ? [target, own] : [target]),
    }));
  return withPicture(picture, (gallery) =>
    privateScreen(news.accent, [
      ...(turn.preface?.(gallery !== undefined) ?? []),
      gallery ?? (own && watersPart(style, own)),
      !gallery && watersPart(style, target),
      text(
        ...(isMoreOpen
          ? legendFor(style, own ? [target.sea, own.sea] : [target.sea], gallery !== undefined)
          : newsLines(style, news, spare + (gallery ? PICTURE_ROOM : ROOM - seaHeight(style, target.sea)))),
        ...footnotes,
      ),
      text(refusal),
      hint,
      section(status, cornerButton(style, aiming, isMoreOpen)),
      ...controls,
    ]),
  );
}

/** Words list the wrecks first, which may be above the fold. */
function seaHeight(style: Style, sea: Sea): number {
  if (style.theme !== "words") return GRID_ROW * (sea.size + 1);
  return heightOf(
    paintWords(style, { ...sea, ships: sea.ships.filter(({ isSunk }) => !isSunk) }).split("\n"),
  );
}

/** `Fire` stands here, where no tap that completes a salvo can fall. */
function cornerButton(style: Style, aiming: Aiming, isMoreOpen: boolean): Button {
  const { game, turn, column, isLinedUp } = aiming;
  if (isMoreOpen || column !== undefined)
    return button(say(style, "button.back"), formatId("back", { game }));
  return isSalvoFull(aiming) && !isLinedUp
    ? button(say(style, "button.fire"), formatId("salvo", { game, turn }), "danger")
    : button(say(style, "button.more"), formatId("more", { game }));
}

/** "To sink: ▮▮▮▮ ▮▮▮×2". Bare lengths would read as a countdown. */
export function afloatLine(style: Style, { afloat }: Chart): string {
  const lengths = afloat.map(({ length }) => length);
  if (style.theme === "words")
    return say(style, "firing.afloat-in-words", {
      count: lengths.length,
      lengths: list(style, lengths.map(String)),
    });
  const hulls = [...new Set(lengths)].map((length) => {
    const count = lengths.filter((each) => each === length).length;
    return "▮".repeat(length) + (count > 1 ? `×${count}` : "");
  });
  return say(style, "firing.afloat", { ships: hulls.join("\u2002") });
}
