import { REST, SlashCommandBuilder } from "discord.js";
import { expect, onTestFinished, test } from "vitest";
import { register } from "../../src/discord/rest/registration.ts";
import { startSimulator } from "../../src/playground/simulator/simulator.ts";
import { specValidator } from "../support/openapi.ts";
import { startWorld, type World } from "../support/world.ts";

const warnings = ({ logs }: World) => logs.filter(({ level }) => level === 40).map(({ msg }) => msg);
const outdate = ({ discord }: World) =>
  discord.commands.overwrite([{ name: "battleship", description: "An older release" }]);

test.each(["everywhere", "in one server"])(
  "the command is registered %s only when it differs",
  async (where) => {
    const world = await startWorld();
    const { discord } = world;
    const guild = where === "everywhere" ? undefined : world.guild;
    const puts = async () => {
      await world.stop();
      const before = discord.calls["put-commands"]!;
      await world.start({ guildId: guild?.id });
      return discord.calls["put-commands"]! - before;
    };
    await puts();

    expect(await puts()).toBe(0);
    discord.commands.overwrite([{ name: "battleship", description: "An older release" }], guild);
    expect(await puts()).toBe(1);
  },
);

function definition({ french = "Du thé", cup = "Tasse", types = [0], least = 0, most = 9, shortest = 1 }) {
  return new SlashCommandBuilder()
    .setName("tea")
    .setDescription("Tea")
    .setDescriptionLocalizations({ fr: french })
    .setIntegrationTypes(0)
    .addChannelOption((it) => it.setName("room").setDescription("Where").addChannelTypes(types))
    .addIntegerOption((it) =>
      it.setName("cups").setDescription("How many").setMinValue(least).setMaxValue(most),
    )
    .addStringOption((it) => it.setName("leaf").setDescription("Which").setMinLength(shortest))
    .addStringOption((it) =>
      it
        .setName("size")
        .setDescription("How much")
        .addChoices({ name: "Cup", name_localizations: { fr: cup }, value: "cup" }),
    )
    .toJSON();
}

test.each([
  { french: "Le thé" },
  { cup: "Bol" },
  { types: [0, 5] },
  { least: 1 },
  { most: 8 },
  { shortest: 2 },
])("the change %j is registered, once", async (change) => {
  const discord = await startSimulator({ validate: specValidator() });
  onTestFinished(() => discord.close());
  const rest = new REST({ api: discord.apiUrl }).setToken(discord.token);
  const sent = [];
  for (const it of [{}, {}, change, change])
    sent.push(await register(rest, discord.directory.bot.id, [definition(it)], undefined));

  expect(sent).toEqual([true, false, true, false]);
  expect(discord.violations).toEqual([]);
});

test.each([
  [{ guildId: "100000000000000000" }, "invite it there first: https://discord.com/oauth2/authorize"],
  [{ token: "not.the.token" }, "Discord rejected DISCORD_TOKEN"],
])("%j is refused before it spends a login", async (options, words) => {
  const world = await startWorld();
  await world.stop();

  await expect(world.start(options)).rejects.toMatchObject({
    name: "LoginError",
    message: expect.stringContaining(words),
  });
  expect(world.discord.gateway.counts.identifies).toBe(1);
});

test.each(["identity", "put-commands"] as const)(
  "after a passing failure (%s) the bot starts, and registers later",
  async (on) => {
    const world = await startWorld();
    const { discord } = world;
    outdate(world);
    // discord.js makes four tries of its own.
    discord.faults.inject({ on, status: 502, times: 4 });
    await world.restart();

    expect(world.bot.isReady()).toBe(true);
    expect(warnings(world)).toEqual(["Could not register /battleship: next try in 1 s"]);
    await expect.poll(() => discord.commands.list()[0]?.options, { timeout: 30_000 }).toBeDefined();
  },
);

test("a refusal that is not Discord's own is logged by its status", async () => {
  const world = await startWorld();
  world.discord.faults.inject({ on: "get-commands", status: 403 });
  await world.restart();
  expect(world.logs).toContainEqual(
    expect.objectContaining({ level: 40, reason: "the answer was HTTP 403" }),
  );
});

test("an Entry Point command is kept, and is no reason to register again", async () => {
  const world = await startWorld();
  const { discord } = world;
  outdate(world);
  discord.commands.entryPoint = { type: 4, name: "launch", description: "Launch", handler: 2 };
  expect(() => outdate(world)).toThrow("Entry Point");

  await world.restart();
  await world.restart();
  const puts = discord.log.filter(({ route }) => route === "put-commands");
  expect(puts.slice(1)).toMatchObject([
    {
      status: 200,
      body: [{ name: "battleship" }, { name: "Challenge to Battleship" }, discord.commands.entryPoint],
    },
  ]);
});

test("a server's copy goes when DISCORD_GUILD_ID changes or is cleared, even if the bot has left", async () => {
  const world = await startWorld();
  const { directory, commands } = world.discord;
  const guilds = [world.guild, directory.addGuild("Second"), directory.addGuild("Third")];
  const copiesWith = async (guildId?: string) => {
    await world.stop();
    await world.start({ guildId });
    return guilds.map((guild) => commands.list(guild).length);
  };

  expect(await copiesWith(guilds[0]!.id)).toEqual([2, 0, 0]);
  expect(await copiesWith(guilds[1]!.id)).toEqual([0, 2, 0]);
  expect(await copiesWith()).toEqual([0, 0, 0]);
  await copiesWith(guilds[2]!.id);
  Object.assign(guilds[2]!, { installed: false });
  await copiesWith();
  expect(warnings(world)).toEqual([]);
});

const install = (...scopes: string[]) => ({ scopes, permissions: "0" });

test.each([
  [{ interactions_endpoint_url: "https://bot.example/hook" }, ["Interactions Endpoint URL"]],
  [
    { integration_types_config: { 0: { oauth2_install_params: install("applications.commands") } } },
    ["without its bot"],
  ],
  [{ bot_require_code_grant: true }, ["Requires OAuth2 Code Grant"]],
  [{ install_params: install("applications.commands") }, ["without its bot"]],
  [{ install_params: install("applications.commands", "bot"), interactions_endpoint_url: null }, []],
])("the portal's settings %j give the warnings %j", async (settings, expected) => {
  const world = await startWorld();
  world.discord.commands.application = settings;
  await world.restart();

  expect(warnings(world)).toEqual(expected.map((words) => expect.stringContaining(words)));
});
