import { expect, test } from "vitest";
import { RULESET_IDS } from "../../src/game/rules.ts";
import { SECTIONS, type Standing, type StatsView } from "../../src/game/standings.ts";
import { CATEGORIES, DEFAULT_STYLE as style } from "../../src/game/terms.ts";
import { leaderboardCard } from "../../src/render/screens/leaderboard.ts";
import { confirmReset, moderationCard } from "../../src/render/screens/moderation.ts";
import { recapCard } from "../../src/render/screens/recap.ts";
import { statsCard } from "../../src/render/screens/stats.ts";
import { describeInChromium } from "../playground/browser-suite.ts";
import { drawScreen } from "./drawing.ts";

const players = "Ada Benedict Cleo Dev Eve Finn Gia Hal Ivy Jon"
  .split(" ")
  .map((name, id) => ({ id: String(id), name }));
const [ada, ben] = [players[0]!, players[1]!];
const standings = players.map((player, index): Standing => ({
  player,
  rank: index < 7 ? index + 1 : undefined,
  tier: index < 7 ? "ranked" : "provisional",
  rating: 1840 - 83 * index,
  played: 40 - 4 * index,
  won: 30 - 3 * index,
}));
const scores = players.map((player, index) => ({
  player,
  rank: index + 1,
  won: index < 8,
  shots: 48 + index,
  hits: 26 - index,
}));
const page = <Row>(rows: Row[]) => ({ number: 0, rows, hasNext: true, own: rows[1] });

const tally = {
  played: 124,
  won: 71,
  shots: 4100,
  hits: 1500,
  streak: 3,
  bestStreak: 9,
  fewest: Object.fromEntries(RULESET_IDS.map((id) => [id, 27])),
  form: Array.from({ length: 10 }, (_, index) => index % 3 > 0),
};
const record: StatsView = {
  player: ada,
  viewer: ben,
  tallies: Object.fromEntries(CATEGORIES.map((category) => [category, tally])),
  dailyStreak: { current: 4, best: 12 },
  standing: standings[0],
  rivalry: tally,
  skills: [61, 55, 70, 68, 72, 66, 80, 75, 83, 79],
};
const duels = players.slice(1, 6).map((player, index) => ({
  opponent: { kind: "person" as const, ...player },
  endedAt: 1.9e12 - index * 1e6,
  won: index !== 2,
  change: index === 2 ? -31 : 24,
  reason: index % 2 ? ("sunk" as const) : ("resigned" as const),
  shots: 31,
  hits: 12,
}));

const SCREENS = {
  ...Object.fromEntries(SECTIONS.map((section) => [`stats-${section}`, statsCard(style, record, section)])),
  duels: leaderboardCard(style, { viewer: ben, tab: "duels", page: page(standings), rated: true }),
  today: leaderboardCard(style, {
    viewer: ben,
    tab: "daily",
    page: page(scores),
    day: 21_929,
    nextAt: 1.9e12,
  }),
  recap: recapCard(style, { kind: "recap", day: 21_929, rows: scores, players: 23, streak: 12 }),
  moderate: moderationCard(style, { player: ada, standing: standings[0], isUnranked: false, duels }, "look"),
  reset: confirmReset(style, ada),
};

describeInChromium("a full card", (_, phone) => {
  test.each(Object.entries(SCREENS))("%s fits a phone", async (_, screen) => {
    const layout = await drawScreen(await phone(), screen);
    expect(layout.offScreen({ texts: [/record|Leaderboard|hunt|Moderate|Reset/] })).toEqual([]);
  });
});
