import { bold, quote } from "@discordjs/builders";
import { cellName } from "../../../game/board/grid.ts";
import type { Refusal } from "../../../game/views/refusals.ts";
import type { Style } from "../../../game/terms.ts";
import { MAX_MISSED } from "../../../game/time.ts";
import { paint } from "../../grids/paint.ts";
import { type Part, type PrivateScreen, privateScreen, row, text } from "../../parts.ts";
import { list, say } from "../../text/say.ts";
import { type Aiming, aimingPrompt } from "../battle/aiming.ts";
import type { Focus } from "../common/focus.ts";
import { refreshButton } from "../common/more.ts";
import type { TurnNews } from "../battle/news.ts";
import { partyEnding } from "./ending.ts";
import { lobbyPanel } from "./lobby.ts";
import { partySea, partySvg } from "./sea.ts";
import { asDrawn, cellList, markOf, roundAccent, scoreAt, standings, story } from "./story.ts";
import { moment, withIcon } from "../common/phrases.ts";
import { playingPanel, type TurnParts } from "../battle/playing.ts";
import { refusalWords } from "../common/refusals.ts";
import type { PartyPanelView } from "../../../game/views/party.ts";

/** The usual words for these speak of a duel, or of the reader's own shots. */
function partyRefusal(style: Style, { party }: PartyPanelView, refusal: Refusal): string {
  switch (refusal.why) {
    case "cell-spent":
      return say(style, "party.refusal.cell-spent", { cell: cellName(refusal.cell) });
    case "game-over":
      return say(style, party.ending ? "refusal.game-over" : "party.refusal.resigned");
    case "already-ready":
    case "nothing-to-place":
      return say(style, "party.refusal.nothing-to-place");
    case "not-accepted":
    case "already-dueling":
    case "stale":
      return say(style, `party.refusal.${refusal.why}`);
    default:
      return refusalWords(style, refusal, party.chart.rules);
  }
}

/** An emoji grid does not tell a new hit from an old one, so the others' are listed by their marks. */
function otherHits(style: Style, { party, seat }: PartyPanelView): string {
  const hits = (party.latest?.strikes ?? [])
    .filter(({ owner, by }) => owner !== seat && !by.includes(seat))
    .map(({ owner, cells }) => `${markOf(style, owner)}\u00a0${cellList(style, cells)}`);
  return style.theme === "emoji" && hits.length > 0
    ? say(style, "party.other-hits", { hits: list(style, hits) })
    : "";
}

function ownShot(style: Style, view: PartyPanelView): TurnNews[] {
  const { party, shot } = view;
  if (!shot) return [];
  const [cell, detail] = [cellName(shot.cell), otherHits(style, view)];
  const strike = party.latest?.strikes.find(({ cells }) => cells.includes(shot.cell));
  if (!strike) return [{ result: "miss", headline: say(style, "party.you-missed", { cell }), detail }];
  const hit = say(style, "party.you-hit", { cell });
  if (!strike.sunk) return [{ result: "hit", headline: hit, detail }];
  const headline = say(style, "party.you-sank", { cell, ship: strike.sunk.name });
  return [{ result: "sunk", headline, brief: hit, detail }];
}

function damage(style: Style, { party: { latest }, seat }: PartyPanelView): TurnNews[] {
  const strikes = latest?.strikes.filter(({ owner }) => owner === seat) ?? [];
  if (strikes.length === 0) return [];
  if (latest?.wipedOut.includes(seat))
    return [{ result: "sunk", headline: say(style, "party.you-are-sunk"), detail: "" }];
  const cells = cellList(
    style,
    strikes.flatMap((strike) => strike.cells),
  );
  const count = strikes.filter(({ sunk }) => sunk).length;
  const hit = say(style, "party.you-were-hit", { cells });
  return count > 0
    ? [{ result: "sunk", headline: say(style, "party.you-lost", { count }), detail: hit }]
    : [{ result: "hit", headline: hit, detail: "" }];
}

function preface(style: Style, { party, seat }: PartyPanelView): (Part | undefined)[] {
  return [text(...standings(style, party, seat)), text(...story(style, party))];
}

/** Nobody is named under the sea, so that no name can push it off a phone. */
function turnOf(style: Style, view: PartyPanelView, column: number | undefined): TurnParts {
  const { party, seat, targets, aim, missed } = view;
  const { rank, points } = scoreAt(party, seat);
  const isLinedUp = aim !== undefined;
  const aiming: Aiming = { game: party.gameId, turn: party.shotsFired, chart: targets, column, isLinedUp };
  const title = say(style, "party.round", { round: party.rounds + 1 });
  const sea = partySea(party, view, column);
  return {
    preface: (hasPicture) => preface(asDrawn(style, hasPicture), view),
    draw: () => partySvg(party, sea, title, seat),
    target: { title: bold(title), sea },
    news: {
      accent: roundAccent(party.latest),
      reports: [...ownShot(style, view), ...damage(style, view)],
      opening: party.latest ? [] : [say(style, "party.how")],
    },
    status: [
      say(style, isLinedUp ? "party.waiting" : "party.your-turn"),
      isLinedUp && column === undefined
        ? say(style, "party.aimed", { cell: cellName(aim) })
        : aimingPrompt(style, aiming),
    ],
    footnotes: [
      missed > 0
        ? say(style, missed < MAX_MISSED ? "party.late" : "party.away")
        : party.latest && say(style, "party.place", { rank, players: party.scores.length, points }),
      say(style, "clock.turn", { time: moment(party.deadline, "blitz") }),
    ],
    aiming,
  };
}

/** A player's private screen, from the lobby to the podium. */
export function partyPanel(style: Style, view: PartyPanelView, focus: Focus, why?: Refusal): PrivateScreen {
  const { party, seat } = view;
  const refusal = why && quote(withIcon(style, "⛔", partyRefusal(style, view, why)));
  if (party.ending) return partyEnding(privateScreen, style, party, party.ending, { reader: view, refusal });
  if (party.phase === "lobby") return lobbyPanel(style, view, refusal);
  if (!scoreAt(party, seat).hasResigned)
    return playingPanel(style, turnOf(style, view, focus.column), focus.isMoreOpen ?? false, refusal);

  return privateScreen("quiet", [
    ...preface(asDrawn(style, false), view),
    text(paint(style, partySea(party, view))),
    text(say(style, "party.watching"), refusal),
    row(refreshButton(style, party.gameId)),
  ]);
}
