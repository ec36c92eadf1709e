import { cellName } from "../../../game/board/grid.ts";
import { otherSide } from "../../../game/sides.ts";
import type { Style } from "../../../game/terms.ts";
import { MAX_MISSED } from "../../../game/time.ts";
import type { PanelView } from "../../../game/views/match.ts";
import type { PrivateScreen } from "../../parts.ts";
import { seaOf } from "../../sea.ts";
import { list, say } from "../../text/say.ts";
import { commanderAs } from "../../text/subjects.ts";
import { type Aiming, aimingPrompt } from "../battle/aiming.ts";
import { aheadLine, withAttackNews } from "../battle/attack.ts";
import { claimButtons, turnClockLine } from "./clocks.ts";
import { withShortNames } from "./fit.ts";
import type { Focus } from "./focus.ts";
import { battleNews } from "../battle/news.ts";
import { dotted } from "./phrases.ts";
import { afloatLine, playingPanel, type TurnParts } from "../battle/playing.ts";
import { linkTo } from "../battle/terms.ts";
import { tournamentOverLine } from "../tournament/ending.ts";
import { latestOf } from "./waters.ts";

/** In px. The board has the names in full. */
const NAME_WIDTH = 85;

export function firingPanel(
  style: Style,
  view: PanelView,
  focus: Focus,
  refusal: string | undefined,
): PrivateScreen {
  const { side, ships, aim, attack, missed, movedShips } = view;
  const battle = withShortNames(view.battle, NAME_WIDTH);
  const enemy = otherSide(side);
  const [chart, damage] = [battle.charts[side], battle.charts[enemy]];
  const isAhead = battle.turn !== side && !attack;
  const salvo = battle.firing === "salvo" ? aim : undefined;
  const { column } = focus;
  const aiming: Aiming = {
    game: battle.gameId,
    turn: battle.shotsFired,
    chart,
    column,
    isAhead,
    isLinedUp: aim.isSent,
    salvo,
  };

  const opponent = commanderAs("opponent", battle.commanders[enemy]);
  // Where a player may have several duels, the panel says which this is.
  const namesOpponent = battle.pace === "slow" || (focus.isTyped && battle.pace);
  const whoseTurn = isAhead
    ? say(style, "firing.waiting", opponent)
    : namesOpponent
      ? say(style, "firing.your-turn-against", opponent)
      : say(style, "firing.your-turn", commanderAs("player", battle.commanders[side]));
  const prompt =
    aim.isSent && column === undefined
      ? say(style, "firing.lined-up", {
          cells: list(style, aim.cells.map(cellName)),
          count: aim.cells.length,
        })
      : aimingPrompt(style, aiming);
  const score = { own: chart.sunk.length, enemy: damage.sunk.length };

  const turn: TurnParts = {
    own: {
      title: dotted(say(style, "waters.own"), say(style, "waters.afloat", { afloat: damage.afloat.length })),
      sea: seaOf(damage, { ships, latest: latestOf(battle, enemy) }),
      isOwn: true,
    },
    target: {
      title: say(style, "waters.enemy"),
      sea: seaOf(chart, { column, chosen: aim.cells, latest: latestOf(battle, side) }),
    },
    news: battleNews(style, battle, side),
    status: [whoseTurn, prompt],
    footnotes: [
      dotted(
        battle.rules.oneHitSinks && say(style, "firing.score", score),
        afloatLine(style, chart),
        linkTo(style, view),
      ),
      attack && battle.turn !== side ? aheadLine(style, battle, side) : turnClockLine(style, battle, side),
      tournamentOverLine(style, battle, side),
      movedShips &&
        chart.shots.length === 0 &&
        say(style, "firing.moved", {
          count: movedShips.length,
          cell: cellName(ships[movedShips[0]!]!.cells[0]!),
        }),
      missed > 0 && say(style, "firing.ran-out", { left: MAX_MISSED - missed }),
    ],
    aiming,
    offers: claimButtons(style, battle, side),
  };
  return playingPanel(
    style,
    attack ? withAttackNews(style, turn, { ...view, battle }, attack, focus) : turn,
    focus.isMoreOpen ?? false,
    refusal,
  );
}
