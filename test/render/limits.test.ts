import fc from "fast-check";
import { expect, test } from "vitest";
import { editBody, newBody } from "../../src/discord/rest/bodies.ts";
import { RULESET_IDS } from "../../src/game/board/rules.ts";
import { BOTH_SIDES } from "../../src/game/sides.ts";
import { CATEGORIES, DEFAULT_STYLE, HELP_PAGES, type Style, THEMES } from "../../src/game/terms.ts";
import { checkMessage } from "../../src/playground/simulator/message-check.ts";
import { invitation } from "../../src/render/screens/battle/board.ts";
import { board, confirmReplace, confirmResign, panel } from "../../src/render/screens/game.ts";
import { postScreen } from "../../src/render/screens/messages.ts";
import { help } from "../../src/render/screens/settings/help.ts";
import { dailyShare } from "../../src/render/screens/hunt/hunt.ts";
import { parseId } from "../../src/render/ids.ts";
import { computerMenu, duelMenu } from "../../src/render/screens/home/menus.ts";
import { pointsCard } from "../../src/render/screens/standings/seasons.ts";
import { leaderboardCard, sharedTable } from "../../src/render/screens/standings/leaderboard.ts";
import type { Screen } from "../../src/render/parts.ts";
import { settingsCard } from "../../src/render/screens/settings/settings.ts";
import { LANGUAGES } from "../../src/render/text/say.ts";
import { reviewCard } from "../../src/render/screens/review/review.ts";
import { confirmReset, moderationCard } from "../../src/render/screens/standings/moderation.ts";
import { recapCard } from "../../src/render/screens/standings/recap.ts";
import { sharedStatsCard, statsCard } from "../../src/render/screens/standings/stats.ts";
import { reviewPages } from "./reviews.ts";
import { anyBattle, anyHunt, anyPlayer, LONGEST_NAMES } from "./views.ts";

const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u;
const JUNK = { why: "bad-fleet", fault: { why: "unreadable", ship: 0, text: "🦑".repeat(40) } } as const;

const checked = new Set<string>();

function expectWithinLimits(screen: Screen<"private" | "public">, bodyOf = newBody) {
  const json = JSON.stringify(screen.container);
  if (checked.has(json)) return;
  checked.add(json);
  const unknownIds = Array.from(json.matchAll(/"custom_id":"(.*?)"/g), ([, id]) => id!).filter(
    (id) => !parseId(id),
  );
  expect([
    ...checkMessage(bodyOf(screen)),
    ...unknownIds,
    ...(/undefined|NaN|\[object/.exec(json) ?? []),
  ]).toEqual([]);
  if (screen.picture) expectWithinLimits(screen.picture.fallback(), bodyOf);
}

const LOCALES = LANGUAGES.map(({ locales }) => locales[0]);
const anyLocale = fc.noBias(fc.constantFrom(...LOCALES));

function battleScreens(
  style: Style,
  { battle, panels }: ReturnType<typeof anyBattle> extends fc.Arbitrary<infer T> ? T : never,
) {
  const opponent = battle.commanders[0];
  const players = ["1".repeat(19), "2".repeat(19)];
  const url = "https://discord.com/channels/1/2";
  return [
    board(style, battle),
    ...["start", "thread", "new-channel"].map((to) =>
      postScreen(style, { kind: "call", to, id: battle.gameId, playerIds: players }, players),
    ),
    postScreen(style, { kind: "starter", game: battle, threadUrl: url }),
    ...(battle.ending ? [postScreen(style, { kind: "result", game: battle, boardUrl: url }, players)] : []),
    invitation(style, battle),
    postScreen(style, {
      kind: "reminder",
      gameId: battle.gameId,
      playerId: "1".repeat(19),
      opponent,
      task: "fire",
      claimAt: 2e12,
      pace: "slow",
    }),
    ...panels.flatMap((view) => [
      panel(style, view),
      panel(style, view, { column: battle.shotsFired % battle.rules.size }),
      panel(style, view, { ship: battle.shotsFired % view.ships.length }),
      panel(style, view, { isMoreOpen: true }),
      confirmResign(style, view),
      confirmReplace(style, view, { mode: "solo", level: "admiral", rules: "seabattle", firing: "single" }),
    ]),
  ];
}

test.each(RULESET_IDS.flatMap((rules) => THEMES.map((theme) => [rules, theme] as const)))(
  "every screen of a %s battle in %s stays within Discord's limits",
  (rules, theme) => {
    const seen = new Set<string>();
    fc.assert(
      fc.property(anyBattle(rules, anyPlayer), anyLocale, (views, locale) => {
        const style = { theme, locale };
        const { phase, ending } = views.battle;
        seen.add(ending?.reason === "sunk" ? "sunk" : ending ? "over" : phase);
        for (const screen of battleScreens(style, views)) expectWithinLimits(screen);
        expectWithinLimits(board(style, views.battle, ["1".repeat(19)]), editBody);
        for (const view of views.panels) expectWithinLimits(panel(style, view, {}, JUNK));
      }),
      { numRuns: 30, seed: 2 },
    );
    expect([...seen].toSorted()).toEqual(["firing", "lobby", "over", "placing", "sunk"]);
  },
);

test.each(THEMES)("every screen of a hunt in %s stays within Discord's limits", (theme) => {
  fc.assert(
    fc.property(anyHunt(anyPlayer), anyLocale, (view, locale) => {
      const style = { theme, locale };
      expectWithinLimits(panel(style, view, {}, JUNK));
      expectWithinLimits(panel(style, view, { column: 9 }));
      expectWithinLimits(confirmResign(style, view));
      if (view.ending?.daily) expectWithinLimits(dailyShare(style, view, view.ending.daily));
    }),
    { numRuns: 30, seed: 1 },
  );
});

function cards(style: Style, name: string) {
  const player = { id: "1".repeat(19), name };
  const viewer = { id: "2".repeat(19), name };
  const big = 999_999;
  const fewest = Object.fromEntries(RULESET_IDS.map((id) => [id, 100]));
  const form = Array<boolean>(10).fill(true);
  const tally = { played: big, won: 1, shots: big, hits: big, fewest, streak: big, bestStreak: big, form };
  const standing = { rank: big, player, played: big, won: 1, rating: 9999, tier: "ranked" as const };
  const score = { rank: 1, player, won: false, shots: 70, hits: 19 };
  const duel = {
    endedAt: 2e12,
    opponent: { kind: "person", ...player },
    won: false,
    reason: "sunk",
    shots: 100,
    hits: 20,
    change: -999,
  };
  const page = <Row>(row: Row) => ({
    number: big - 1,
    rows: Array<Row>(10).fill(row),
    hasNext: true,
    own: row,
  });
  const tallies = Object.fromEntries(CATEGORIES.map((category) => [category, tally]));
  const stats = {
    player,
    viewer,
    tallies,
    dailyStreak: { current: big, best: big },
    standing,
    trophies: [20_089],
    rivalry: tally,
    skills: RULESET_IDS.map((rules) => ({
      kind: { rules, isSalvo: true },
      skills: Array<number>(10).fill(100),
    })),
  };
  const leader = { rank: 1, player, points: 999 };
  const leaders = page(leader).rows;
  const turnout = { players: big, games: big };
  const url = "https://discord.com/channels/1/2/3";
  const serverPosts = [
    { kind: "champions", season: 20_089, podium: leaders, players: big },
    {
      kind: "recap",
      day: 20_000,
      rows: page(score).rows,
      players: big,
      streak: big,
      week: { turnout, before: turnout, leaders: leaders.slice(0, 3) },
    },
    { kind: "role-failed", roleId: "1", fault: "above-bot", organiserId: "2" },
    {
      kind: "home",
      season: 20_089,
      leaders: leaders.slice(0, 5),
      champions: { season: 20_058, players: [player, viewer] },
      turnout: big,
      challenges: [{ player, url }],
      tournament: { startsAt: 2e12, url },
    },
  ];
  return [
    statsCard(style, stats),
    statsCard(style, { ...stats, tallies: {} }),
    statsCard(style, stats, "solo"),
    sharedStatsCard(style, stats),
    moderationCard(style, { player, standing, isUnranked: true, duels: Array(5).fill(duel) }, "unrank"),
    confirmReset(style, player),
    leaderboardCard(style, { viewer, tab: "duels", page: page(standing), isInServer: true }),
    leaderboardCard(style, { viewer, tab: "daily", page: page(score), day: 20_000, nextAt: 2e12 }),
    recapCard(style, { kind: "recap", day: 20_000, rows: page(score).rows, players: big, streak: big }),
    ...[leaderboardCard, sharedTable].map((card) =>
      card(style, {
        viewer,
        isInServer: true,
        tab: "season",
        page: page(leader),
        season: 20_089,
        endsAt: 2e12,
      }),
    ),
    ...[pointsCard, duelMenu, computerMenu].map((card) => card(style)),
    ...serverPosts.map((view) => postScreen(style, view)),
    ...HELP_PAGES.map((page) => help(style, page)),
    settingsCard(style, { theme: style.theme, reminders: true }),
  ];
}

test.each(THEMES)("the fullest cards in %s stay within Discord's limits", (theme) => {
  // Each theme pairs the languages with the names differently.
  for (let pair = 0; pair < Math.max(LOCALES.length, LONGEST_NAMES.length); pair++) {
    const name = LONGEST_NAMES[(pair + THEMES.indexOf(theme)) % LONGEST_NAMES.length]!;
    cards({ theme, locale: LOCALES[pair % LOCALES.length]! }, name).forEach((screen) =>
      expectWithinLimits(screen),
    );
  }
});

test.each(THEMES)("every kind of page of a review in %s stays within Discord's limits", async (theme) => {
  for (const [, view] of await reviewPages()) {
    const screen = reviewCard({ ...DEFAULT_STYLE, theme }, view);
    expectWithinLimits(screen);
    const isPlain = theme === "text" || theme === "words";
    expect(isPlain && EMOJI.test(JSON.stringify(screen))).toBe(false);
    expect(screen.picture !== undefined).toBe(!isPlain && view.page.kind === "shot");
  }
});

test.each(["text", "words"] as const)(
  "the %s theme has no emoji or picture of its own on any screen",
  (theme) => {
    const style: Style = { ...DEFAULT_STYLE, theme };
    const ada = fc.constant({ id: "1".repeat(19), name: "Ada" });
    const expectPlain = (screen: Screen<"private" | "public">) => {
      expect(JSON.stringify(screen)).not.toMatch(EMOJI);
      expect(screen).not.toHaveProperty("picture");
    };
    const battles = fc.constantFrom(...RULESET_IDS).chain((rules) => anyBattle(rules, ada));

    fc.assert(
      fc.property(battles, (views) => battleScreens(style, views).forEach(expectPlain)),
      { numRuns: 30, seed: 1 },
    );
    fc.assert(
      fc.property(anyHunt(ada), (view) => expectPlain(panel(style, view, {}, { why: "stale" }))),
      { numRuns: 30, seed: 1 },
    );
    cards(style, "Ada").forEach(expectPlain);
  },
);

test("a ruleset that scores shows the score on the board and on both panels, from the accepted challenge on", () => {
  const style = DEFAULT_STYLE;
  fc.assert(
    fc.property(anyBattle("armada", anyPlayer), ({ battle, panels }) => {
      const { phase, charts } = battle;
      fc.pre(phase !== "lobby");
      const score = `**${BOTH_SIDES.map((seat) => charts[seat].sunk.length).join(" – ")}**`;
      for (const view of panels.filter(() => phase === "firing" && !battle.ending)) {
        const own = `Score **${charts[view.side].sunk.length} – ${charts[1 - view.side]!.sunk.length}**`;
        expect(JSON.stringify(panel(style, view))).toContain(own);
      }
      const screens = [
        board(style, battle),
        ...panels
          .filter(() => phase !== "firing" || battle.ending)
          .flatMap((view) => [panel(style, view), panel(style, view, { ship: 0 })]),
      ];
      for (const screen of screens) expect(JSON.stringify(screen)).toContain(score);
    }),
    { numRuns: 30, seed: 1 },
  );
});
