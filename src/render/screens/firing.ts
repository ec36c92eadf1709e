import { otherSide } from "../../game/sides.ts";
import type { Style } from "../../game/terms.ts";
import type { PanelView } from "../../game/views.ts";
import { paint } from "../grids/paint.ts";
import { type Part, type PrivateScreen, privateScreen, text } from "../parts.ts";
import { seaOf } from "../sea.ts";
import { say } from "../text/say.ts";
import { commanderAs } from "../text/subjects.ts";
import { type Aiming, aimingControls, aimingPrompt } from "./aiming.ts";
import { announceShots, scoreLine, SHOT_ICONS, shotInBrief } from "./announcements.ts";
import { claimButton, clockLine } from "./clocks.ts";
import { dotted, fleetList, large, sentences, small, withIcon } from "./phrases.ts";

export function firingPanel(
  style: Style,
  view: PanelView,
  column: number | undefined,
  notice: Part | undefined,
): PrivateScreen {
  const { battle, side, ships } = view;
  const enemy = otherSide(side);
  const chart = battle.charts[side];
  const damage = battle.charts[enemy];
  const canFire = battle.turn === side;
  const aiming: Aiming = {
    game: battle.gameId,
    turn: battle.shotsFired,
    chart,
    canFire,
    column: canFire ? column : undefined,
  };

  const { accent, headline, details } = announceShots(style, battle, side);
  const turn = canFire
    ? sentences(
        say(style, "firing.your-turn", commanderAs("player", battle.commanders[side])),
        aimingPrompt(style, aiming),
      )
    : say(style, "firing.waiting", commanderAs("opponent", battle.commanders[enemy]));
  // On a small phone the headline is off the screen, so the player's last shot is told again by the buttons.
  const last = chart.shots.at(-1);

  return privateScreen(accent, [
    text(large(headline), ...details),
    text(scoreLine(style, battle)),
    text(
      dotted(say(style, "waters.own"), say(style, "waters.afloat", { afloat: damage.afloat.length })),
      paint(style, seaOf(damage, { ships })),
    ),
    text(
      dotted(
        say(style, "waters.enemy"),
        last && withIcon(style, SHOT_ICONS[last.result], shotInBrief(style, last)),
      ),
      paint(style, seaOf(chart, { column: aiming.column })),
    ),
    text(
      turn,
      small(say(style, "firing.afloat", { fleet: fleetList(style, chart.afloat) })),
      small(clockLine(style, battle, side)),
    ),
    notice,
    ...aimingControls(style, aiming, claimButton(style, battle, side)),
  ]);
}
