import { PermissionFlagsBits as Can } from "discord-api-types/v10";
import { describe, expect, test } from "vitest";
import { permissionsOf } from "../../src/discord/rest/permissions.ts";
import { BOT_PERMISSIONS } from "../../src/playground/simulator/directory.ts";
import { places } from "../../src/store/records/games.ts";
import { Store } from "../../src/store/store.ts";
import { hasTurn, panelOf, quickDuel, startDuel, tap } from "../support/play.ts";
import { startTrial } from "../support/trials.ts";
import { DAY, HOUR } from "../support/world.ts";

async function organised() {
  const world = await startTrial();
  world.cleo.member.permissions |= Can.ManageGuild;
  return world;
}

describe("setup", () => {
  test("shows the settings, each with a way to clear it", async () => {
    const { cleo, channel, restart } = await organised();
    expect((await cleo.run("setup")).buttons).toEqual([]);
    await cleo.run("setup", {
      channel,
      threads: true,
      recap: true,
      timezone: "new york",
      language: "en-GB",
      theme: "text",
    });
    await restart();

    const card = await cleo.run("setup");
    expect(card.text).toMatch(new RegExp(`<#${channel.id}>.*thread.*recap.*New York.*English.*text`, "s"));
    expect(card.buttons).toEqual(Array(6).fill("Clear"));
    // The recap goes with the channel that it needs.
    expect((await cleo.click("Clear", card)).buttons).toHaveLength(4);
  });

  test("needs Manage Server at the command and at each press, and the bot in the server", async () => {
    const { ada, cleo, addGuild, rows } = await organised();
    const card = await cleo.run("setup", { threads: true });
    const before = await rows();
    cleo.member.permissions &= ~Can.ManageGuild;
    expect((await ada.run("setup", { threads: false })).text).toContain("Manage Server");
    expect((await cleo.click("Clear", card)).text).toContain("Manage Server");
    ada.user.installed = true;
    expect((await ada.in(addGuild({ installed: false })).run("setup")).text).toContain("has added the bot");
    expect(await rows()).toEqual(before);
  });

  test("a doubtful time zone, or a recap with no channel, changes nothing", async () => {
    const { cleo, rows } = await organised();
    const before = await rows();
    expect((await cleo.run("setup", { threads: true, timezone: "IST" })).text).toContain("which timezone");
    expect((await cleo.run("setup", { timezone: "GMT-3:30" })).text).toContain("St. John's");
    expect((await cleo.run("setup", { threads: true, recap: true })).text).toContain("Set `channel` too");
    expect(await rows()).toEqual(before);
    expect(await cleo.suggest("setup", { timezone: "berl" })).toEqual([
      { name: "Europe/Berlin", value: "Europe/Berlin" },
    ]);
  });

  test("says what the bot lacks for a recap, threads and pictures, until it has been granted", async () => {
    const { cleo, addChannel } = await organised();
    const games = addChannel("games");
    games.setBotPermissions(Can.ViewChannel | Can.CreatePublicThreads | Can.SendMessagesInThreads);
    const lacking = `In <#${games.id}>, give the bot: **Read Message History**, **Send Messages** and **Attach Files**.`;

    const { text } = await cleo.run("setup", {
      channel: games,
      threads: true,
      recap: true,
      theme: "picture",
    });
    expect(text).toMatch(/cannot get threads yet.*cannot be posted yet.*cannot be sent yet/s);
    expect(text).toContain(lacking);
    expect(text).not.toContain("is posted at midnight");
    // With no option that names the channel, Discord has to be asked.
    expect((await cleo.run("setup")).text).toContain(lacking);
    games.setBotPermissions(0n);
    expect((await cleo.run("setup")).text).toContain("View Channel");
    games.setBotPermissions(BOT_PERMISSIONS);
    expect((await cleo.run("setup")).text).not.toContain("⚠️");
  });

  test("with no channel set, it goes by the one that the organiser is in", async () => {
    const { cleo, channel } = await organised();
    expect((await cleo.in(channel.thread()).run("setup", { threads: true })).text).not.toContain("⚠️");
    channel.setBotPermissions(BOT_PERMISSIONS & ~Can.CreatePublicThreads);
    expect((await cleo.run("setup")).text).toContain("give the bot: **Create Public Threads**.");
  });

  test.each(["voice", "thread", "forum"] as const)(
    "a %s can be the games' channel, where duels stay put",
    async (kind) => {
      const { ada, ben, cleo, guild, addChannel, discord } = await organised();
      const games = kind === "thread" ? addChannel().thread() : addChannel("games", guild, kind);
      const room = kind === "forum" ? games.thread() : games;
      for (const options of [{ channel: games, threads: true, recap: true }, {}]) {
        const { text } = await cleo.run("setup", options);
        expect(text).toContain("no threads in that kind of channel");
        expect(text).toContain(kind === "forum" ? "The recap can't go in a forum" : "is posted at midnight");
      }

      expect((await ada.run("challenge")).text).toContain(`<#${games.id}>`);
      await startDuel(ada.in(room), ben.in(room));
      expect(room.messages.map(({ buttons }) => buttons)).toEqual([["My fleet"]]);
      expect(discord.calls["thread-start"]).toBeUndefined();
    },
  );

  test("the theme is for boards, and for players who have chosen none", async () => {
    const { ada, ben, cleo, channel } = await organised();
    await cleo.run("setup", { theme: "text" });
    await ben.run("settings", { theme: "emoji" });
    await startDuel(ada, ben);
    expect([panelOf(ada), panelOf(ben), channel.messages[0]].map((it) => it?.text.includes("```"))).toEqual([
      true,
      false,
      true,
    ]);
  });

  test("public games start only in the chosen channel and its threads, and private ones anywhere", async () => {
    const { ada, ben, cleo, channel, addChannel } = await organised();
    const games = addChannel("games");
    await quickDuel(ada, ben);
    await cleo.run("setup", { channel: games });

    for (const answer of [await ada.run("challenge"), await ada.click("Rematch", channel.messages[0])])
      expect([answer.ephemeral, answer.text]).toEqual([true, expect.stringContaining(`<#${games.id}>`)]);
    expect((await ada.run("solo")).buttons).toContain("Ready");
    for (const room of [games, games.thread()])
      expect((await ada.in(room).run("challenge")).buttons).toContain("Accept");
  });
});

describe("games", () => {
  test("lists a player's games everywhere, those that wait for them first, each with a deadline and its panel a tap away", async () => {
    const { ada, ben, cleo, addPerson, addChannel, addGuild, advance, now } = await startTrial();
    await quickDuel(ada, ben);
    const [waiting, owed] = [addChannel(), addGuild()];
    for (const [room, rival, isOwed] of [
      [waiting, ben, false],
      [owed, cleo, true],
    ] as const) {
      const [first] = await startDuel(ada.in(room), rival.in(room), { pace: "slow" });
      if (hasTurn(ada.in(room)) !== isOwed) await tap(first, "H8");
    }
    const deadline = (now() + 2 * DAY) / 1000;
    await ada.run("hunt");
    await advance(HOUR);
    await addPerson("Dev").run("challenge", { opponent: ada });

    const list = await ada.run("games");
    expect(list.text).toMatch(/Cleo.*your turn.*Dev.*your answer.*A hunt.*Ben.*keep firing/s);
    expect(list.text).toMatch(new RegExp(`<t:${deadline}:[^R]>.*<t:${deadline}:R>`));
    expect((await ada.forge(list.controls[1].customId, list)).text).toContain("Dev challenges Ada");
    expect((await ada.forge(list.controls[0].customId, list)).text).toContain("**Your turn** vs Cleo");
    expect((await ada.in(addChannel()).run("show")).text).toContain("/battleship games");
  });

  test("offers the server's live games from channels that the caller can see, and no others", async () => {
    const { ada, channel, addPerson, addChannel, addGuild, discord } = await startTrial();
    const [open, hidden] = [addChannel(), addChannel()];
    const rooms = {
      Here: channel,
      Open: open,
      Thread: open.thread(),
      Hidden: hidden,
      Under: hidden.thread(),
      Private: open.privateThread(),
      Abroad: addGuild(),
    };
    for (const [name, room] of Object.entries(rooms))
      await startDuel(addPerson(name).in(room), addPerson("Rival").in(room));
    await quickDuel(addPerson("Done"), addPerson("Rival"));
    hidden.hideFrom(ada);
    const named = async () => new Set((await ada.run("games")).text.match(/\w+(?= vs)/g));

    expect(await named()).toEqual(new Set(["Here", "Open", "Thread"]));
    discord.faults.inject({ on: "guild-info", status: 403, code: 50001, times: 3 });
    expect(await named()).toEqual(new Set(["Here"]));
  });

  test("names no players from a channel that the bot cannot list, except to the owner, who sees every game", async () => {
    const { ada, ben, guild, addPerson, addChannel } = await startTrial();
    const [unlisted, hidden] = [addChannel(), addChannel()];
    unlisted.setBotPermissions(0n);
    for (const [name, room] of Object.entries({ Unlisted: unlisted, Hidden: hidden }))
      await startDuel(addPerson(name).in(room), addPerson("Rival").in(room));
    for (const person of [ada, ben]) hidden.hideFrom(person);
    guild.owner = ben.user;

    const list = await ada.run("games");
    expect(list.text).toContain(`**A game**\n-# <#${unlisted.id}>`);
    expect(list.text).not.toContain("Rival");
    expect(list.links.map(({ url }) => url.split("/").at(-1))).toEqual([unlisted.messages[0]?.id]);
    expect((await ben.run("games")).text.match(/\w+(?= vs)/g)?.toSorted()).toEqual(["Hidden", "Unlisted"]);
  });

  test("pages through them all, however many channels the player has finished games in", async () => {
    const { ada, addChannel, database } = await startTrial();
    await new Store(database).transact(async (records) => {
      for (let id = 0; id < 250; id++)
        records.put(places.at(ada.id, `0${id}`), { public: [], private: "gone" });
    });
    const rooms = Array.from({ length: 6 }, () => addChannel());
    for (const room of rooms) await ada.in(room).run("hunt");
    const channelsOn = ({ text }) => text.match(/(?<=<#)\d+/g);

    const list = await ada.run("games");
    const first = channelsOn(list);
    const next = await ada.click("Next", list);
    expect([...first, ...channelsOn(next)]).toEqual(rooms.map(({ id }) => id));
    expect(next.text).toContain("no games to watch");
    expect(channelsOn(await ada.click("Previous", next))).toEqual(first);
  });

  test("reads no game of another server", async () => {
    const { ada, ben, cleo, addGuild, disk } = await startTrial();
    const abroad = addGuild();
    await startDuel(ben.in(abroad), cleo.in(abroad));
    const read: string[] = [];
    disk.beforeRead = (key) => read.push(key);
    expect((await ada.run("games")).text).toContain("no unfinished games");
    expect(read.filter((key) => key.startsWith("game:"))).toEqual([]);
  });

  const VIEW = String(Can.ViewChannel);
  const [allow, deny] = [
    (id) => ({ id, type: 0, allow: VIEW, deny: "0" }),
    (id) => ({ id, type: 0, allow: "0", deny: VIEW }),
  ];
  test.each([
    { case: "no role allows it", everyone: "0", overwrites: [], sees: false },
    { case: "everyone is denied", overwrites: [deny("guild")], sees: false },
    { case: "their role is let back in", overwrites: [allow("role"), deny("guild")], sees: true },
    { case: "another role is let back in", overwrites: [deny("guild"), allow("other")], sees: false },
    { case: "they are denied by name", overwrites: [deny("member"), allow("role")], sees: false },
    {
      case: "they are an administrator",
      everyone: String(Can.Administrator),
      overwrites: [deny("member")],
      sees: true,
    },
  ])("a member's sight of a channel where $case", ({ everyone = VIEW, overwrites, sees }) => {
    const member = { id: "member", guildId: "guild", roleIds: ["role"] };
    const roles = [
      { id: "guild", permissions: everyone },
      { id: "other", permissions: VIEW },
    ];
    const permissions = permissionsOf(member, { id: "guild", owner_id: "owner", roles }, overwrites);
    expect((permissions & Can.ViewChannel) !== 0n).toBe(sees);
  });
});
