import { bold } from "@discordjs/builders";
import type { HuntView } from "../../../game/views/match.ts";
import { playerName } from "../../names.ts";
import { drawnName } from "../../pictures/names.ts";
import { huntSea } from "../../pictures/replay.ts";
import { type Sea, seaOf } from "../../sea.ts";
import { say } from "../../text/say.ts";
import { heading } from "../common/phrases.ts";
import { huntScore, huntTitle } from "../hunt/hunt.ts";
import { newsOf, type Retelling } from "./screen.ts";

const seaAt = ({ chart, ending }: HuntView): Sea => seaOf(chart, { ships: ending?.fleet });

export const huntRetelling: Retelling<HuntView> = {
  title: (style, view) => ({ title: huntTitle(style, view) }),

  story(style, views, last) {
    const { player, chart } = last;
    const isWon = chart.afloat.length === 0;
    return {
      opening: { title: drawnName(player), subtitle: huntTitle(style, last) },
      closing: {
        mood: isWon ? "victory" : "defeat",
        title: say(style, isWon ? "picture.victory" : "picture.defeat"),
        subtitle: drawnName(player),
      },
      steps: views.map((view, at) => ({
        ...newsOf(style, views[at - 1] && [views[at - 1]!.chart], [view.chart]),
        tiles() {
          const count = view.chart.shots.length;
          const title = say(style, "card.missiles", { count });
          return huntSea({ sea: seaAt(view), title, fleet: chart.rules.ships }, count);
        },
      })),
      lines: [
        heading(style, "🚀", say(style, "hunt.shared-title", { name: playerName(player) })),
        huntScore(style, last),
      ],
      grids: [{ title: bold(huntTitle(style, last)), sea: seaAt(last), isOwn: true }],
    };
  },
};
