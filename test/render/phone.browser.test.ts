import { expect, test } from "vitest";
import { cellsFiredBy, shipsOfSeat } from "../../src/game/match/seas.ts";
import { newChallenge } from "../../src/game/modes/duel.ts";
import { seededRandom } from "../../src/game/random.ts";
import { type Match, withParticipant } from "../../src/game/match/match.ts";
import { type Commander, HELP_PAGES, type Style, THEMES } from "../../src/game/terms.ts";
import { DAY, MINUTE } from "../../src/game/time.ts";
import type { PlayerView } from "../../src/game/views/match.ts";
import { unmarked } from "../../src/render/names.ts";
import { type Focus, panel } from "../../src/render/screens/game.ts";
import { help } from "../../src/render/screens/settings/help.ts";
import { LANGUAGES, say } from "../../src/render/text/say.ts";
import { accepted, ADA, at, BEN, begin, take, tick, turnOf } from "../game/match/playing.ts";
import { describeInChromium } from "../playground/browser-suite.ts";
import { PHONE } from "../support/browser.ts";
import type { Layout } from "../support/layout.ts";
import { drawScreen } from "./drawing.ts";
import { cellsFor, duelStates, huntViews, panelAt, seating, WAYS } from "./turns.ts";

const LONG_NAMES = ["W".repeat(32), "Bartholomew Featherstonehaugh Jr", "🦑".repeat(32), "Щ".repeat(32)];
const person = (index: number): Commander => ({
  kind: "person",
  id: String(index),
  name: LONG_NAMES[index % LONG_NAMES.length]!,
});

/** How much a state has to tell: sinkings most, then hits. */
function eventfulness(match: Match) {
  const shots = panelAt(match, 0).battle.latest.flatMap((volley) => volley.shots);
  return shots.reduce((sum, { result }) => sum + { miss: 1, hit: 2, sunk: 6 }[result], 0);
}

type Case = [name: string, view: PlayerView, focus?: Focus];

/** For each way to play, its most eventful turn, as each of the players who have most to read. */
const TURNS = WAYS.flatMap(({ rules, firing }, index): Case[] => {
  const pace = index % 2 === 0 ? "slow" : "blitz";
  const states = [1, 2].flatMap((seed) => duelStates(rules, { firing, pace }, 0.7, seed).slice(0, -1));
  const fullest = states.reduce((best, next) => (eventfulness(next) > eventfulness(best) ? next : best));
  const [mover, waiter] = [turnOf(fullest), 1 - turnOf(fullest)];
  const lined = take(fullest, waiter, { kind: "fire", cells: cellsFor(fullest, waiter, 0, seededRandom(1)) });
  const named = withParticipant(seating(lined, person(index), person(index + 1)), mover, {
    missed: pace === "blitz" ? 2 : 0,
    latestRandom: pace === "blitz" ? cellsFiredBy(lined, mover).slice(-1) : undefined,
  });
  const name = `${rules}, ${firing}`;
  const solo = seating(
    fullest,
    ...[0, 1].map((seat): Commander =>
      seat === mover ? person(index) : { kind: "computer", level: "hard" },
    ),
  );
  const third: Case[] = [
    [`${name}, a column`, panelAt(named, mover), { column: 0 }],
    [`${name}, More`, panelAt(named, mover), { isMoreOpen: true }],
    [`${name}, solo`, panelAt(solo, mover)],
  ];
  return [
    [`${name}, on turn`, panelAt(named, mover)],
    [`${name}, lined up`, panelAt(named, waiter, 3 * DAY)],
    third[index % 3]!,
  ];
});

const MOVED = panelAt(seating(tick(accepted("classic", { pace: "blitz" }), MINUTE), person(0), person(1)), 0);
TURNS.push(["a ship was moved clear", { ...MOVED, movedShips: [0] }]);

const SLOW = seating(begin("classic", { pace: "slow" }), person(0), person(1));
const HULLS = shipsOfSeat(SLOW, 0).flatMap(({ cells }) => cells);
const DONE = HULLS.reduce((match, cell) => take(match, 1, { kind: "fire", cells: [cell] }), SLOW);
const WATCHED = HULLS.slice(0, 5).reduce(
  (match, cell) => take(match, 0, { kind: "fire", cells: [cell] }),
  DONE,
);
TURNS.push(["an attack is over", panelAt(WATCHED, 1), { isTyped: true }]);

const HUNT = huntViews(LONG_NAMES[0]!, 0.15);
const HUNTS: Case[] = [
  ["a new hunt", HUNT[0]!],
  ["a hunt", HUNT.at(-2)!],
];

const PLACING = (["classic", "seabattle"] as const).flatMap((rules): Case[] => {
  const view = {
    ...panelAt(seating(accepted(rules), person(0), person(1)), 0),
    hasLastFleet: true,
    rivalHasSeen: "last" as const,
  };
  const terms = { opponent: BEN, rules, firing: "single", pace: undefined } as const;
  const lobby = seating(newChallenge(ADA, terms, at()), person(0), person(1));
  return [
    [`a challenge at ${rules}`, { ...panelAt(lobby, 0), hasLastFleet: true }],
    [`placing ${rules}`, view],
    [`editing ${rules}`, view, { ship: 0 }],
  ];
});

const ENDED = seating(duelStates("armada", {}, 0.7, 1).at(-1)!, person(1), person(0));

/** What must show of the sea that is fired at: its grid, its picture, or all that follows `heading`. */
function sea({ theme }: Style, layout: Layout, heading: RegExp) {
  return layout.offScreen(theme === "words" ? { texts: [heading] } : { board: -1 });
}

const clippedLabels = ({ controls }: Layout) =>
  controls.filter(({ clipped }) => clipped).map(({ label }) => label);
const tooTall = ({ height }: Layout) => (height > PHONE.height ? [`it is ${height} px tall`] : []);
const exactly = (...lines: string[]) =>
  new RegExp(lines.map((line) => unmarked(line).replaceAll(/[.()]/g, "\\$&")).join("|"));

const STYLES = LANGUAGES.flatMap(({ locales: [locale] }) =>
  THEMES.map((theme): Style => ({ locale, theme })),
);

describeInChromium("On a phone", (_, phone) => {
  // The news, the score, whose turn it is and the buttons all come after the sea, so they show if it does.
  test.each(STYLES)(
    "a turn, placing, an ending and help each fit in 600 px: $locale, $theme",
    async (style) => {
      const problems: string[] = [];
      async function check(
        name: string,
        screen: ReturnType<typeof panel>,
        faults: (layout: Layout) => string[],
      ) {
        const layout = await drawScreen(await phone(), screen, { locale: style.locale });
        const found = [...faults(layout), ...layout.wrappedRows, ...clippedLabels(layout)];
        problems.push(...found.map((fault) => `${name}: ${fault}`));
      }

      const tried = exactly(say(style, "words.tried"), say(style, "words.untried"));
      for (const [name, view, focus] of [...TURNS, ...HUNTS])
        await check(name, panel(style, view, focus), (layout) => [
          ...sea(style, layout, tried),
          ...(style.theme === "picture" ? tooTall(layout) : []),
        ]);
      for (const [name, view, focus] of PLACING)
        await check(name, panel(style, view, focus), (layout) =>
          layout.offScreen(style.theme === "words" ? {} : { board: -1 }),
        );
      for (const seat of [0, 1]) {
        const ending = panel(style, panelAt(ENDED, seat));
        const result = /### (.*?)\\n/.exec(JSON.stringify(ending.container).replaceAll("\\\\", ""))![1]!;
        await check("an ending", ending, (layout) => layout.offScreen({ texts: [result] }));
      }
      for (const page of HELP_PAGES) await check(`help, ${page}`, help(style, page), tooTall);
      expect(problems).toEqual([]);
    },
    60_000,
  );
});
