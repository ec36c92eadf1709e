import { once } from "node:events";
import { get } from "node:http";
import { Routes } from "discord.js";
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { startSimulator } from "../../src/playground/simulator/simulator.ts";
import { specValidator } from "../support/openapi.ts";
import { createStage } from "../support/stage.ts";
import { card, definition, logIn, startTeaRoom } from "./tiny-bot.ts";

async function startEmpty() {
  const discord = await startSimulator();
  onTestFinished(() => discord.close());
  return discord;
}

function connect(url: string) {
  const socket = new WebSocket(url);
  return { socket, next: async () => JSON.parse(String((await once(socket, "message"))[0])) };
}

describe("logging in", () => {
  test("a wrong token is refused over HTTP", async () => {
    const { apiUrl } = await startEmpty();

    await expect(logIn({ apiUrl, token: "wrong" })).rejects.toMatchObject({ code: "TokenInvalid" });
  });

  test("the gateway acknowledges heartbeats, and closes on a wrong token", async () => {
    const { socket, next } = connect((await startEmpty()).gateway.url);

    expect(await next()).toMatchObject({ op: 10 });
    socket.send(JSON.stringify({ op: 1, d: null }));
    expect(await next()).toEqual({ op: 11 });
    socket.send(JSON.stringify({ op: 2, d: { token: "wrong", intents: 0 } }));
    expect((await once(socket, "close"))[0]).toBe(4004);
  });

  test("resetting the token throws the bot out for good", async () => {
    const { discord, client, ada } = await startTeaRoom();
    const thrownOut = once(client, "shardDisconnect");

    discord.gateway.resetToken();

    expect((await thrownOut)[0]).toMatchObject({ code: 4004 });
    await expect(ada.run("brew")).rejects.toThrow("did not respond");
  });

  test("browsers and other host names are turned away, even with the token", async () => {
    const discord = await startEmpty();
    const status = async (headers: Record<string, string>) => {
      const options = { headers: { ...headers, authorization: `Bot ${discord.token}` } };
      const [response] = await once(get(`${discord.apiUrl}/v10/gateway/bot`, options), "response");
      return response.resume().statusCode;
    };

    expect(await status({})).toBe(200);
    expect(await status({ origin: "http://elsewhere.test" })).toBe(403);
    expect(await status({ "sec-fetch-site": "cross-site" })).toBe(403);
    expect(await status({ host: "elsewhere.test" })).toBe(403);
    const socket = new WebSocket(discord.gateway.url, { origin: "http://elsewhere.test" });
    await expect(once(socket, "open")).rejects.toThrow("401");
  });
});

describe("sessions", () => {
  test("what was missed during a drop is replayed on resuming", async () => {
    const { discord, brew } = await startTeaRoom({ answerWithinMs: 60_000 });

    discord.gateway.drop();
    await (await brew()).reply(card("Back"));

    expect(discord.gateway.counts).toMatchObject({ identifies: 1, resumes: 1 });
  });

  test("an unknown session cannot be resumed", async () => {
    const { gateway, token } = await startEmpty();
    const { socket, next } = connect(gateway.url);
    await next();

    socket.send(JSON.stringify({ op: 6, d: { token, session_id: "gone", seq: 1 } }));

    expect(await next()).toEqual({ op: 9, d: false });
  });

  test("each guild goes to its shard, and DMs to shard 0", async () => {
    const discord = await startEmpty();
    const { ada, addGuild, addDm } = createStage(discord);
    const [second, third] = [addGuild(), addGuild()];
    for (const shard of [0, 1]) {
      const client = await logIn(discord, { shards: [shard], shardCount: 2 });
      client.on("interactionCreate", (it) => void (it.isRepliable() && it.reply(`Shard ${shard}`)));
    }

    const replies = await Promise.all(
      [ada.room, second, third, addDm(ada)].map((it) => ada.in(it).run("brew")),
    );

    expect(replies.map(({ text }) => text)).toEqual(["Shard 0", "Shard 1", "Shard 0", "Shard 0"]);
  });
});

describe("registering commands", () => {
  test("they come back with Discord's defaults, and keep their ids", async () => {
    const { client, botUser } = await startTeaRoom();
    const route = Routes.applicationCommands(botUser.id);
    const [before] = (await client.rest.get(route)) as { id: string; options: { options: object[] }[] }[];

    expect(before).toMatchObject({ application_id: botUser.id, contexts: null, integration_types: [0, 1] });
    expect(before?.options[0]).not.toHaveProperty("options");
    expect(before?.options[1]?.options[1]).not.toHaveProperty("required");
    expect(await client.rest.put(route, { body: [definition] })).toMatchObject([{ id: before?.id }]);
  });

  test("localizations are given only to one who asks", async () => {
    const { client, botUser } = await startTeaRoom();
    const route = Routes.applicationCommands(botUser.id);
    const translation = { description_localizations: { fr: "Fait du thé" } };
    await client.rest.put(route, { body: [{ ...definition, ...translation }] });

    expect(JSON.stringify(await client.rest.get(route))).not.toContain("localizations");
    const query = new URLSearchParams({ with_localizations: "true" });
    expect(await client.rest.get(route, { query })).toMatchObject([translation]);
  });

  test("a command is offered only in its contexts, or its guild", async () => {
    const { client, discord, botUser, guild, ada, addDm, addGuild } = await startTeaRoom();
    await client.rest.put(Routes.applicationCommands(botUser.id), {
      body: [{ ...definition, contexts: [0] }],
    });
    await client.rest.put(Routes.applicationGuildCommands(botUser.id, guild.id), {
      body: [{ name: "local", description: "Here only" }],
    });

    const offered = [ada.room, addGuild(), addDm(ada)].map(({ channel }) =>
      discord.commands.offered(ada.user, channel).map(({ name }) => name),
    );
    expect(offered).toEqual([["local", "tea"], ["tea"], []]);
    await expect(client.rest.get(Routes.applicationGuildCommands(botUser.id, "1"))).rejects.toMatchObject({
      code: 50001,
    });
  });

  const text = (name: string, more = {}) => ({ type: 3, name, description: "x".repeat(100), ...more });
  const choices = Array.from({ length: 25 }, (_, n) => ({
    name: "c".repeat(100),
    value: `${n}`.padEnd(100),
  }));

  const translated = choices.map(({ name, value }) => ({
    name: "c",
    name_localizations: { fr: name },
    value,
  }));

  test.for([
    ["lowercase", { name: "Tea" }],
    ["description", { description: "" }],
    ["come first", { options: [text("a"), text("b", { required: true })] }],
    ["names must differ", { options: [text("a"), text("a")] }],
    ["do not mix", { options: [text("a"), text("b", { type: 1 })] }],
    ["holds values", { options: [text("a", { type: 1, options: [text("b", { type: 1 })] })] }],
    ["excludes choices", { options: [text("a", { choices, autocomplete: true })] }],
    ["8000 characters", { options: [text("a", { choices }), text("b", { choices })] }],
    [
      "8000 characters",
      { options: [text("a", { choices: translated }), text("b", { choices: translated })] },
    ],
    ["description_localizations", { description_localizations: { klingon: "Tea" } }],
    ["Only a channel", { options: [text("a", { channel_types: [0] })] }],
  ] as const)("a faulty definition is refused: %s", async ([reason, fault]) => {
    const { commands } = await startEmpty();

    expect(() => commands.overwrite([{ name: "tea", description: "Tea", ...fault }])).toThrow(reason);
  });
});

test.runIf(specValidator())("a request that breaks Discord's spec is recorded", async () => {
  const { post, discord } = await startTeaRoom();

  await post({ ...card("Tea"), tts: "loudly" });

  expect(discord.violations).toEqual([{ kind: "spec", detail: expect.stringContaining("tts") }]);
});
