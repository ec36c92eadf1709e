import { PermissionFlagsBits as Can } from "discord-api-types/v10";
import { describe, expect, test } from "vitest";
import { winDaily } from "../support/daily.ts";
import type { Person } from "../support/person.ts";
import { forget } from "../support/ratings.ts";
import { startSeason } from "../support/seasons.ts";
import { MINUTE } from "../support/world.ts";

/** A server with a champion's role, in which these people lead January. */
async function startReign(...leaders: ("ada" | "ben")[]) {
  const world = await startSeason();
  const { ada, ben, cleo, champion } = world;
  await cleo.run("setup", { role: champion });
  for (const name of leaders) await winDaily(world, world[name]);
  const holders = () =>
    [ada, ben, cleo].filter(({ member }) => member.roles.has(champion)).map(({ name }) => name);
  return Object.assign(world, { holders });
}

const hasTrophy = async (person: Person) => (await person.run("stats")).text.includes("Champion of");

describe("choosing it", () => {
  test.each([
    ["lacks Manage Roles", "Manage Roles permission", ({ staff }) => (staff.permissions = Can.ManageGuild)],
    [
      "has it in the channel alone",
      "Manage Roles permission",
      ({ staff, cleo }) => {
        cleo.member.permissions |= staff.permissions;
        staff.permissions = 0n;
      },
    ],
    ["has no higher role", "below your own", ({ staff }) => (staff.position = 0)],
    [
      "picks one with a permission",
      "has permissions",
      ({ champion }) => (champion.permissions = Can.AddReactions),
    ],
    [
      "picks one that opens a channel",
      "has permissions",
      ({ champion, channel }) => channel.channel.grants.set(champion, Can.ViewChannel),
    ],
    ["picks a managed one", "cannot be given", ({ champion }) => (champion.managed = true)],
    ["picks one above the bot's", "not below the bot's", ({ botRole }) => (botRole.position = 0)],
    [
      "picks an older one in the bot's position",
      "not below the bot's",
      ({ botRole }) => (botRole.position = 1),
    ],
  ])("an organiser who %s is refused, and nothing changes", async (_, cause, arrange) => {
    const world = await startSeason();
    arrange(world);
    expect((await world.cleo.run("setup", { role: world.champion, threads: true })).text).toContain(cause);
    expect((await world.cleo.run("setup")).buttons).toEqual([]);
  });

  test("the owner needs no role, is told how to grant Manage Roles, and the reigning champion then gets it", async () => {
    const world = await startSeason();
    const { ada, ben, guild, champion, botRole, channel } = world;
    await winDaily(world, ada);
    await world.until("2030-02-02T00:00Z");
    guild.owner = ben.user;
    botRole.permissions = 0n;
    const card = await ben.run("setup", { role: champion });
    expect(card.text).toContain("give the bot's role **Manage Roles**");
    expect(BigInt(new URL(world.bot.inviteUrl).searchParams.get("permissions")!) & Can.ManageRoles).toBe(0n);

    botRole.permissions = Can.ManageRoles;
    expect((await ben.click("Try again", card)).text).toContain("The champion gets");
    expect([ada.member.roles.has(champion), channel.messages]).toEqual([true, []]);
  });
});

describe("handing it over", () => {
  test("it passes to the next champion, and is taken only from those whom the bot gave it to", async () => {
    const world = await startReign("ada", "ben");
    const { ben, cleo, champion, holders, until } = world;
    ben.member.roles.add(champion);
    await until("2030-02-01T00:00Z");
    expect(holders()).toEqual(["Ada", "Ben"]);
    await winDaily(world, cleo);
    await until("2030-03-01T00:00Z");
    expect(holders()).toEqual(["Ben", "Cleo"]);
    await cleo.click("Clear", await cleo.run("setup"));
    expect([holders(), world.channel.messages]).toEqual([["Ben"], []]);
  });

  test("a role that has gained a permission is not given, the organiser is told once, and the trophies stand", async () => {
    const world = await startReign("ada", "ben");
    const { ada, cleo, champion, channel, holders } = world;
    champion.permissions = Can.BanMembers;
    await world.until("2030-02-01T00:00Z");
    expect([holders(), await hasTrophy(ada)]).toEqual([[], true]);
    expect(channel.notifications).toEqual([{ to: "Cleo", text: expect.stringContaining("has permissions") }]);

    champion.permissions = 0n;
    expect((await ada.click("Try again", channel.messages[0])).text).toContain("Manage Server");
    await cleo.click("Try again", channel.messages[0]);
    expect(holders()).toEqual(["Ada", "Ben"]);
  });

  test("one that Discord refused, and that was then given by hand, is not taken back", async () => {
    const world = await startReign("ada");
    const { ada, ben, champion, channel, discord, holders, until } = world;
    discord.faults.inject({ on: "role-give", status: 403, code: 60003 });
    await until("2030-02-01T00:00Z");
    expect([holders(), channel.pings]).toEqual([[], ["Cleo"]]);
    ada.member.roles.add(champion);
    await winDaily(world, ben);
    await until("2030-03-01T00:00Z");
    expect(holders()).toEqual(["Ada", "Ben"]);
  });

  test("one given just before the bot lost touch is still known as its own, and Unrank takes it back", async () => {
    const world = await startReign("ada");
    const { ada, cleo, discord, holders } = world;
    discord.faults.inject({ on: "role-give", applied: true, status: 408 });
    await world.until("2030-02-01T00:00Z");
    await world.restart(MINUTE);
    await world.advance(MINUTE);
    expect(holders()).toEqual(["Ada"]);
    await cleo.click("Unrank", await cleo.run("moderate", { player: ada }));
    expect([holders(), await hasTrophy(ada)]).toEqual([[], false]);
    await cleo.click("Restore");
    expect([holders(), await hasTrophy(ada)]).toEqual([["Ada"], true]);
  });

  test("forget takes it back, and leaves no trace of a champion or an organiser", async () => {
    const world = await startReign("ada");
    const { ada, cleo, holders } = world;
    await cleo.run("setup", { home: true });
    await world.until("2030-02-01T00:00Z");
    await world.advance(MINUTE);
    expect(world.channel.messages[0].text).toContain("Champion of January 2030: Ada");
    for (const person of [ada, cleo]) await forget(person);
    await world.advance(2 * MINUTE);
    expect(holders()).toEqual([]);
    expect(JSON.stringify(await world.rows()) + world.channel.messages[0].text).not.toMatch(
      new RegExp(`${ada.id}|${cleo.id}|Ada|Cleo`),
    );
  });
});
