import { bold } from "@discordjs/builders";
import type { PartyPanelView } from "../../../game/views/party.ts";
import { unmarked } from "../../names.ts";
import { drawnName } from "../../pictures/names.ts";
import { partySeaTiles } from "../../pictures/replay.ts";
import { list, say } from "../../text/say.ts";
import { heading } from "../common/phrases.ts";
import { partySea } from "../party/sea.ts";
import { asDrawn, nameAt, standings } from "../party/story.ts";
import { newsOf, type Retelling } from "./screen.ts";

export const partyRetelling: Retelling<PartyPanelView> = {
  title: (style, { commanders }) => ({
    title: unmarked(say(style, "games.party", { count: commanders.length })),
  }),

  story(style, views, { party: last }) {
    const { commanders, ending, rounds } = last;
    if (!ending) return undefined;
    const names = commanders.map((commander, seat) =>
      commander.kind === "person" ? drawnName(commander) : unmarked(nameAt(style, last, seat)),
    );
    const size = unmarked(say(style, "games.party", { count: commanders.length }));
    const winners = ending.winners.map((seat) => nameAt(style, last, seat));
    const [winner, ...tied] = ending.winners;
    const verdict = heading(
      style,
      "🏆",
      say(style, "party.wins", { names: list(style, winners), count: winners.length }),
    );
    return {
      opening: { title: say(style, "replay.title"), subtitle: size },
      closing: {
        mood: "victory",
        title:
          winner === undefined || tied.length > 0
            ? say(style, "party.podium-title", { count: ending.winners.length })
            : [names[winner]!].flat().map((name) => say(style, "party.wins", { names: name, count: 1 })),
        subtitle: say(style, "party.rounds", { count: rounds }),
      },
      steps: views.map(({ party }, at) => ({
        ...newsOf(style, views[at - 1] && [views[at - 1]!.party.chart], [party.chart]),
        tiles: () =>
          partySeaTiles(
            partySea(party),
            party.scores.map(({ seat, points, cellsAfloat }) => ({
              seat,
              points,
              name: names[seat]!,
              isAfloat: cellsAfloat > 0,
            })),
          ),
      })),
      lines: [verdict, ...standings(asDrawn(style, false), last)],
      altLines: [verdict, ...standings({ ...style, theme: "words" }, last)],
      grids: [{ title: bold(size), sea: partySea(last) }],
    };
  },
};
