import { expect, test } from "vitest";
import { columnOf } from "../../src/game/board/grid.ts";
import type { Match } from "../../src/game/match/match.ts";
import { newHunt } from "../../src/game/modes/hunt.ts";
import type { Viewed } from "../../src/game/modes/mode.ts";
import { boardView, viewFor } from "../../src/game/modes/modes.ts";
import { seededRandom } from "../../src/game/random.ts";
import { DEFAULT_SOLO, type Style } from "../../src/game/terms.ts";
import { DAY } from "../../src/game/time.ts";
import type { PanelView, PlayerView } from "../../src/game/views/match.ts";
import { parseId } from "../../src/render/ids.ts";
import type { Screen } from "../../src/render/parts.ts";
import { board, confirmReplace, confirmResign, type Focus, panel } from "../../src/render/screens/game.ts";
import { help } from "../../src/render/screens/settings/help.ts";
import { confirmForget } from "../../src/render/screens/common/prompts.ts";
import { LANGUAGES } from "../../src/render/text/say.ts";
import { FLEETS } from "../game/fixtures.ts";
import { begun, gathered, partyOfSix, rounds, sweep } from "../game/match/partying.ts";
import { accepted, ADA, at, challenged, take, turnOf } from "../game/match/playing.ts";
import { describeInChromium } from "../playground/browser-suite.ts";
import type { Phone } from "../support/phone.ts";
import { drawScreen } from "./drawing.ts";
import { puzzleScreens } from "./puzzles.ts";
import { cellsFor, duelStates, huntViews, panelAt, seating } from "./turns.ts";

type AnyScreen = Screen<"private" | "public">;

/** What a second tap must not press: it ends or starts a game, posts in the channel, or fixes or replaces a layout. */
const FINAL =
  "surrender forget replace cancel claim hint ready salvo lastFleet rematch nextGame shareDaily shareReplay partyStart partyLeave partyComputer".split(
    " ",
  );

/** Each button's action and its place, measured from the message's end, which is where Discord keeps the view. */
async function buttonsOn(phone: Phone, screen: AnyScreen) {
  await drawScreen(phone, screen);
  const ids = Array.from(JSON.stringify(screen.container).matchAll(/"custom_id":"(.*?)"/g), ([, id]) => id!);
  const boxes = await phone.page.$$eval("article .button, article select", (controls) => {
    const end = document.querySelector("article")!.getBoundingClientRect().bottom;
    return controls
      .map((it) => it.getBoundingClientRect())
      .map(({ left, right, top, bottom }) => ({ left, right, top: top - end, bottom: bottom - end }));
  });
  expect(boxes).toHaveLength(ids.length);
  return boxes.map((box, index) => ({ ...box, action: parseId(ids[index]!)!.action as string }));
}

type Tap = [action: string, before: AnyScreen, after: AnyScreen];

/** Each of these taps on each of these screens may bring each of those. */
const leads = (actions: string, before: AnyScreen[], after: AnyScreen[]) =>
  actions
    .split(" ")
    .flatMap((action) => before.flatMap((one) => after.map((other): Tap => [action, one, other])));

function taps(style: Style): Tap[] {
  const show = (view: PlayerView, focus?: Focus) => panel(style, view, focus);
  const offering = (view: PanelView) => ({ ...view, hasLastFleet: true });
  const asSolo = (match: Match) => ({
    ...seating(match, { kind: "person", ...ADA }, { kind: "computer", level: "easy" }),
    terms: { mode: "solo", rules: "quick", firing: "single" } as const,
  });
  const seenBy0 = (match: Match, more: Partial<Viewed> = {}) =>
    viewFor({ id: "z", match, results: [{ totals: { played: 1, won: 1 } }], ...more }, 0, at());

  const states = duelStates("quick", {}, 1, 1);
  const [turn, won] = [states[4]!, states.at(-1)!];
  const firing = panelAt(turn, 0);
  const linedUp = panelAt(take(turn, 1, { kind: "fire", cells: cellsFor(turn, 1, 0, seededRandom(1)) }), 1);
  const overdue = panelAt(turn, 1, DAY);
  const [placing, open] = [
    offering(panelAt(accepted("quick"), 0)),
    offering(panelAt(challenged("quick"), 0)),
  ];
  const soloPlacing = offering(panelAt(asSolo(accepted("quick")), 0));
  const placings = [placing, open, soloPlacing].map((view) => show(view));
  const readied = take(accepted("quick"), 0, { kind: "ready" });
  const editor = show(placing, { ship: 0 });

  const salvo = duelStates("classic", { firing: "salvo" }, 0.5, 1)[4]!;
  const seat = turnOf(salvo);
  const chosen = cellsFor(salvo, seat, 0, seededRandom(1));
  expect(chosen.length).toBeGreaterThan(1);
  const [nearly, full] = [chosen.slice(0, -1), chosen].map((cells) =>
    panelAt(
      cells.reduce((match, cell) => take(match, seat, { kind: "choose", cell }), salvo),
      seat,
    ),
  );
  const fullColumn = show(full!, { column: columnOf(chosen[0]!) });

  const hunts = huntViews("Ada", 1);
  const party = partyOfSix(["Ada", "Ben", "Cleo", "Dev", "Eve", "Finn"]);
  const [lobby, trio] = [gathered(3), rounds(begun(3), ...sweep("ABCDEFGHI", 2, 3, 10))];
  const lobbies = [0, 1].map((each) => panelAt(lobby, each));
  const tournament = { id: "t", scores: [{ gained: 2, points: 2, rank: 1 }, null] };
  const wins = [
    seenBy0(won),
    seenBy0(asSolo(won)),
    seenBy0(won, { tournament }),
    hunts.at(-1)!,
    huntViews("Ada", 1, { day: 0 }).at(-1)!,
    seenBy0(trio),
  ];
  expect(wins.map(({ ending }) => ending?.reason)).toEqual(wins.map(() => "sunk"));
  const endings = wins.map((view) => show(view));
  const salvoEndings = wins.flatMap((view) =>
    view.kind === "battle" ? [show({ ...view, battle: { ...view.battle, firing: "salvo" } })] : [],
  );
  const [resigned, tooEarly, huntGivenUp] = [turn, states[0]!, newHunt(ADA, "easy", FLEETS.seabattle, 0)].map(
    (match) => show(seenBy0(take(match, 0, { kind: "resign" }))),
  );
  const slowed = take(turn, 1, { kind: "play-on" }, DAY);
  const claimed = take(turn, 1, { kind: "claim" }, DAY);

  const inPlay = [firing, hunts[3]!, seenBy0(party.eventful)];
  const turns = inPlay.map((view) => show(view));
  const columns = inPlay.map((view) => show(view, { column: 0 }));
  const menus = inPlay.map((view) => show(view, { isMoreOpen: true }));
  const questions = [...inPlay, placing].map((view) => confirmResign(style, view));
  const replace = confirmReplace(style, firing, DEFAULT_SOLO);
  const boardAt = (match: Match, now = 0) => board(style, boardView({ id: "z", match }, at(now)));

  const { rules, sizes, flawless, won: solved, lost, ...puzzle } = puzzleScreens(style, 8);
  // With two rows of buttons, and with one.
  const grids = [puzzle["turn-start"], puzzle["turn-last"]];
  const rows = [puzzle["turn-row-tall"], puzzle["turn-row"]];

  return [
    ...leads("start", [rules, sizes], [...grids, replace]),
    ...leads("back", [...rows, puzzle.more], grids),
    ...leads("theme look", [puzzle.more], grids),
    ...leads("look", [questions[1]!], grids),
    ...leads("hint", grids, [puzzle["turn-full-line"]]),
    ...leads("fire", rows, [...grids, flawless, solved, lost]),
    ...leads("surrender", [questions[1]!], [flawless, lost]),
    ...leads("practice", [solved], [sizes]),
    ...leads("lesson", [solved], [puzzle.lesson]),
    ...leads("start", [help(style)], [replace, placings[2]!, turns[1]!]),
    ...leads("accept", [boardAt(challenged("quick"))], [placings[0]!]),
    ...leads(
      "fleet",
      [boardAt(accepted("quick")), boardAt(turn)],
      [placings[0]!, show(overdue), show(full!)],
    ),
    ...leads("shuffle lastFleet look", [placings[0]!], [placings[0]!]),
    ...leads("edit", placings, [editor]),
    ...leads("nudge ship move", [editor], [editor]),
    ...leads("look", [editor, questions[3]!, confirmResign(style, open), replace], placings),
    ...leads("ready", [placings[0]!, editor], [show(panelAt(readied, 0)), show(panelAt(states[0]!, 0))]),
    ...leads("aim", turns, columns),
    ...leads("more", turns, menus),
    ...leads("back", [...columns, ...menus], turns),
    ...leads("theme look", menus, [...turns, show(overdue)]),
    ...leads("fire", [...turns.slice(0, 2), ...columns], [...endings, show(linedUp)]),
    ...leads("cancelShot", [show(linedUp)], [show(panelAt(turn, 1))]),
    ...leads("choose", [show(nearly!), show(nearly!, { column: 9 })], [show(full!)]),
    ...leads("back", [fullColumn], [show(full!)]),
    ...leads("unchoose", [show(full!), fullColumn], [show(nearly!)]),
    ...leads("salvo", [show(full!)], salvoEndings),
    ...leads("resign", [...menus, ...placings], [...questions, confirmResign(style, open)]),
    ...leads("look", questions, [...turns, show(overdue), show(full!)]),
    ...leads("surrender", questions, [resigned!, tooEarly!, huntGivenUp!, endings[5]!]),
    ...leads(
      "cancel",
      [confirmResign(style, open)],
      [show(seenBy0(take(challenged("quick"), 0, { kind: "cancel" })))],
    ),
    ...leads("replace", [replace], [placings[2]!, turns[1]!]),
    ...leads("playOn", [show(overdue)], [show(panelAt(slowed, 1, DAY))]),
    ...leads("playOn", [boardAt(turn, DAY)], [boardAt(slowed, DAY), show(panelAt(slowed, 1, DAY))]),
    ...leads("claim", [show(overdue)], [show(panelAt(claimed, 1))]),
    ...leads("claim", [boardAt(turn, DAY)], [boardAt(claimed), show(panelAt(claimed, 1))]),
    ...leads("rematch", [endings[0]!, resigned!, tooEarly!, boardAt(won)], placings.slice(0, 2)),
    ...leads("rematch", [endings[1]!, endings[3]!], [replace, placings[2]!, turns[1]!]),
    ...leads(
      "rematch",
      [endings[5]!],
      lobbies.map((view) => show(view)),
    ),
    ...leads("nextGame", [endings[2]!], [placings[0]!]),
    ...leads("partyJoin", [boardAt(lobby)], [show(lobbies[1]!)]),
    ...leads("partyComputer", [show(lobbies[0]!)], [show(panelAt(gathered(4), 0))]),
    ...leads("partyStart", [show(lobbies[0]!), boardAt(lobby)], [show(seenBy0(party.start))]),
    ...lobbies.flatMap((view) => leads("look", [confirmResign(style, view)], [show(view)])),
    // A typed command has no button, but its answer pushes up a message that may have had one in its last row.
    ...leads("review", [endings[0]!], [confirmForget(style)]),
  ];
}

/** These lead to no screen of a game: a notice, a page of help, a list, a post, or the ending of a lobby. */
const LEAD_ELSEWHERE = [
  "decline",
  "forget",
  "help",
  "inbox",
  "keep",
  "leaderboard",
  "menu",
  "party",
  "partyLeave",
  "shareDaily",
  "shareReplay",
];

describeInChromium("A double tap", (_, phone) => {
  test.each(LANGUAGES)(
    "falls on nothing that cannot be undone, in $name",
    async ({ locales: [locale] }) => {
      const all = taps({ locale, theme: "text" });
      const measured = new Map<AnyScreen, Awaited<ReturnType<typeof buttonsOn>>>();
      for (const screen of new Set(all.flatMap(([, ...screens]) => screens)))
        measured.set(screen, await buttonsOn(await phone(), screen));

      const slips = new Set<string>();
      for (const [index, [action, before, after]] of all.entries()) {
        const pressed = measured.get(before)!.filter((it) => it.action === action);
        expect(pressed.length, `tap ${index} presses ${action}`).toBeGreaterThan(0);
        // A button that stays where it was only does again what was asked.
        const final = measured.get(after)!.filter((it) => FINAL.includes(it.action) && it.action !== action);
        for (const a of pressed)
          for (const b of final)
            if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
              slips.add(`${action} at ${-a.top}, then ${b.action} at ${-b.bottom} to ${-b.top}`);
      }
      expect([...slips]).toEqual([]);

      const drawn = new Set([...measured.values()].flat().map(({ action }) => action));
      const untried = [...drawn].filter((action) => !all.some(([tried]) => tried === action));
      expect(untried.toSorted()).toEqual(LEAD_ELSEWHERE);
    },
    60_000,
  );
});
