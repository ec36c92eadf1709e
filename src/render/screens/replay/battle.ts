import { BOTH_SIDES, otherSide, type Side } from "../../../game/sides.ts";
import type { Commander, Style } from "../../../game/terms.ts";
import type { BattleView, PanelView } from "../../../game/views/match.ts";
import { drawnWith } from "../../pictures/names.ts";
import { twoSeas } from "../../pictures/replay.ts";
import { type Sea, seaOf } from "../../sea.ts";
import { say } from "../../text/say.ts";
import { commanderAs } from "../../text/subjects.ts";
import { termsLine } from "../battle/terms.ts";
import { verdict } from "../battle/verdict.ts";
import { withShortName } from "../common/fit.ts";
import { small } from "../common/phrases.ts";
import { latestOf } from "../common/waters.ts";
import { newsOf, type Retelling } from "./screen.ts";

/** In px. */
const NAME_ROOM = 140;

function homeWaters(battle: BattleView, side: Side): Sea {
  const enemy = otherSide(side);
  return seaOf(battle.charts[enemy], {
    ships: battle.ending?.fleets?.[side],
    latest: latestOf(battle, enemy),
  });
}

const rulesTitle = (style: Style, { rules }: BattleView): string =>
  say(style, "rules.title", { rules: rules.id, size: rules.size });

export const battleRetelling: Retelling<PanelView> = {
  title(style, { commanders, battle, side }) {
    const rival = withShortName(commanders[otherSide(side)]!, NAME_ROOM);
    return {
      title: say(style, "prompt.against", commanderAs("opponent", rival)),
      terms: rulesTitle(style, battle),
    };
  },

  story(style, views, { battle: last }) {
    const { commanders, ending, rules, charts } = last;
    if (ending?.winner === undefined) return undefined;
    const { winner } = ending;
    const nameOf = (commander: Commander): string =>
      say(style, "commander.name", commanderAs("commander", commander));
    const names = commanders.map((commander) => drawnWith(commander, nameOf));
    return {
      opening: { title: say(style, "replay.title"), subtitle: rulesTitle(style, last) },
      closing: {
        mood: "victory",
        title: drawnWith(commanders[winner], (it) => say(style, "ending.wins", commanderAs("winner", it))),
        subtitle: say(style, "replay.won-by", {
          how: ending.reason === "sunk" || ending.reason === "resigned" ? ending.reason : "time",
          count: charts[winner].shots.length,
        }),
      },
      steps: views.map(({ battle }, at) => ({
        ...newsOf(style, views[at - 1]?.battle.charts, battle.charts),
        tiles: () =>
          twoSeas(
            BOTH_SIDES.map((side) => ({
              sea: homeWaters(battle, side),
              title: names[side]!,
              fleet: rules.ships,
            })),
          ),
      })),
      lines: [...verdict(style, last, ending, undefined).slice(0, 2), small(termsLine(style, last))],
      grids: BOTH_SIDES.map((side) => ({
        title: say(style, "ending.waters", commanderAs("owner", commanders[side])),
        sea: homeWaters(last, side),
        isOwn: true,
      })),
    };
  },
};
