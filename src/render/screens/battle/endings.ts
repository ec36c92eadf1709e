import { bold } from "@discordjs/builders";
import { type Chart, hitCount } from "../../../game/board/chart.ts";
import { BOTH_SIDES, otherSide, pairOf, type Side } from "../../../game/sides.ts";
import type { RatingChange } from "../../../game/views/standings.ts";
import type { Style } from "../../../game/terms.ts";
import type { BattleEnding, BattleView, PanelView } from "../../../game/views/match.ts";
import { hasEmoji } from "../../grids/symbols.ts";
import { formatId } from "../../ids.ts";
import { unmarked } from "../../names.ts";
import {
  type Accent,
  type Button,
  button,
  type Nothing,
  type Part,
  type PrivateScreen,
  privateScreen,
  type PublicScreen,
  publicScreen,
  type Screen,
  text,
} from "../../parts.ts";
import { endingPicture, type Figure } from "../../pictures/cards.ts";
import type { Svg } from "../../pictures/svg.ts";
import type { Picture } from "../../pictures/screen.ts";
import { seaOf } from "../../sea.ts";
import { say } from "../../text/say.ts";
import { commanderAs } from "../../text/subjects.ts";
import { endingControls, rematchButton, replayButton, reviewButton } from "../common/ending-controls.ts";
import { withShortNames } from "../common/fit.ts";
import { marksmanship, seasonPointsLine, share, signOf, small, totalsLine } from "../common/phrases.ts";
import { nextGameButton, tournamentPoints } from "../tournament/ending.ts";
import { finalBlow, verdict } from "./verdict.ts";
import { altText, latestOf, type Waters, watersParts, withPicture } from "../common/waters.ts";
import { drawnWith } from "../../pictures/names.ts";

/** In px. An ending says each name several times. */
const NAME_WIDTH = 140;

function ratingLine(style: Style, { before, after, provisional }: RatingChange): string {
  return say(style, provisional ? "ending.rating-provisional" : "ending.rating", {
    rating: after,
    sign: signOf(after - before),
    change: Math.abs(after - before),
  });
}

/**
 * Each side's shots, accuracy and new rating. The reader's come last, just above their record. A picture has the
 * figures of the side that it is about.
 */
function scorecard(
  style: Style,
  battle: BattleView,
  { results }: BattleEnding,
  reader?: Side,
  pictured?: Side,
): (string | undefined)[] {
  const order = reader === undefined ? BOTH_SIDES : [otherSide(reader), reader];
  return order.flatMap((side) => {
    const { rating } = results[side];
    const name = say(style, "commander.name", commanderAs("commander", battle.commanders[side]));
    const lines = [
      side !== pictured && battle.shotsFired > 0 && marksmanship(style, battle.charts[side]),
      rating && ratingLine(style, rating),
    ];
    return lines.filter(Boolean).map((line, at) => small(at === 0 ? `${bold(name)}: ${line}` : line));
  });
}

/** A challenge that came to nothing has no game to play again, but one that was seen too late can be returned. */
function againButton(style: Style, battle: BattleView, reader: Side | undefined): Button | undefined {
  if (battle.ending?.reason === "expired" && reader === undefined)
    return button(
      say(style, "button.challenge-back"),
      formatId("challengeBack", { game: battle.gameId }),
      "go",
    );
  if (battle.phase === "lobby") return undefined;
  return nextGameButton(style, battle) ?? rematchButton(style, battle.gameId);
}

/** A picture's figures for one player's shooting. */
export function shootingFigures(style: Style, chart: Chart): Figure[] {
  const [shots, sunk] = [chart.shots.length, chart.sunk.length];
  return [
    { value: String(shots), label: say(style, "figure.shots", { count: shots }) },
    {
      value: say(style, "figure.percent", { share: share(hitCount(chart), shots) }),
      label: say(style, "figure.accuracy"),
    },
    { value: `${sunk}/${chart.rules.ships.length}`, label: say(style, "figure.sunk") },
  ];
}

function revealedWaters(
  style: Style,
  battle: BattleView,
  { fleets }: BattleEnding,
  reader: Side | undefined,
): Waters[] {
  if (!fleets) return [];
  const order = reader === undefined ? BOTH_SIDES : [reader, otherSide(reader)];
  return order.map((side) => ({
    title:
      reader === undefined
        ? say(style, "ending.waters", commanderAs("owner", battle.commanders[side]))
        : say(style, side === reader ? "waters.own" : "waters.enemy"),
    sea: seaOf(battle.charts[otherSide(side)], {
      ships: fleets[side],
      latest: latestOf(battle, otherSide(side)),
    }),
    isOwn: true,
  }));
}

function endingSvg(
  style: Style,
  { commanders, charts }: BattleView,
  winner: Side,
  reader: Side | undefined,
  grids: readonly Waters[],
): Svg {
  const boards = pairOf((side) => ({
    sea: grids[side]!.sea,
    title:
      reader === undefined
        ? drawnWith(commanders[side], (owner) =>
            say(style, "commander.name", commanderAs("commander", owner)),
          )
        : unmarked(grids[side]!.title),
  }));
  const hasLost = reader === otherSide(winner);
  return endingPicture({
    mood: hasLost ? "defeat" : "victory",
    title:
      reader === undefined
        ? drawnWith(commanders[winner], (each) => say(style, "ending.wins", commanderAs("winner", each)))
        : say(style, hasLost ? "picture.defeat" : "picture.victory"),
    subtitle: drawnWith(commanders[otherSide(reader ?? winner)], (each) =>
      say(style, "prompt.against", commanderAs("opponent", each)),
    ),
    boards,
    figures: shootingFigures(style, charts[reader ?? winner]),
  });
}

/** Both fleets, and then the result, which a phone shows with the buttons. It is drawn once, so emoji get a picture too. */
function endingScreen<Audience extends "private" | "public">(
  style: Style,
  battle: BattleView,
  ending: BattleEnding,
  reader: Side | undefined,
  screen: (accent: Accent, parts: (Part | Nothing)[]) => Screen<Audience>,
  refusal?: string,
): Screen<Audience> {
  const { winner, results } = ending;
  const shortened = withShortNames(battle, NAME_WIDTH);
  const result = verdict(style, shortened, ending, reader);
  const grids = revealedWaters(style, battle, ending, reader);
  const { totals, seasonPoints } = reader === undefined ? {} : results[reader];
  const isWorthKeeping = ending.counted && battle.shotsFired > 0;
  // A double tap on a salvo's `Fire` would fall on `Share`, so the logbook alone offers it.
  const canShare = isWorthKeeping && reader !== undefined && battle.firing !== "salvo";
  const picture =
    hasEmoji(style) &&
    winner !== undefined &&
    grids.length > 0 &&
    ((): Picture => ({
      svg: endingSvg(style, battle, winner, reader, grids),
      alt: altText(
        style,
        [...result, finalBlow(style, battle, reader), ...scorecard(style, shortened, ending)],
        grids,
      ),
    }));
  return withPicture(picture, (gallery) =>
    screen(winner === undefined || reader === otherSide(winner) ? "quiet" : "win", [
      ...(gallery ? [gallery] : grids.flatMap((waters) => watersParts(style, waters))),
      text(...result, reader !== undefined && tournamentPoints(style, battle, reader)),
      ...endingControls({
        again: [againButton(style, battle, reader), canShare && replayButton(style, battle.gameId)],
        figures: [
          small(finalBlow(style, shortened, reader)),
          ...scorecard(style, shortened, ending, reader, gallery && (reader ?? winner)),
          small(seasonPointsLine(style, seasonPoints)),
          small(totals && totalsLine(style, totals)),
        ],
        refusal,
        last: [isWorthKeeping && reviewButton(style, battle.gameId)],
      }),
    ]),
  );
}

export function endingPanel(
  style: Style,
  { battle, side }: PanelView,
  ending: BattleEnding,
  refusal: string | undefined,
): PrivateScreen {
  return endingScreen(style, battle, ending, side, privateScreen, refusal);
}

export function endingBoard(style: Style, battle: BattleView, ending: BattleEnding): PublicScreen {
  return endingScreen(style, battle, ending, undefined, publicScreen);
}
