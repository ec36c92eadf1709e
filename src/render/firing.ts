import { otherSeat } from "../game/seats.ts";
import type { PanelView } from "../game/views.ts";
import { type Aiming, aimingControls, aimingPrompt } from "./aiming.ts";
import { announceShots, scoreLine, SHOT_ICONS, shotInBrief } from "./announcements.ts";
import { claimButton, clockLine } from "./clocks.ts";
import { nameOf } from "./names.ts";
import { type Part, type PrivateScreen, privateScreen, text } from "./parts.ts";
import { counted, fleetList, small, withIcon } from "./phrases.ts";
import { drawWaters } from "./waters.ts";

export function firingPanel(
  view: PanelView,
  column: number | undefined,
  notice: Part | undefined,
): PrivateScreen {
  const { battle, seat, theme, ships } = view;
  const enemy = otherSeat(seat);
  const chart = battle.charts[seat];
  const damage = battle.charts[enemy];
  const canFire = battle.turn === seat;
  const aiming: Aiming = {
    game: battle.gameId,
    turn: battle.shotsFired,
    chart,
    canFire,
    column: canFire ? column : undefined,
  };

  const { accent, headline, details } = announceShots(battle, seat, theme);
  const turn = canFire
    ? `**Your turn, ${nameOf(battle.commanders[seat])}.** ${aimingPrompt(aiming)}`
    : `**Waiting for ${nameOf(battle.commanders[enemy])}** to fire.`;
  // On a small phone the headline is off the screen, so the player's last shot is told again by the buttons.
  const last = chart.shots.at(-1);

  return privateScreen(accent, [
    text(`### ${headline}`, ...details),
    text(scoreLine(battle)),
    text(
      `**Your waters** · ${counted(damage.afloat.length, "ship")} afloat`,
      drawWaters(theme, damage, { ships }),
    ),
    text(
      `**Enemy waters**${last ? ` · ${withIcon(theme, SHOT_ICONS[last.result], shotInBrief(last))}` : ""}`,
      drawWaters(theme, chart, { aimedColumn: aiming.column }),
    ),
    text(turn, small(`Afloat: ${fleetList(chart.afloat)}`), small(clockLine(battle, seat))),
    notice,
    ...aimingControls(aiming, claimButton(battle, seat)),
  ]);
}
