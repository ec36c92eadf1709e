import { otherSeat, type Seat, SEATS } from "../game/seats.ts";
import type { RatingChange } from "../game/standings.ts";
import type { Theme } from "../game/terms.ts";
import type { BattleEnding, BattleView, PanelView } from "../game/views.ts";
import { announceShots, scoreLine } from "./announcements.ts";
import { formatId } from "./ids.ts";
import { leadingName, nameOf } from "./names.ts";
import { type Accent, button, type Part, type PrivateScreen, privateScreen, row, text } from "./parts.ts";
import { heading, marksmanship, signed, small, totalsLine } from "./phrases.ts";
import { drawWaters } from "./waters.ts";

/** How it ended, as `viewer` should read it. A spectator has no seat. */
export function verdict(
  battle: BattleView,
  ending: BattleEnding,
  viewer: Seat | undefined,
  theme: Theme,
): (Part | undefined)[] {
  const { winner, counted } = ending;
  const uncounted = !counted && battle.phase !== "challenge" && "This game is not counted.";
  const score = battle.phase === "challenge" ? undefined : text(scoreLine(battle));
  if (winner === undefined)
    return [text(heading(theme, "⚓", noContest(battle, ending)), small(uncounted)), score];

  const name = leadingName(battle.commanders[winner]);
  const title =
    viewer === otherSeat(winner)
      ? heading(theme, "🌊", `Defeat. ${name} wins`)
      : heading(theme, "🏆", `${viewer === winner ? "VICTORY! " : ""}${name} wins!`);
  const { headline, details } = announceShots(battle, viewer, theme);
  const how =
    ending.reason === "sunk" ? [headline, ...details] : [forfeit(battle, ending, otherSeat(winner), viewer)];
  return [text(title, ...how, small(uncounted)), score];
}

function forfeit(
  { commanders }: BattleView,
  { reason }: BattleEnding,
  loser: Seat,
  viewer: Seat | undefined,
): string {
  const who = loser === viewer ? "You" : leadingName(commanders[loser]);
  return reason === "resigned" ? `${who} resigned.` : `${who} ran out of time.`;
}

function noContest({ commanders: [challenger, invitee] }: BattleView, { reason }: BattleEnding): string {
  switch (reason) {
    case "declined":
      return `${leadingName(invitee)} declined ${nameOf(challenger)}'s challenge`;
    case "cancelled":
      return `${leadingName(challenger)} cancelled the challenge`;
    case "withdrawn":
      return `${leadingName(challenger)}'s challenge was withdrawn`;
    case "expired":
      return `${leadingName(challenger)}'s challenge expired`;
    case "moderated":
      return "A moderator ended this duel";
    case "channel-gone":
      return "This duel's channel is gone";
    default:
      return "Nobody got ready, so the duel is closed";
  }
}

export function endingAccent({ winner }: BattleEnding, viewer: Seat | undefined): Accent {
  return winner === undefined || viewer === otherSeat(winner) ? "quiet" : "win";
}

function ratingLine({ before, after, provisional }: RatingChange): string {
  return `Rating **${after}** (${signed(after - before)}${provisional ? ", provisional" : ""})`;
}

/** Each side's shots, accuracy and new rating. */
export function scorecard(battle: BattleView, { results }: BattleEnding): string[] {
  if (battle.shotsFired === 0) return [];
  return SEATS.flatMap((seat) => {
    const { rating } = results[seat];
    const line = `**${leadingName(battle.commanders[seat])}**: ${marksmanship(battle.charts[seat])}`;
    return rating ? [line, `-# ${ratingLine(rating)}`] : [line];
  });
}

/** A challenge that came to nothing has no game to play again or to look back on. */
export function endingButtons({ gameId: game, phase, shotsFired }: BattleView): Part | undefined {
  return row(
    phase !== "challenge" && button("Rematch", formatId("rematch", { game }), "go"),
    phase !== "challenge" && button("Review", formatId("review", { game }), "plain", shotsFired > 0),
  );
}

export function endingPanel(
  { battle, seat, theme }: PanelView,
  ending: BattleEnding,
  notice: Part | undefined,
): PrivateScreen {
  const enemy = otherSeat(seat);
  const { fleets, results, winner } = ending;
  const { totals } = results[seat];
  // The headline is a screen away from the buttons, so the result is told again here.
  const result = winner !== undefined && fleets && (winner === seat ? "**You won!**" : "**You lost.**");
  return privateScreen(endingAccent(ending, seat), [
    ...verdict(battle, ending, seat, theme),
    fleets && text("**Your waters**", drawWaters(theme, battle.charts[enemy], { ships: fleets[seat] })),
    fleets && text("**Enemy waters**", drawWaters(theme, battle.charts[seat], { ships: fleets[enemy] })),
    text(...scorecard(battle, ending)),
    text(result, totals && totalsLine(totals)),
    notice,
    endingButtons(battle),
  ]);
}
