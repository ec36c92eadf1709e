import { PermissionFlagsBits as Can } from "discord-api-types/v10";
import { describe, expect, test } from "vitest";
import { loseDaily, winDaily } from "../support/daily.ts";
import { friends } from "../support/party.ts";
import { rowsOn, startSeason } from "../support/seasons.ts";
import { DAY, HOUR, MINUTE } from "../support/world.ts";

const BUTTONS = ["Daily", "Duel", "Computer", "Party", "My games", "Leaderboard"];

async function startHome() {
  const world = await startSeason();
  await world.cleo.run("setup", { home: true });
  const [posted] = world.channel.messages;
  const edits = () =>
    world.requests("channel-edit").filter(({ params }) => params.message_id === posted.id).length;
  return Object.assign(world, { home: () => posted.current, edits });
}

describe("two taps to a game", () => {
  test.each(["home", "help"])("from %s", async (where) => {
    const { ada, ben, cleo, home, channel } = await startHome();
    const before = home().text;
    const tap = async (person, label: string) =>
      person.click(label, where === "home" ? home() : await person.run("help"));
    expect((await ada.run("help")).buttons).toEqual([...BUTTONS, "Rules", "Modes", "Legend"]);
    expect(home().buttons).toEqual(BUTTONS);

    expect((await ada.click("Start", await tap(ada, "Daily"))).buttons).toContain("Hint");
    expect((await ben.click("Admiral", await tap(ben, "Computer"))).text).toMatch(/admiral/i);
    expect((await cleo.click("Practice", await tap(cleo, "Computer"))).text).toContain("Practice");
    await ada.pick(ben, await tap(ada, "Duel"));
    expect(channel.pings).toEqual(["Ben"]);
    await ben.click("Open challenge", await tap(ben, "Duel"));
    await tap(cleo, "Party");
    expect(channel.messages.slice(1).map(({ buttons }) => buttons[0])).toEqual(["Accept", "Accept", "Join"]);
    expect((await tap(ada, "My games")).text).toContain("Ben");
    expect((await tap(ada, "Leaderboard")).text).toContain("January 2030");
    expect(home().text).toBe(before);
  });

  test("a member's Apps menu challenges them, as does a select, with the command's own refusals", async () => {
    const { ada, ben, botUser, channel, addPerson, home } = await startHome();
    ben.member.nick = "Benjy";
    await ada.runOn(ben, "Challenge to Battleship");
    expect([channel.pings, ada.screen.text]).toEqual([["Ben"], expect.stringContaining("Benjy")]);
    expect((await ada.runOn(ada, "Challenge to Battleship")).text).toContain("cannot challenge yourself");
    const menu = await ada.click("Duel", home());
    expect((await ada.pick(addPerson("Robo", { bot: true }), menu)).text).toContain("Other bots");
    expect((await ada.pick(botUser, menu)).buttons).toContain("Ready");
  });
});

describe("keeping it current", () => {
  test("it is edited at most once a minute, only for a change, and across a restart", async () => {
    const world = await startHome();
    const { cleo, home, edits, advance } = world;
    const people = friends(world, 6);
    const seen = [];
    for (const [at, person] of people.entries()) {
      await winDaily(world, person, at % 3);
      await advance(MINUTE / 3);
      seen.push(edits());
    }
    expect(seen).toEqual([0, 0, 1, 1, 1, 2]);
    expect(rowsOn(home())).toEqual(["1 Ada 3", "1 Dev 3", "3 Ben 2", "3 Eve 2", "5 Cleo 1"]);
    expect(home().text).toContain("**6** players");

    await cleo.run("setup", { threads: true });
    await world.restart(HOUR);
    await advance(MINUTE);
    expect(edits()).toBe(2);
    for (let day = 0; day < 3; day++) await advance(DAY);
    expect([edits(), home().text.includes("be the first")]).toEqual([3, true]);
  });

  test("an edit that fails is made later", async () => {
    const world = await startHome();
    await winDaily(world, world.ada);
    world.discord.faults.inject({ on: "channel-edit", status: 408, times: Infinity });
    await world.advance(MINUTE);
    world.discord.faults.clear();
    await world.restart(MINUTE);
    await world.advance(MINUTE);
    expect(rowsOn(world.home())).toEqual(["1 Ada 3"]);
  });

  test("it lists the challenges and game nights that all its readers can see", async () => {
    const world = await startHome();
    const { channel, home, advance } = world;
    const [ada, ben, cleo, dev, eve] = friends(world, 5);
    const staffRoom = world.addChannel("staff");
    await ada.run("challenge");
    await ben.in(channel.privateThread()).run("challenge");
    await dev.in(staffRoom).run("challenge");
    await eve.run("challenge", { opponent: dev });
    await cleo.in(staffRoom).run("tournament", { at: "Thursday 20:00" });
    await cleo.in(channel.thread()).run("tournament", { at: "Friday 20:00" });
    await advance(MINUTE);
    expect(home().text.match(/\w+(?=\*\* wants)|(?<=<t:)\d+/g)).toEqual([
      "Ada",
      String(Date.UTC(2030, 0, 18, 20) / 1000),
    ]);

    await dev.click("Accept", dev.follow("Join", home()).screen);
    await advance(MINUTE);
    expect(home().text).not.toContain("wants");
  });

  test("it follows a challenge that is posted anew", async () => {
    const { ada, ben, channel, home, advance } = await startHome();
    const deleted = await ada.run("challenge");
    await advance(MINUTE);
    channel.deleteMessage(deleted);
    await ada.click("Ready");
    await advance(MINUTE);
    expect(ben.follow("Join", home()).screen.buttons).toContain("Accept");
  });

  test("its turnout loses a player who is forgotten", async () => {
    const { ada, home, advance } = await startHome();
    const empty = home().text;
    await loseDaily(ada);
    await advance(MINUTE);
    expect(home().text).not.toBe(empty);
    await ada.click("Erase everything", await ada.run("forget"));
    await advance(MINUTE);
    expect(home().text).toBe(empty);
  });
});

describe("its place", () => {
  test("a new one takes the place of the old, in the games' channel, and a recap elsewhere leaves it alone", async () => {
    const world = await startHome();
    const { ada, cleo, channel, advance } = world;
    const games = world.addChannel("games");
    await winDaily(world, ada);
    await advance(MINUTE);
    await cleo.run("setup", { home: true });
    await cleo.run("setup", { channel: games, recap: true });
    await winDaily(world, cleo, 1);
    await advance(MINUTE);
    expect(channel.messages.map(rowsOn)).toEqual([["1 Ada 3", "2 Cleo 2"]]);
    await advance(DAY);
    expect([games.messages.length, channel.messages[0].text.includes("be the first")]).toEqual([1, true]);

    await cleo.run("setup", { home: true });
    expect([channel.messages, games.messages[1].buttons]).toEqual([[], BUTTONS]);
    await cleo.run("setup", { home: false });
    expect(games.messages).toHaveLength(1);
  });

  test("the organiser is told when a new games' channel leaves it behind, and how to move it", async () => {
    const { ada, cleo, channel, addChannel } = await startSeason();
    const [thread, games] = [channel.thread(), addChannel("games")];
    const warnings = () => cleo.messages.filter(({ text }) => text.includes("Move it with")).length;
    await cleo.run("setup", { channel: games });
    await cleo.in(thread).run("setup", { channel, home: true });
    await cleo.run("setup", { channel });
    expect([warnings(), thread.messages.length]).toEqual([0, 1]);
    await cleo.run("setup", { channel: games });
    expect(warnings()).toBe(1);

    await cleo.run("setup", { home: true });
    await ada.in(games).click("Party", games.messages[0]);
    expect([warnings(), thread.messages, games.messages[1].buttons[0]]).toEqual([1, [], "Join"]);
  });

  test("two that are asked for at once leave one", async () => {
    const { cleo, channel, stall, idle } = await startSeason();
    const { reached, open } = stall("channel-post");
    await cleo.hasty.run("setup", { home: true });
    await reached;
    await cleo.hasty.run("setup", { home: true });
    open();
    await idle();
    expect(channel.messages).toHaveLength(1);
  });

  test.each(["message", "channel"])(
    "one whose %s is deleted is retired, and never posted again",
    async (what) => {
      const world = await startHome();
      const { ada, ben, cleo, channel, home, edits, advance } = world;
      const elsewhere = world.addChannel();
      if (what === "message") channel.deleteMessage(home());
      else channel.delete();
      for (const person of [ada, ben]) {
        await winDaily(world, person.in(elsewhere));
        await advance(MINUTE);
      }
      expect([edits(), world.requests("channel-post").length]).toEqual([1, 1]);
      expect((await cleo.in(elsewhere).run("setup")).text).toContain("no `home` message");
    },
  );

  test("where it cannot be posted, the organiser is told what is missing", async () => {
    const { cleo, channel, addChannel, guild } = await startSeason();
    const forum = addChannel("forum", guild, "forum");
    expect((await cleo.run("setup", { channel: forum, home: true })).text).toContain("go in a forum");
    channel.setBotPermissions(Can.ViewChannel);
    expect((await cleo.run("setup", { home: true })).text).toContain("**Send Messages**");
    expect((await cleo.run("setup")).buttons).toEqual([]);
  });
});
