import { expect, test } from "vitest";
import { RULESET_IDS } from "../../src/game/board/rules.ts";
import { SECTIONS, type Standing, type StatsView } from "../../src/game/views/standings.ts";
import { CATEGORIES, type Style } from "../../src/game/terms.ts";
import { unmarked } from "../../src/render/names.ts";
import { THREAD_PERMISSIONS } from "../../src/game/views/server.ts";
import { inboxCard } from "../../src/render/screens/standings/inbox.ts";
import { homeCard } from "../../src/render/screens/home/home.ts";
import { computerMenu, duelMenu } from "../../src/render/screens/home/menus.ts";
import { championsCard, pointsCard } from "../../src/render/screens/standings/seasons.ts";
import { leaderboardCard, sharedTable } from "../../src/render/screens/standings/leaderboard.ts";
import { confirmReset, moderationCard } from "../../src/render/screens/standings/moderation.ts";
import { confirmForget } from "../../src/render/screens/common/prompts.ts";
import { recapCard } from "../../src/render/screens/standings/recap.ts";
import { settingsCard } from "../../src/render/screens/settings/settings.ts";
import { setupCard } from "../../src/render/screens/settings/setup.ts";
import { statsCard } from "../../src/render/screens/standings/stats.ts";
import { LANGUAGES } from "../../src/render/text/say.ts";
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
  trophies: [21_915, 22_158],
  rivalry: tally,
  skills: (["seabattle", "hunt", "classic"] as const).map((rules) => ({
    kind: { rules, isSalvo: false },
    skills: [61, 55, 70, 68, 72, 66, 80, 75, 83, 79],
  })),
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

const game = {
  mode: "duel",
  commanders: [{ kind: "person", ...ben }],
  task: "accept",
  deadline: 1.9e12,
  pace: "slow",
  guildId: "1",
  channelId: "2",
  url: "https://discord.com/channels/1/2/3",
} as const;
const watched = { ...game, commanders: [ada, ben].map((player) => ({ kind: "person", ...player })) };
const server = { channel: "2", threads: true, recap: true, timezone: "America/Sao_Paulo", theme: "picture" };

const SEPTEMBER = 22_158;
const leaders = players.map((player, index) => ({
  player: index % 2 ? player : { ...player, name: `${player.name} Featherstonehaugh` },
  rank: index + 1,
  points: 132 - 9 * index,
}));
const seasonTable = {
  viewer: { id: "99", name: "Zoe" },
  isInServer: true,
  tab: "season",
  page: page(leaders),
  season: SEPTEMBER,
  endsAt: 1.9e12,
};
const week = {
  turnout: { players: 14, games: 61 },
  before: { players: 11, games: 48 },
  leaders: leaders.slice(0, 3),
};
const url = "https://discord.com/channels/1/2/3";
const home = {
  kind: "home",
  season: SEPTEMBER,
  leaders: leaders.slice(0, 5),
  champions: { season: SEPTEMBER - 31, players: [ben] },
  turnout: 12,
  challenges: leaders.slice(0, 2).map(({ player }) => ({ player, url })),
  tournament: { startsAt: 1.9e12, url },
};

const cards = (style: Style) => ({
  ...Object.fromEntries(SECTIONS.map((section) => [`stats-${section}`, statsCard(style, record, section)])),
  champion: statsCard(style, { ...record, trophies: [SEPTEMBER] }),
  duels: leaderboardCard(style, { viewer: ben, tab: "duels", page: page(standings), isInServer: true }),
  today: leaderboardCard(style, {
    viewer: ben,
    isInServer: true,
    tab: "daily",
    page: page(scores),
    day: 21_929,
    nextAt: 1.9e12,
  }),
  recap: recapCard(style, { kind: "recap", day: 21_929, rows: scores, players: 23, streak: 12 }),
  moderate: moderationCard(style, { player: ada, standing: standings[0], isUnranked: false, duels }, "look"),
  reset: confirmReset(style, ada),
  games: inboxCard(style, {
    own: Array.from({ length: 9 }, (_, at) => ({ ...game, gameId: `g${at}` })),
    live: Array(9).fill(watched),
  }),
  setup: setupCard(style, { ...server, home: "2", role: "4", language: style.locale }),
  blocked: setupCard(style, { channel: "2", threads: true, recap: true }, [
    { setting: "threads", channelId: "2", lacking: THREAD_PERMISSIONS },
    { setting: "recap", channelId: "2", lacking: ["ViewChannel", "SendMessages"] },
  ]),
  someSet: setupCard(style, { channel: "2", home: "2", timezone: server.timezone }),
  roleBlocked: setupCard(style, { channel: "2", home: "2", recap: true, role: "4" }, [], "not-granted"),
  season: leaderboardCard(style, seasonTable),
  shared: sharedTable(style, seasonTable),
  points: pointsCard(style),
  champions: championsCard(
    style,
    { kind: "champions", season: SEPTEMBER, podium: leaders.slice(0, 3), players: 23 },
    [],
  ),
  monday: recapCard(style, {
    kind: "recap",
    day: 21_929,
    rows: scores,
    players: 23,
    streak: 12,
    week,
  }),
  home: homeCard(style, home),
  duelMenu: duelMenu(style),
  computerMenu: computerMenu(style),
  unset: setupCard(style, {}),
  settings: settingsCard(style, { theme: style.theme, reminders: false }),
  forget: confirmForget(style),
});

describeInChromium("On a phone", (_, phone) => {
  test.each(LANGUAGES)("each full card fits from its title down: $name", async ({ locales: [locale] }) => {
    const problems: string[] = [];
    for (const [name, screen] of Object.entries(cards({ locale, theme: "emoji" }))) {
      const layout = await drawScreen(await phone(), screen, {
        locale,
        names: { 2: "general", 4: "Champion" },
      });
      const title = unmarked(/### (?:\P{L}+ )?(.*?)(?:\\n|")/u.exec(JSON.stringify(screen.container))![1]!);
      const clipped = layout.controls.filter((control) => control.clipped).map(({ label }) => label);
      const faults = [...layout.offScreen({ texts: [title] }), ...clipped];
      problems.push(...faults.map((fault) => `${name}: ${fault}`));
    }
    expect(problems).toEqual([]);
  });
});
