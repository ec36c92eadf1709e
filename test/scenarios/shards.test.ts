import { expect, onTestFinished, test } from "vitest";
import { miscounts } from "../../bench/crash/audit.ts";
import { cellName } from "../../src/game/board/grid.ts";
import { heldSeat } from "../../src/game/match/match.ts";
import { cellsFiredBy } from "../../src/game/match/seas.ts";
import { startSimulator } from "../../src/playground/simulator/simulator.ts";
import { MESSAGES } from "../../src/render/text/en/index.ts";
import { startBin } from "../support/bin.ts";
import type { Person } from "../support/person.ts";
import { askToResign, hasTurn, panelOf, startDuel, tap } from "../support/play.ts";
import { describeWithPostgres } from "../support/postgres.ts";
import type { Room } from "../support/room.ts";
import { ANSWER_WITHIN_MS, startShards } from "../support/shards.ts";
import { createStage } from "../support/stage.ts";
import { HOUR, MINUTE } from "../support/world.ts";

type Shards = Awaited<ReturnType<typeof startShards>>;

/** A duel in which both have fired once, so that it will count. Gives the players in the order that they fire. */
async function openFire(room: Room, challenger: Person, invitee: Person) {
  const players = await startDuel(challenger.in(room), invitee.in(room));
  for (const player of players) await tap(player, "H8");
  return players;
}

async function gamesIn({ records }: Shards, room: Room) {
  return [...(await records()).games.values()].filter(({ venue }) => venue.channelId === room.id);
}

async function storedShots(world: Shards, person: Person) {
  const games = await gamesIn(world, person.room);
  return games.flatMap(({ match }) => cellsFiredBy(match, heldSeat(match, person.id)!).map(cellName));
}

function reminders(room: Room) {
  return room.messages.filter(({ buttons }) => buttons.includes("Take your turn"));
}

describeWithPostgres("two processes on one PostgreSQL database", (postgres) => {
  test("two copies of the bin start together on an empty database, and each serves its own servers", async () => {
    const discord = await startSimulator({ answerWithinMs: ANSWER_WITHIN_MS });
    onTestFinished(() => discord.close());
    const { ada, addGuild } = createStage(discord);
    const east = addGuild();
    const env = {
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.apiUrl,
      DATABASE_URL: await postgres.createDatabase(),
      GATEWAY_SHARDS: "2",
    };
    const [zero, one] = ["0", "1"].map((id) => startBin([], { env: { ...env, GATEWAY_SHARD_IDS: id } }));
    await Promise.all([zero!.online(), one!.online()]);
    const settles = { timeout: ANSWER_WITHIN_MS };

    await ada.in(east).run("settings", { theme: "text" });
    await expect.poll(() => ada.in(east).screen.text, settles).toContain("**text**");
    expect((await one!.stop()).code).toBe(0);

    await expect.poll(() => discord.gateway.shards(), settles).toEqual([0]);
    await ada.run("settings");
    await expect.poll(() => ada.screen.text, settles).toContain("**text**");
    expect(discord.log.filter(({ method }) => method === "PUT")).toHaveLength(1);
  });

  test("a player who finishes a duel on both at once is counted for each", async () => {
    const world = await startShards(await postgres.createDatabase());
    const { ada, ben, west, east, order } = world;

    // The first round races to create the careers, and the second to change them.
    for (const round of [1, 2]) {
      for (const room of [west, east]) await openFire(room, ada, ben);
      const losers = [ben.in(west), ada.in(east)];
      for (const loser of losers) await askToResign(loser);

      // Both processes have read the same careers before either may write.
      await order("holdResults");
      const endings = Promise.all(losers.map((loser) => loser.click("Yes, resign")));
      await order("resultHeld");
      await order("releaseResults");
      const played = (await endings).map(({ text }) => Number(/(\d+) played/.exec(text)?.[1]));
      expect(played.toSorted((a, b) => a - b)).toEqual([2 * round - 1, 2 * round]);
    }

    const records = await world.records();
    expect(records.careers.get(ada.id)?.tallies.duel).toMatchObject({ played: 4, won: 2 });
    expect(miscounts(records)).toEqual([]);
    for (const room of [west, east])
      expect((await ada.in(room).run("stats")).text).toContain("4 played · 2 won");
    expect(world.errors()).toEqual([]);
  });

  test("each reminder, expiry and forfeit happens once", async () => {
    const world = await startShards(await postgres.createDatabase());
    const { ada, ben, cleo, west, east, discord, advance } = world;
    const tables = [];
    for (const room of [west, east]) {
      const [late] = await openFire(room, ada, ben);
      tables.push({ room, late, challenge: await cleo.in(room).run("challenge", { pace: "live" }) });
    }

    for (const minutes of [10, 10]) await advance(minutes * MINUTE);
    for (const { room, late } of tables) {
      expect(room.pings).toEqual(["Ben", late.name]);
      expect(reminders(room)).toHaveLength(1);
    }

    const before = discord.log.length;
    for (const minutes of [20, 1]) await advance(minutes * MINUTE);
    for (const { challenge } of tables) {
      expect(challenge.current?.buttons).toEqual(["Challenge back"]);
      expect(discord.log.slice(before).filter(({ message }) => message?.id === challenge.id)).toHaveLength(1);
    }

    for (const minutes of [30, 1]) await advance(minutes * MINUTE);
    for (const { room } of tables) {
      const reasons = (await gamesIn(world, room)).map(({ match }) => match.ending?.reason);
      expect(new Set(reasons)).toEqual(new Set(["expired", "timed-out"]));
      // The challenge, the reminder, and the result for each player.
      expect(room.pings).toHaveLength(4);
      expect(reminders(room)).toEqual([]);
    }
    const records = await world.records();
    expect(records.careers.get(ada.id)?.tallies.duel?.played).toBe(2);
    expect(miscounts(records)).toEqual([]);
    expect(world.errors()).toEqual([]);
  });

  test("killing one leaves the other's games and clocks running, and loses none of its own", async () => {
    const world = await startShards(await postgres.createDatabase());
    const { ada, ben, west, east, discord, advance } = world;
    const [westFirst, westSecond] = await openFire(west, ada, ben);
    const [eastFirst, eastSecond] = await openFire(east, ada, ben);
    await tap(eastFirst, "A1");

    await world.shards[1].kill();
    await tap(westFirst, "B1");
    expect(hasTurn(westSecond)).toBe(true);
    await advance(2 * HOUR);
    expect((await gamesIn(world, west))[0]?.match.ending?.reason).toBe("timed-out");
    expect(discord.gateway.shards()).toEqual([0]);

    await world.start(1);
    await advance(0);
    await tap(eastSecond, "C1");
    expect(await storedShots(world, eastFirst)).toEqual(["H8", "A1"]);
    expect(await storedShots(world, eastSecond)).toEqual(["H8", "C1"]);
    await eastSecond.click("Yes, resign", await askToResign(eastSecond));
    expect(panelOf(eastSecond).text).toContain("2 played");
    expect(miscounts(await world.records())).toEqual([]);
    expect(world.errors()).toEqual([]);
  });

  test("a process killed as it counts a result has counted none of it, and the same button then does", async () => {
    const world = await startShards(await postgres.createDatabase());
    const { ada, ben, east, discord } = world;
    const [, dying] = world.shards;
    const [, loser] = await openFire(east, ada, ben);
    const question = await askToResign(loser);

    await dying.order("holdResults");
    const press = Promise.allSettled([loser.hasty.click("Yes, resign", question)]);
    await dying.order("resultHeld");
    await dying.kill();
    discord.interactions.abandon();
    await press;
    expect((await world.records()).careers.size).toBe(0);

    await world.start(1);
    expect((await loser.click("Yes, resign", question)).text).toContain("1 played");
    expect(miscounts(await world.records())).toEqual([]);
  });

  test.for(["fast", "immediate"] as const)(
    "through the database's %s shutdown both say so, nobody forfeits, and play goes on after",
    async (mode) => {
      const world = await startShards(await postgres.createDatabase());
      const { ada, ben, west, east, advance } = world;
      const aiming = [];
      for (const room of [west, east]) {
        const [player] = await openFire(room, ada, ben);
        aiming.push({ player, panel: await player.click("A", panelOf(player)) });
      }

      await postgres.stop(mode);
      try {
        for (const { player, panel } of aiming) {
          await player.click("1", panel);
          expect(player.screen.text).toContain(MESSAGES["trouble.not-saved"]);
        }
        await advance(2 * HOUR);
      } finally {
        await postgres.start();
      }

      await advance(0);
      for (const { player, panel } of aiming) {
        expect(await storedShots(world, player)).toEqual(["H8"]);
        expect((await player.click("1", panel)).text).toContain("HIT!");
        expect(await storedShots(world, player)).toEqual(["H8", "A1"]);
      }
      await advance(2 * MINUTE);
      expect([west, east].map((room) => reminders(room).length)).toEqual([1, 1]);
    },
  );
});
