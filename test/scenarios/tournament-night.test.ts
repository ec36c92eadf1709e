import { expect, test } from "vitest";
import { hitCount, openCells } from "../../src/game/board/chart.ts";
import { heldSeat } from "../../src/game/match/match.ts";
import { chartFor } from "../../src/game/match/seas.ts";
import { awaited, shotsFired } from "../../src/game/match/turns.ts";
import { pick, seededRandom } from "../../src/game/random.ts";
import { SECOND } from "../../src/game/time.ts";
import { formatId } from "../../src/render/ids.ts";
import { type Game, games } from "../../src/store/records/games.ts";
import { Store } from "../../src/store/store.ts";
import type { Person } from "../support/person.ts";
import { startArena, unhitCells } from "../support/tournament.ts";
import { MINUTE } from "../support/world.ts";

const NAMES = "Ada Ben Cleo Dan Eve Finn Gus Hana Ivo Jun Kai Lena Milo Nia Otto Pia".split(" ");
const STEP = 5 * SECOND;
const DOWNTIME = 4 * MINUTE;

type Result = { won: boolean; isShort: boolean; opponent: Person | undefined };

/** The points for these results, oldest first, worked out without the bot. */
function pointsFor(results: Result[]) {
  let [points, streak] = [0, 0];
  const beatenEarly = new Set<Person | undefined>();
  for (const { won, isShort, opponent } of results) {
    if (won && !(isShort && beatenEarly.has(opponent))) points += streak >= 2 ? 4 : 2;
    if (won && isShort) beatenEarly.add(opponent);
    else streak = won ? streak + 1 : 0;
  }
  return points;
}

const isShort = ({ match }: Game) => [0, 1].some((seat) => chartFor(match, seat).shots.length < 5);

test("sixteen players for thirty minutes, within Discord's rate limits", async () => {
  // The bot's own spacing of channel edits runs on real time, so it is off, and only the simulator's limits count.
  const world = await startArena({ simulator: { rateLimits: true } });
  const { channel, discord, standings, now } = world;
  const people = NAMES.map((name) => world.addPerson(name));
  const [late, [quitter, forgetter, absentee]] = [
    people.slice(13),
    people.slice(0, 3) as [Person, Person, Person],
  ];
  const random = seededRandom(1);

  const active = new Set(people.slice(0, 13));
  const known = new Map<string, { game: Game; players: Person[]; pairedAt: number; endedAt?: number }>();
  const results = new Map(people.map((person) => [person, [] as Result[]]));
  const behindSince = new Map<Person, number>();
  const worst = { lag: 0, noShow: 0 };

  await world.open([...active]);
  await world.olga.click("Start", standings());
  let bell = now() + 30 * MINUTE;
  active.delete(absentee);

  function score({ game, players }: { game: Game; players: Person[] }, winner: number | undefined) {
    for (const person of players) {
      const [won, opponent] = [
        heldSeat(game.match, person.id) === winner,
        players.find((it) => it !== person),
      ];
      results.get(person)?.push({ won, isShort: isShort(game), opponent });
    }
  }

  /** Follows every game in the database, and checks the standings against them. */
  async function observe() {
    const store = new Store(world.database);
    for await (const keys of store.keys(games.under()))
      for (const [id] of keys.map((key) => games.partsOf(key)).filter(([id]) => !known.has(id))) {
        const game = (await store.get(games.at(id)))!;
        const players = people.filter((person) => heldSeat(game.match, person.id) !== undefined);
        known.set(id, { game, players, pairedAt: game.touchedAt });
      }
    for (const entry of [...known.values()].filter(({ endedAt }) => endedAt === undefined)) {
      entry.game = (await store.get(games.at(entry.game.id)))!;
      const { ending } = entry.game.match;
      if (!ending) continue;
      entry.endedAt = entry.game.touchedAt;
      if (entry.endedAt < bell) score(entry, ending.winners[0]);
      if (entry.players.includes(absentee)) worst.noShow = entry.endedAt - entry.pairedAt;
    }
    const playing = [...known.values()].flatMap(({ players, endedAt }) => (endedAt ? [] : players));
    expect(playing.length, "nobody has two games").toBe(new Set(playing).size);

    const { text } = standings();
    for (const [person, wins] of results) {
      if (wins.length === 0 || text.includes(`${person.name} · **${pointsFor(wins)}**`))
        behindSince.delete(person);
      else if (!behindSince.has(person)) behindSince.set(person, now());
    }
    // Counted up to the next look, which is the earliest that they could be seen to have caught up.
    worst.lag = Math.max(worst.lag, ...[...behindSince.values()].map((since) => now() - since + STEP));
  }

  /** Each thinks for 10 or 15 seconds, and peeks, so that a game takes a few minutes. */
  async function play(person: Person) {
    const { game } = [...known.values()].findLast(({ players }) => players.includes(person)) ?? {};
    if (!game) return;
    const { match } = game;
    if (match.ending) {
      if (person.screen.buttons.includes("Next game") && random() < 0.5) await person.click("Next game");
      return;
    }
    const seat = heldSeat(match, person.id)!;
    if (!awaited(match).includes(seat)) return;
    if (match.phase === "placing") return person.click("Ready", person.screen);
    if (now() - match.since < (random() < 0.5 ? 10 : 15) * SECOND) return;
    const open = openCells(chartFor(match, seat));
    const cell = random() < 0.95 ? unhitCells(game, person)[0]! : pick(random, open);
    // The second of a shot's two taps. The first only draws the rows.
    await person.forge(formatId("fire", { game: game.id, turn: shotsFired(match), cell }), person.screen);
  }

  async function restart() {
    const before = standings().texts[1];
    await world.restart(DOWNTIME);
    await world.idle();
    const shownBell = Number(/<t:(\d+):t>/.exec(standings().text)?.[1]) * SECOND;
    expect(shownBell - bell).toBeGreaterThanOrEqual(DOWNTIME);
    expect(shownBell - bell).toBeLessThanOrEqual(DOWNTIME + 15 * SECOND);
    bell = shownBell;
    expect(standings().texts[1]).toBe(before);
    expect(standings().text).toContain("The bot was away");
    // Nobody presses the standings again, so from here on they are edited without a token.
    for (const person of active) await person.run("show");
    for (const person of active) if (person.screen.buttons.includes("Play")) await person.click("Play");
  }

  const events: Record<number, () => Promise<unknown>> = {
    async 4() {
      for (const person of late) await person.click("Join", standings()).then(() => active.add(person));
    },
    async 9() {
      await quitter.click("Leave", standings());
    },
    14: restart,
    async 20() {
      await forgetter.click("Erase everything", await forgetter.run("forget"));
      active.delete(forgetter);
      results.delete(forgetter);
    },
  };

  for (let step = 1; now() < bell; step++) {
    await events[(step * STEP) / MINUTE]?.();
    await observe();
    const quitterIsDone = step * STEP >= 9 * MINUTE && quitter.screen.buttons.includes("Next game");
    if (quitterIsDone) active.delete(quitter);
    await Promise.all([...active].map(play));
    await observe();
    await world.advance(STEP);
  }
  for (const entry of [...known.values()].filter(({ game }) => !game.match.ending && !isShort(game))) {
    const lead = hitCount(chartFor(entry.game.match, 0)) - hitCount(chartFor(entry.game.match, 1));
    if (lead !== 0) score(entry, lead > 0 ? 0 : 1);
  }
  await world.advance(STEP);
  await observe();

  const finished = [...known.values()].filter(({ endedAt }) => endedAt !== undefined);
  const table = [...results].map(([{ name }, wins]) => ({ name, points: pointsFor(wins) }));
  const best = Math.max(...table.map(({ points }) => points));
  expect(finished.length).toBeGreaterThan(25);
  expect(known.size, "some games were unfinished at the bell").toBeGreaterThan(finished.length);
  expect(finished.filter(({ game }) => game.match.ending?.reason === "timed-out")).toHaveLength(1);
  expect(finished.filter(({ game }) => !game.results?.some(({ rating }) => rating))).toHaveLength(1);
  expect(worst.noShow).toBeGreaterThan(MINUTE);
  expect(worst.noShow).toBeLessThan(3 * MINUTE);
  expect(worst.lag).toBeLessThanOrEqual(10 * SECOND);
  expect(behindSince.size).toBe(0);
  expect(late.map((person) => results.get(person)!.length > 0)).toEqual([true, true, true]);

  const [final, podium, ...others] = channel.messages;
  expect(final?.text).toContain("final standings");
  expect(final?.text).not.toContain(forgetter.name);
  expect(podium?.pictures[0]?.alt).toMatch(new RegExp(`^Rank 1: \\w+, ${best} points`));
  const winners = table.filter(({ points }) => points === best).map(({ name }) => name);
  expect([others, channel.pings.toSorted()]).toEqual([[], winners]);
  expect(discord.log.filter(({ route }) => route === "channel-edit").length).toBeGreaterThan(10);
  expect(discord.log.filter(({ status }) => status === 429)).toEqual([]);
  expect(JSON.stringify(await world.rows())).not.toContain(forgetter.id);
});
