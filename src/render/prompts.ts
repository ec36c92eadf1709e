import { otherSeat } from "../game/seats.ts";
import type { Order, Preferences } from "../game/terms.ts";
import { gameIdOf, type PlayerView } from "../game/views.ts";
import { scoreLine, termsLine } from "./announcements.ts";
import { legend } from "./help.ts";
import { huntTitle } from "./hunt.ts";
import { formatId } from "./ids.ts";
import { nameOf } from "./names.ts";
import { button, type PrivateScreen, privateScreen, row, text } from "./parts.ts";
import { counted, dotted, heading, small } from "./phrases.ts";

function summary(view: PlayerView): string {
  if (view.kind === "hunt") return dotted(huntTitle(view), `${counted(view.missiles, "missile")} left`);
  const { battle, seat } = view;
  const shots = counted(battle.charts[seat].shots.length, "shot");
  return dotted(`Against ${nameOf(battle.commanders[otherSeat(seat)])}`, termsLine(battle), `${shots} fired`);
}

function price(view: PlayerView): string {
  const own = view.kind === "hunt" ? view.chart : view.battle.charts[view.seat];
  if (own.shots.length === 0) return "It is too early for it to count as a loss.";
  if (view.kind === "hunt")
    return view.daily ? "It counts as a loss, and as your one attempt." : "It counts as a loss.";
  const { commanders, charts } = view.battle;
  const enemy = otherSeat(view.seat);
  // They may fire while this question is on the screen.
  const isPending = commanders[enemy].kind === "person" && charts[enemy].shots.length === 0;
  return isPending
    ? `It counts as a loss once ${nameOf(commanders[enemy])} has fired.`
    : "It counts as a loss.";
}

export function confirmResign(view: PlayerView): PrivateScreen {
  const game = gameIdOf(view);
  if (view.kind === "battle" && view.battle.phase === "challenge") {
    return privateScreen("warning", [
      text(heading(view.theme, "🚩", "Cancel your challenge?"), "Nobody has accepted it yet."),
      row(
        button("Keep it", formatId("look", { game }), "main"),
        button("Cancel", formatId("cancel", { game }), "danger"),
      ),
    ]);
  }
  return privateScreen("warning", [
    text(
      heading(view.theme, "🚩", "Give up this game?"),
      small(summary(view)),
      view.kind === "battle" && scoreLine(view.battle),
      price(view),
    ),
    row(
      button("Keep playing", formatId("look", { game }), "main"),
      button("Yes, resign", formatId("surrender", { game }), "danger"),
    ),
  ]);
}

export function confirmReplace(unfinished: PlayerView, order: Order): PrivateScreen {
  const game = gameIdOf(unfinished);
  return privateScreen("warning", [
    text(
      heading(unfinished.theme, "⚓", "You have an unfinished game here"),
      small(summary(unfinished)),
      `Resume it, or give it up to start the new one. ${price(unfinished)}`,
    ),
    row(
      button("Resume", formatId("look", { game }), "main"),
      button("Give up", formatId("replace", { game, order }), "danger"),
    ),
  ]);
}

export function confirmForget(): PrivateScreen {
  return privateScreen("sunk", [
    text(
      "### Erase all your Battleship data?",
      "Your open games are resigned. Your games, statistics, ratings and settings are then erased, in every server. This cannot be undone.",
    ),
    row(
      button("Keep it", formatId("keep", {}), "main"),
      button("Erase everything", formatId("forget", {}), "danger"),
    ),
  ]);
}

export function settingsCard({ theme, reminders }: Preferences): PrivateScreen {
  return privateScreen("calm", [
    text(
      heading(theme, "🔧", "Your settings"),
      `Theme: **${theme}**`,
      ...legend(theme).map(small),
      `Reminders: **${reminders ? "on" : "off"}**`,
      small(
        reminders
          ? "A duel that waits for you pings you once for each move."
          : "A duel that waits for you does not ping you, but its clock still runs.",
      ),
      small("Change them with the `theme` and `reminders` options of `/battleship settings`."),
    ),
  ]);
}
