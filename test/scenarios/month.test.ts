import { expect, test } from "vitest";
import { below, seededRandom } from "../../src/game/random.ts";
import { loseDaily, winDaily } from "../support/daily.ts";
import type { Person } from "../support/person.ts";
import { quickDuel } from "../support/play.ts";
import { rowsOn, startSeason } from "../support/seasons.ts";
import { exchangeShots, resign } from "../support/tournament.ts";
import { HOUR, MINUTE } from "../support/world.ts";

const NAMES = "Dan Eve Finn Gus Hana Ivo Jun Kai Lena Milo Nia Otto Pia Quin Rosa Sam Tara".split(" ");
/** In March 2030, whose Mondays are the 4th, 11th, 18th and 25th. New York's clocks go forward on the 10th. */
const FRIDAYS = [1, 8, 15, 22, 29];
const isQuiet = (date: number) => date >= 18 && date <= 24;

function newYork(date: number, hour: number) {
  return Date.UTC(2030, 2, date, hour + (date * 24 + hour < 10 * 24 + 2 ? 5 : 4));
}

/** The month's points, worked out from what the test has played, without the bot. */
class Recount {
  readonly points = new Map<Person, number>();
  /** By the date of its Monday. */
  readonly weeks = new Map<number, { players: Set<Person>; games: number }>();
  readonly #rivals = new Map<string, Set<Person>>();

  add(person: Person, points: number) {
    if (points > 0) this.points.set(person, (this.points.get(person) ?? 0) + points);
  }

  game(date: number, ...people: Person[]) {
    const monday = date - ((date + 3) % 7);
    const { players, games } = this.weeks.get(monday) ?? { players: [], games: 0 };
    this.weeks.set(monday, { players: new Set([...players, ...people]), games: games + 1 });
  }

  duel(date: number, winner: Person, loser: Person) {
    this.game(date, winner, loser);
    for (const [person, rival, points] of [
      [winner, loser, 3],
      [loser, winner, 1],
    ] as const) {
      const met = this.#rivals.get(`${date} ${person.id}`) ?? new Set();
      if (met.size < 3 && !met.has(rival)) this.add(person, points);
      this.#rivals.set(`${date} ${person.id}`, met.add(rival));
    }
  }

  get rows() {
    const all = [...this.points];
    return all.map(
      ([{ name }, points]) => `${1 + all.filter(([, more]) => more > points).length} ${name} ${points}`,
    );
  }
}

test("twenty players for a month, within Discord's rate limits", { timeout: 600_000 }, async () => {
  const world = await startSeason({ simulator: { rateLimits: true } });
  const { ada, ben, cleo, channel, champion, discord, advance, now } = world;
  const people = [ada, ben, cleo, ...NAMES.map((name) => world.addPerson(name))];
  const random = seededRandom(1);
  const some = (count: number) => {
    const rest = [...people];
    return Array.from({ length: count }, () => rest.splice(below(random, rest.length), 1)[0]!);
  };
  const until = (date: number, hour: number) => advance(newYork(date, hour) - now());
  const postsWith = (words: string | RegExp) => channel.messages.filter(({ text }) => text.match(words));
  const recount = new Recount();
  let duels = 0;

  async function gameNight(date: number) {
    const entrants = isQuiet(date) ? [] : some(6);
    const signUp = channel.messages.findLast(({ buttons }) => buttons.includes("Call off"));
    for (const person of entrants) await person.click("Join", signUp);
    await advance(newYork(date, 20) - 10_000 - now());
    const calls = postsWith("has started").length;
    await until(date, 20);
    expect(postsWith("has started")).toHaveLength(calls + 1);

    // The first wins twice, the second once, and the last never comes.
    const [first, second, ...others] = entrants;
    const pairs = first
      ? [
          [first, others[0]],
          [second, others[1]],
          [first, others[2]],
        ]
      : [];
    for (const [winner, loser] of pairs) {
      for (const person of [winner, loser]) await person.click("Play", postsWith("has started").at(-1));
      await exchangeShots(world, winner, loser);
      await resign(loser);
      recount.duel(date, winner, loser);
    }
    for (const [at, person] of entrants.entries()) recount.add(person, [10, 6, 1, 1, 1, 0][at]);
    for (const wait of [30 * MINUTE, MINUTE]) await advance(wait);
  }

  await until(0, 12);
  await cleo.run("setup", { channel, home: true, recap: true, role: champion, timezone: "New York" });
  // People take a second over each move, which is what lets the limits' windows pass.
  world.disk.afterCommit = () => discord.clock.advance(1000);
  await cleo.run("tournament", { at: "Friday 20:00", weekly: true });

  for (let date = 1; date <= 31; date++) {
    await until(date, 0);
    await until(date, 12);
    for (const person of isQuiet(date) ? [] : some(4)) {
      const misses = below(random, 4);
      await (misses < 3 ? winDaily(world, person, misses) : loseDaily(person));
      recount.game(date, person);
      recount.add(person, 3 - misses);
    }
    // On Sundays the loser asks for another, which scores nothing.
    const [one, other] = some(2);
    const pairs = [[one, other], ...(date % 7 === 3 ? [[other, one]] : [])];
    for (const [winner, loser] of isQuiet(date) ? [] : pairs) {
      await quickDuel(winner, loser);
      recount.duel(date, winner, loser);
      duels++;
    }
    await advance(MINUTE);
    if (FRIDAYS.includes(date)) await gameNight(date);
    if (date === 13) await world.restart(14 * HOUR);
  }
  await until(32, 0);
  await advance(2 * MINUTE);

  const table = await ada.click("Last season", await ada.run("leaderboard"));
  const listed = new Set([...rowsOn(table), ...rowsOn(await ada.click("Next", table))]);
  expect([...listed].toSorted()).toEqual(recount.rows.toSorted());
  const champions = people.filter(({ name }) => recount.rows.some((row) => row.startsWith(`1 ${name} `)));
  expect(people.filter(({ member }) => member.roles.has(champion))).toEqual(champions);
  expect(channel.messages.at(-2)?.mentions).toEqual(champions.map(({ id }) => id));
  expect((await champions[0].run("stats")).text).toContain("Champion of March 2030");
  expect(channel.messages[0].text).toContain(`March 2030: ${champions[0].name}`);

  expect(postsWith("Last week").map(({ text }) => /Last week\n(.*)/.exec(text)![1])).toEqual(
    [-3, 4, 11, 18, 25].map((monday) => {
      const week = recount.weeks.get(monday);
      return week
        ? `**${week.players.size}** players · **${week.games}** games`
        : "Calm seas: nobody played.";
    }),
  );
  const days = 31 - 7;
  const posts = {
    home: 1,
    recaps: days,
    quietMonday: 1,
    seasonPodium: 1,
    duels,
    signUps: FRIDAYS.length + 1,
    calls: FRIDAYS.length,
    nightPodiums: FRIDAYS.length - 1,
  };
  expect(postsWith("Yesterday's puzzle")).toHaveLength(posts.recaps);
  expect(channel.messages).toHaveLength(Object.values(posts).reduce((sum, count) => sum + count));
  expect(discord.log.filter(({ status }) => status >= 400)).toEqual([]);
  expect(world.logs.filter(({ level }) => level >= 40)).toEqual([]);
});
