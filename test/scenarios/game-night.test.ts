import { PermissionFlagsBits as Can } from "discord-api-types/v10";
import { describe, expect, test } from "vitest";
import type { Person } from "../support/person.ts";
import { storedGame } from "../support/play.ts";
import { resign, startArena } from "../support/tournament.ts";
import { DAY, HOUR, MINUTE } from "../support/world.ts";

const isPlacing = (person: Person) => person.screen.buttons.includes("Ready");
const stamp = (at: number) => `<t:${at / 1000}:F>`;

/** A server in Berlin, on the Wednesday before the clocks go forward on 31 March 2041. */
async function startServer() {
  const world = await startArena();
  const { olga, channel, advance, now } = world;
  await advance(Date.parse("2041-03-27T12:00Z") - now());
  olga.member.permissions |= Can.ManageGuild;
  await olga.run("setup", { timezone: "Berlin" });
  return Object.assign(world, {
    friday: Date.parse("2041-03-29T19:00Z"),
    until: (at: number) => advance(at - now()),
    calls: () => channel.messages.filter(({ text }) => text.includes("has started")),
    /** Rings the bell, and lets what follows it be posted. */
    async finish() {
      for (const wait of [30 * MINUTE, 10_000]) await advance(wait);
    },
  });
}

test("a weekly night calls its entrants, pairs those who come, and keeps its hour when the clocks change", async () => {
  const world = await startServer();
  const { ada, ben, cleo, olga, channel, standings, friday, until, calls } = world;
  await cleo.run("settings", { reminders: false });
  await world.open([ada, ben, cleo], { at: "Friday 20:00", weekly: true });
  expect(standings().text).toContain(stamp(friday));
  expect(standings().buttons).toEqual(["Join", "Leave", "Call off"]);
  expect(ada.screen.text).toContain("You will be called");

  await world.restart(HOUR);
  await until(friday - 1000);
  expect(calls()).toEqual([]);
  await until(friday);
  expect([calls().length, channel.pings]).toEqual([1, ["Ada", "Ben"]]);
  expect(channel.notifications[0]?.text).toMatch(/^The Battleship tournament has started/);
  expect(await storedGame(world, ada, "duel")).toBeUndefined();

  for (const person of [ada, ben]) await person.click("Play", calls()[0]);
  expect([ada, ben].map(isPlacing)).toEqual([true, true]);
  await resign(ben);
  await world.restart(MINUTE);
  await world.finish();
  const [, , podium, next, ...rest] = channel.messages;
  expect([podium?.mentions, podium?.pictures.length, rest]).toEqual([[ada.id], 1, []]);
  expect(standings().text).not.toContain("Cleo");
  expect(next?.text).toContain(stamp(friday + 7 * DAY - HOUR));

  const question = await olga.click("Call off", next);
  expect(question.text).toContain("later weeks");
  await olga.click("Yes, call it off", question);
  await until(friday + 7 * DAY - HOUR);
  expect(channel.messages).toHaveLength(4);
});

test("a weekly night that nobody plays stops after the third, and says so", async () => {
  const world = await startServer();
  const { olga, channel, friday, until, calls } = world;
  await olga.run("tournament", { at: "Friday 20:00", weekly: true });
  for (const start of [0, 7 * DAY - HOUR, 14 * DAY - HOUR, 21 * DAY - HOUR]) {
    await until(friday + start);
    await world.finish();
  }
  expect([calls().length, channel.messages.length, channel.pings]).toEqual([3, 6, []]);
  expect(channel.messages[4]?.text).toContain("Nobody has played for 3 weeks");
});

test("a hundred entrants are each called once, although one leaves and the bot restarts between the calls", async () => {
  const world = await startServer();
  const { channel, discord, standings, friday, until, calls } = world;
  const entrants = Array.from({ length: 100 }, (_, at) => world.addPerson(`Player ${at}`));
  await world.open(entrants, { at: "Friday 20:00" });
  let posts = 0;
  discord.faults.inject({
    on: ({ route }) => route === "channel-post" && ++posts > 1,
    status: 408,
    times: Infinity,
  });
  await until(friday);
  expect(calls()).toHaveLength(1);
  await entrants[0]!.click("Leave", standings());
  discord.faults.clear();
  await world.restart(5 * MINUTE);
  await world.advance(1000);
  expect(channel.pings).toEqual(entrants.map(({ name }) => name));
  expect(calls()).toHaveLength(2);
});

describe("a start that falls in an outage", () => {
  async function backAfter(late: number) {
    const world = await startServer();
    await world.open([world.ada, world.ben], { at: "Friday 20:00" });
    await world.restart(world.friday + late - world.now());
    await world.advance(1000);
    return world;
  }

  test("comes when the bot is back", async () => {
    const { channel, standings } = await backAfter(50 * MINUTE);
    expect(channel.pings).toEqual(["Ada", "Ben"]);
    expect(standings().text).toContain("Ends:");
  });

  test("is put off by a week if that is over an hour late", async () => {
    const { channel, standings, friday, until } = await backAfter(61 * MINUTE);
    const later = friday + 7 * DAY - HOUR;
    expect(channel.messages).toHaveLength(2);
    for (const { text } of channel.messages)
      expect(text).toMatch(new RegExp(`(?=[^]*postponed)[^]*${stamp(later)}`));
    expect([channel.pings, standings().text.includes("Ben")]).toEqual([[], true]);
    await until(later);
    expect(channel.pings).toEqual(["Ada", "Ben"]);
  });
});

test("a night leaves its channel free until it starts, and starts on time beside one that runs late", async () => {
  const world = await startServer();
  const { ada, ben, cleo, olga, friday, until, calls } = world;
  await world.open([ada], { at: "Friday 20:00", weekly: true, minutes: 60 });
  expect((await olga.run("tournament", { at: "5 April 20:30" })).text).toContain(
    "already has a tournament at that time",
  );
  expect((await olga.run("tournament", { at: "Saturday 20:00" })).buttons).toContain("Join");

  await until(friday - 30_000);
  const early = await olga.run("tournament");
  for (const person of [ada, ben, cleo]) await person.click("Join", early);
  await olga.click("Start", early);
  await until(friday);
  await ada.click("Play", calls().at(-1));
  expect(ada.screen.text).toContain("already have");
  expect((await cleo.run("show")).text).toContain("Finding your opponent");
  expect((await olga.run("tournament")).text).toContain("one at a time");
});

test("one who joins just before the start is paired at once, and a deleted lobby is posted again", async () => {
  const world = await startServer();
  const { ada, ben, channel, standings, friday, until } = world;
  await world.open([], { at: "Friday 20:00" });
  await until(friday - MINUTE);
  for (const person of [ada, ben]) await person.click("Join", standings());
  channel.deleteMessage(standings());
  await until(friday);
  expect([ada, ben].map(isPlacing)).toEqual([true, true]);
  expect(channel.messages).toHaveLength(2);
  expect(ada.follow("Standings", channel.messages[1]).screen?.text).toContain("Ends:");
});

test("an archived thread is left asleep until the start, whose standings take the lobby's place", async () => {
  const { ada, olga, channel, friday, until, advance } = await startServer();
  const thread = channel.thread();
  await ada.in(thread).click("Join", await olga.in(thread).run("tournament", { at: "Friday 20:00" }));
  thread.archive();
  for (let hour = 0; hour < 3; hour++) await advance(HOUR);
  expect([thread.channel.archived, thread.messages.length]).toEqual([true, 1]);

  await until(friday);
  expect(thread.messages.map(({ text }) => text)).toEqual([
    expect.stringContaining("Ends:"),
    expect.stringContaining("has started"),
  ]);
  expect(thread.pings).toEqual(["Ada"]);
});

describe("a night whose lobby is missing", () => {
  const NIGHT = { at: "Friday 20:00", weekly: true };

  async function startNight() {
    const world = await startServer();
    const { olga, channel, advance, discord } = world;
    await olga.run("setup", { home: true });
    return Object.assign(world, {
      lobby: await olga.run("tournament", NIGHT),
      lobbies: () => channel.messages.filter(({ buttons }) => buttons.includes("Call off")),
      refusals: () => discord.log.filter(({ status }) => status === 403).length,
      wait: async (hours: number) => {
        for (let step = 0; step < hours * 3; step++) await advance(20 * MINUTE);
        await advance(MINUTE);
      },
    });
  }

  test("gets one within the hour if it was deleted, and home leads there", async () => {
    const { ada, channel, lobby, lobbies, wait, requests } = await startNight();
    await wait(3);
    expect(lobbies().map(({ id }) => id)).toEqual([lobby.id]);
    expect(requests("channel-edit").filter(({ params }) => params.message_id === lobby.id)).toHaveLength(3);
    channel.deleteMessage(lobby);
    await wait(1);
    expect(lobbies()).toHaveLength(1);
    await ada.click("Join", ada.follow("Join", channel.messages[0]).screen);
    expect(ada.screen.text).toContain("You will be called");
  });

  test("gets one at once if the organiser asks for that night again", async () => {
    const { olga, channel, lobby, lobbies } = await startNight();
    await olga.run("tournament", NIGHT);
    expect(lobbies().map(({ id }) => id)).toEqual([lobby.id]);
    channel.deleteMessage(lobby);
    await olga.run("tournament", NIGHT);
    expect(lobbies()).toHaveLength(1);
  });

  test.each(["an hour", "the organiser"])(
    "is tried hourly while the bot may not post, and then waits only for %s",
    async (remedy) => {
      const world = await startNight();
      const { ada, olga, channel, friday, until, lobbies, refusals, wait } = world;
      const granted = channel.channel.botPermissions;
      await until(friday);
      channel.setBotPermissions(Can.ViewChannel);
      await world.finish();
      await wait(5);
      expect([lobbies(), refusals()]).toEqual([[], 6]);

      channel.setBotPermissions(granted);
      if (remedy === "the organiser") await olga.run("tournament", NIGHT);
      await wait(remedy === "an hour" ? 1 : 0);
      expect(lobbies()).toHaveLength(1);
      expect(ada.follow("Join", channel.messages[0]).screen?.text).toContain(stamp(friday + 7 * DAY - HOUR));
    },
  );
});

describe("setting one", () => {
  test("autocomplete shows how the time was understood, in the organiser's language", async () => {
    const { olga, standings, friday } = await startServer();
    const names = async (at: string) => (await olga.suggest("tournament", { at })).map(({ name }) => name);
    expect(await names("fri at 8")).toEqual([
      expect.stringMatching(/^Friday,? 29 March.*08:00 GMT\+1$/),
      expect.stringMatching(/20:00/),
    ]);
    expect(await names("yesterday 20:00")).toEqual(["That time has already passed."]);
    expect([(await names("")).length, (await names("friday")).length]).toEqual([8, 4]);
    olga.user.locale = "de";
    const [choice] = await olga.suggest("tournament", { at: "Freitag 20 Uhr" });
    expect(choice.name).toMatch(/^Freitag, 29. März.*20:00/);
    await olga.run("tournament", { at: choice.value });
    expect(standings().text).toContain(stamp(friday));
  });

  test("a bad time is refused in private with the cause, and opens nothing", async () => {
    const { olga, channel } = await startServer();
    for (const [options, cause] of [
      [{ at: "Friday at 8" }, /more than one time[^]*08:00[^]*20:00[^]*Europe\/Berlin/],
      [{ at: "yesterday 20:00" }, /already passed/],
      [{ at: "June 1 20:00" }, /more than 30 days/],
      [{ at: "Sunday 02:30" }, /clocks go forward/],
      [{ at: "@everyone" }, /look like a day/],
      [{ weekly: true }, /needs a time/],
    ] as const)
      expect((await olga.run("tournament", options)).text).toMatch(cause);
    expect(channel.messages).toEqual([]);
  });

  test("where the bot cannot post, the organiser is told that nobody will be called", async () => {
    const { olga, channel } = await startServer();
    channel.setBotPermissions(Can.ViewChannel);
    await olga.run("tournament", { at: "Friday 20:00", weekly: true });
    expect(olga.screen.text).toMatch(/nobody will be called.*sign up for the next.*Send Messages/);
  });

  test("a server with no timezone is told that it is on UTC, and a calendar holds ten", async () => {
    const { olga, channel, advance } = await startArena();
    for (let days = 1; days <= 10; days++) {
      await olga.run("tournament", { at: `in ${days} days at 20:00` });
      await advance(20_000);
    }
    expect(olga.screen.text).toContain("its times are in UTC");
    expect((await olga.run("tournament", { at: "in 11 days at 20:00" })).text).toContain(
      "Call one off first",
    );
    expect(channel.messages).toHaveLength(10);
  });
});

test("`every Friday` is weekly, whether it is typed or picked from the suggestions", async () => {
  const { olga, standings, friday } = await startServer();
  const [suggestion] = await olga.suggest("tournament", { at: "every Friday 20:00" });
  await olga.run("tournament", { at: suggestion!.value });
  expect(standings().text).toContain(stamp(friday));
  expect((await olga.click("Call off", standings())).text).toContain("later weeks");
});

test("next week's lobby is posted although the bot may not read the channel's history", async () => {
  const world = await startServer();
  const { channel, friday } = world;
  channel.setBotPermissions(channel.channel.botPermissions & ~Can.ReadMessageHistory);
  await world.open([], { at: "Friday 20:00", weekly: true });
  await world.until(friday);
  await world.finish();
  expect(channel.messages.at(-1)!.text).toContain(stamp(friday + 7 * DAY - HOUR));
});
