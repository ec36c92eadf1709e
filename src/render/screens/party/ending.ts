import { type Style, SURVIVOR_POINTS } from "../../../game/terms.ts";
import { paint } from "../../grids/paint.ts";
import { hasEmoji } from "../../grids/symbols.ts";
import { playerName } from "../../names.ts";
import { type Accent, type Nothing, type Part, row, type Screen, text } from "../../parts.ts";
import { podiumPicture } from "../../pictures/podium.ts";
import type { Svg } from "../../pictures/svg.ts";
import type { Picture } from "../../pictures/screen.ts";
import { list, say } from "../../text/say.ts";
import { rematchButton, replayButton } from "../common/ending-controls.ts";
import { partySea } from "./sea.ts";
import { asDrawn, markedName, nameAt, roundLines, scoreAt, seatName, standings } from "./story.ts";
import { chunks, dotted, heading, seasonPointsLine, small, totalsLine } from "../common/phrases.ts";
import { altText, withPicture } from "../common/waters.ts";
import { drawnWith } from "../../pictures/names.ts";
import type { PartyEnding, PartyPanelView, PartyView } from "../../../game/views/party.ts";

function noContest(style: Style, { reason, by }: PartyEnding): string {
  if (by) return say(style, "party.moderated-by", { name: playerName(by) });
  if (reason === "timed-out") return say(style, "party.nobody-fired");
  // ICU's selectors have no hyphens.
  const selector = reason === "thread-locked" ? "locked" : reason === "channel-gone" ? "gone" : reason;
  return say(style, "party.closed", { reason: selector });
}

function verdict(style: Style, party: PartyView, ending: PartyEnding): string {
  const names = ending.winners.map((seat) =>
    nameAt(style, party, seat, ending.winners.length === 1 ? Infinity : undefined),
  );
  return names.length === 0
    ? heading(style, "⚓", noContest(style, ending))
    : heading(style, "🏆", say(style, "party.wins", { names: list(style, names), count: names.length }));
}

function reasons(style: Style, party: PartyView, { reason, survivor }: PartyEnding): (string | Nothing)[] {
  if (reason !== "sunk") return [reason === "resigned" && say(style, "party.given-up")];
  const playing = party.scores.filter(({ hasResigned, isAbsent }) => !hasResigned && !isAbsent);
  const [best, ...rest] = playing;
  return [
    survivor === undefined
      ? say(style, "party.no-survivor")
      : playing.some(({ seat }) => seat === survivor) &&
        say(style, "party.survivor", { name: nameAt(style, party, survivor), bonus: SURVIVOR_POINTS }),
    rest.some(({ rank, points }) => rank > 1 && points === best?.points) && say(style, "party.tiebreak"),
  ];
}

function ownResult(style: Style, { party, seat }: PartyPanelView): string {
  const { rank } = scoreAt(party, seat);
  return rank === 1
    ? say(style, "party.you-won")
    : say(style, "party.you-placed", { rank, players: party.scores.length });
}

function podiumSvg(style: Style, party: PartyView, { winners }: PartyEnding): Svg {
  return podiumPicture({
    title: say(style, "party.podium-title", { count: winners.length }),
    subtitle: say(style, "party.rounds", { count: party.rounds }),
    placings: party.scores
      .filter(({ hasResigned }) => !hasResigned)
      .map(({ seat, rank, points }) => ({
        rank,
        name: drawnWith(party.commanders[seat]!, (commander) => seatName(style, commander, seat)),
        score: say(style, "party.points", { points }),
      })),
  });
}

/** What the podium leaves out: whose mark is whose on the sea, and who resigned. */
function whoIsWho(style: Style, party: PartyView): (string | undefined)[] {
  const names = party.scores.map(({ seat, hasResigned }) =>
    hasResigned
      ? `${markedName(style, party, seat)} (${say(style, "party.resigned")})`
      : markedName(style, party, seat),
  );
  return chunks(names, 2).map((pair) => small(dotted(...pair)));
}

/** The board's ending, or with a `reader` their panel's. The podium comes late, where a phone shows it. */
export function partyEnding<Audience extends "private" | "public">(
  screen: (accent: Accent, parts: readonly (Part | Nothing)[]) => Screen<Audience>,
  chosenStyle: Style,
  party: PartyView,
  ending: PartyEnding,
  { reader, refusal }: { reader?: PartyPanelView; refusal?: string | undefined } = {},
): Screen<Audience> {
  // A message has one picture, and here it is the podium.
  const style = asDrawn(chosenStyle, false);
  const { winners, counted, reason } = ending;
  const title = verdict(style, party, ending);
  if (party.phase === "lobby")
    return screen("quiet", [text(title, small(say(style, "party.open-another"))), text(refusal)]);

  const isDecided = winners.length > 0;
  const podium =
    counted &&
    hasEmoji(style) &&
    ((): Picture => ({
      svg: podiumSvg(style, party, ending),
      alt: altText(style, standings({ ...style, theme: "words" }, party), []),
    }));
  return withPicture(podium, (gallery) =>
    screen(isDecided && (!reader || winners.includes(reader.seat)) ? "win" : "quiet", [
      text(paint(style, partySea(party))),
      reason === "sunk" && text(...roundLines(style, party)),
      gallery && text(...whoIsWho(style, party)),
      text(
        title,
        ...reasons(style, party, ending).map(small),
        small(!counted && say(style, "ending.uncounted")),
      ),
      // The last round lands on a tap in the last three rows, so the placings keep Rematch above a double tap.
      row(
        rematchButton(style, party.gameId),
        reader && counted && party.rounds > 0 && replayButton(style, party.gameId),
      ),
      gallery ?? text(...standings(style, party, reader?.seat)),
      text(
        isDecided && reader && ownResult(style, reader),
        small(seasonPointsLine(style, reader?.seasonPoints)),
        small(reader?.totals && totalsLine(style, reader.totals)),
      ),
      text(refusal),
    ]),
  );
}
