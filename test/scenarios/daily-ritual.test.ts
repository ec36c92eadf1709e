import { describe, expect, test } from "vitest";
import { StorageError } from "../../src/store/database.ts";
import { loseDaily, solve, startDaily, startOrganised, winDaily } from "../support/daily.ts";
import { forget } from "../support/ratings.ts";
import type { Trial } from "../support/trials.ts";
import { DAY, HOUR, MINUTE } from "../support/world.ts";

async function rowsOf({ rows }: Trial, table: string) {
  return (await rows()).filter(({ key }) => key.startsWith(`${table}:`));
}

/** The days at whose end a timer rings. Those that end a week or a season outlast a recap. */
async function timedDays(world: Trial) {
  const days = (await rowsOf(world, "timer")).map(({ key }) => Number(key.split(":")[3]));
  return days.map((day) => new Date(day * DAY).toISOString().slice(0, 10));
}

describe("a fair table", () => {
  test("a daily replayed after forget is unranked, by a mark that goes when the day does", async () => {
    const world = await startOrganised();
    const { ada, cleo, advance } = world;
    await startDaily(ada);
    await ada.run("fire", { cell: "A1" });
    await forget(ada);
    expect(await rowsOf(world, "erased")).toHaveLength(1);
    expect(JSON.stringify(await world.rows())).not.toContain(ada.id);

    // The day now runs for ten hours more, and the mark with it.
    await cleo.run("setup", { timezone: "Pacific/Honolulu" });
    await advance(13 * HOUR);
    const ending = await winDaily(world, ada);
    expect(ending.text).toMatch(/Streak: \*\*0 days.*second attempt/s);
    expect((await ada.click("Share", ending)).text).toContain("unranked");
    const table = await ada.click("Today", await ada.run("leaderboard"));
    expect([table.text.includes("Ada"), table.text.includes("unranked")]).toEqual([false, true]);

    await advance(9 * HOUR);
    expect(await rowsOf(world, "erased")).toEqual([]);
    expect((await loseDaily(ada)).text).not.toContain("unranked");
  });

  test("a lost daily gets no medal, and its ending and stats agree on the streak", async () => {
    const world = await startOrganised();
    const { ada, advance } = world;
    await winDaily(world, ada);
    await advance(DAY);
    expect((await loseDaily(ada)).text).toContain("Streak: **0 days");
    expect((await ada.run("stats")).text).toContain("Streak 0 days · best streak 1");
    const table = await ada.click("Today", await ada.run("leaderboard"));
    expect(table.text).toContain("**#1** **Ada** (you)");
    expect((await ada.click("Yesterday", table)).text).toContain("🥇 **Ada**");
  });

  test("days on which the bot was down break no streak", async () => {
    const world = await startOrganised();
    await winDaily(world, world.ada);
    await world.restart(3 * DAY);
    expect((await world.ada.run("stats")).text).toContain("Streak 1 day");
    expect((await winDaily(world, world.ada)).text).toContain("Streak: **2 days");
  });

  test("once a fleet has been shown, no attempt at it reaches the table", async () => {
    const world = await startOrganised();
    const { ada, ben, advance } = world;
    await loseDaily(ada);
    await startDaily(ben);
    await advance(12 * HOUR);
    await solve(world, ben);
    expect(ben.screen.text).toContain("after its day was over");
    const { text } = await ada.click("Yesterday", await ada.run("leaderboard"));
    expect(text).toMatch(/Yesterday's puzzle.*Ada/s);
    expect(text).not.toContain("Ben");
  });
});

describe("timezone", () => {
  test("a move west lengthens the day: no second attempt, and the fleet stays hidden", async () => {
    const world = await startOrganised();
    const { ada, cleo, advance, now } = world;
    const midnight = now() + 20 * HOUR;
    const ending = await loseDaily(ada);
    await cleo.run("setup", { timezone: "America/Los_Angeles" });
    await advance(20 * HOUR - 1);
    const again = await ada.run("daily");
    expect(again.text).toMatch(new RegExp(`shows the solution.*<t:${midnight / 1000}:.*one attempt`, "s"));
    expect((await ada.replay("Refresh", ending)).text).toContain("shows the solution");

    await advance(1);
    expect((await ada.replay("Refresh", ending)).text).not.toContain("shows the solution");
    expect((await ada.run("daily")).buttons).toEqual(["Start"]);
  });

  test("a leap over the date line skips a day, and breaks no streak", async () => {
    const world = await startOrganised();
    const { ada, cleo, advance } = world;
    await winDaily(world, ada);
    await cleo.run("setup", { timezone: "Pacific/Kiritimati" });
    expect((await ada.run("daily")).text).toContain("one attempt");
    await advance(22 * HOUR);
    expect((await ada.click("Yesterday", await ada.run("leaderboard"))).text).toMatch(
      /Yesterday's puzzle.*Ada/s,
    );
    expect((await winDaily(world, ada)).text).toMatch(/Streak: \*\*2 days/s);
  });
});

describe("recap", () => {
  async function withRecap() {
    const world = await startOrganised();
    const hall = world.addChannel();
    await world.cleo.run("setup", { channel: hall, recap: true });
    await loseDaily(world.ben);
    return Object.assign(world, { hall });
  }

  test("is posted once, at the server's midnight, pings nobody, and leads to today's puzzle", async () => {
    const world = await withRecap();
    const { ada, ben, cleo, hall, advance, restart } = world;
    await winDaily(world, ada, 2);
    await cleo.run("setup", { timezone: "Asia/Tokyo" });
    await advance(3 * HOUR - 1);
    expect(hall.messages).toEqual([]);
    await advance(1);
    const [post] = hall.messages;
    expect(post?.text).toMatch(
      /15 Jan 2030 · 2 players.*👑 \*\*Ada\*\*.*🥇 Ada.*2 spares.*#2\*\* Ben.*streak: \*\*1 day/su,
    );
    expect(hall.pings).toEqual([]);
    expect((await ben.in(hall).click("Play", post)).buttons).toEqual(["Start"]);

    await restart(10 * MINUTE);
    await advance(2 * DAY);
    expect(world.requests("channel-post")).toHaveLength(1);
    expect(await timedDays(world)).toEqual(["2030-01-20", "2030-01-31"]);
  });

  test("is not posted unasked, or for a day long past", async () => {
    const world = await withRecap();
    await loseDaily(world.ada.in(world.addGuild()));
    await world.cleo.run("setup", { recap: false });
    await world.advance(DAY);
    await world.cleo.run("setup", { recap: true });
    await loseDaily(world.ben);
    await world.restart(2 * DAY);
    await world.advance(MINUTE);
    expect(world.requests("channel-post")).toEqual([]);
  });

  test("comes late after an outage, and has no crown if nobody won", async () => {
    const { hall, discord, restart, advance, idle } = await withRecap();
    discord.faults.inject({ on: "channel-post", status: 408 });
    await restart(15 * HOUR);
    await idle();
    expect(hall.messages).toEqual([]);
    await advance(10 * MINUTE);
    expect(hall.messages.map(({ text }) => text)).toEqual([expect.stringContaining("nobody sank it")]);
    expect(hall.messages[0]?.text).not.toMatch(/👑|🥇|streak/u);
  });

  test.each([MINUTE / 2, HOUR])(
    "is not doubled when the bot stops for %i ms before noting it",
    async (downtime) => {
      const world = await withRecap();
      const { hall, disk } = world;
      disk.beforeCommit = () => hall.messages.length > 0 && Promise.reject(new StorageError("Full"));
      await world.advance(12 * HOUR);
      disk.beforeCommit = () => {};
      await world.restart(downtime);
      await world.advance(MINUTE);
      expect([hall.messages.length, world.requests("channel-post").length]).toEqual([1, 1]);
      expect(await timedDays(world)).toEqual(["2030-01-20"]);
    },
  );

  test("is left to the shard that serves the server", async () => {
    const world = await withRecap();
    const own = Number((BigInt(world.hall.channel.guild!.id) >> 22n) % 2n);
    for (const [shard, posts] of [
      [1 - own, 0],
      [own, 1],
    ] as const) {
      await world.stop();
      await world.start({ shards: { count: 2, ids: [shard] } });
      await world.advance(13 * HOUR);
      expect(world.hall.messages).toHaveLength(posts);
    }
  });
});
