import { expect, test, vi } from "vitest";
import { card, startTeaRoom } from "./tiny-bot.ts";

test("discord.js retries past an injected 500 and 429, and the log shows each try", async () => {
  const { discord, channel, post } = await startTeaRoom();
  discord.faults.inject({ on: "channel-post", status: 500, times: 2 });
  discord.faults.inject({ on: "channel-post", status: 429 });

  await post(card("At last"));

  const tries = discord.log.filter(({ route }) => route === "channel-post");
  expect(tries.map(({ status }) => status)).toEqual([500, 500, 429, 200]);
  expect(tries.at(-1)?.message).toBe(channel.messages[0]?.message);
});

test("a fault strikes matching requests only, with any error", async () => {
  const { discord, post } = await startTeaRoom();
  const automod = discord.faults.inject({
    on: ({ body }) => JSON.stringify(body).includes("Coffee"),
    times: Infinity,
    status: 400,
    code: 200000,
  });

  await post(card("Tea"));
  await expect(post(card("Coffee"))).rejects.toMatchObject({ code: 200000 });
  expect(automod.hits).toBe(1);
});

test("a held request is applied only once it is let go", async () => {
  const { discord, channel, post } = await startTeaRoom();
  let release = () => {};
  const fault = discord.faults.inject({ delay: new Promise<void>((resolve) => (release = resolve)) });

  const posting = post(card("Slow"));
  await vi.waitUntil(() => fault.hits, 10_000);
  expect(channel.messages).toEqual([]);
  release();
  await posting;
  expect(channel.messages).toHaveLength(1);
});

test.for([
  { lose: "request", posted: 0 },
  { lose: "response", posted: 1 },
] as const)("a lost $lose fails for the bot, with $posted posted", async ({ lose, posted }) => {
  const { discord, channel, post } = await startTeaRoom();
  discord.faults.inject({ lose });

  await expect(post(card("Lost"))).rejects.toThrow("other side closed");
  expect(channel.messages).toHaveLength(posted);
});

test("an answer repeated after a connection reset is refused, but not held against the bot", async () => {
  const { discord, channel, brew, violations } = await startTeaRoom();
  discord.faults.inject({ on: "callback", lose: "response", reset: true });

  await expect((await brew()).reply(card("Tea"))).rejects.toMatchObject({ code: 40060 });
  expect(channel.messages).toHaveLength(1);
  expect(violations()).toEqual([]);
});

test("an interaction can be delivered twice", async () => {
  const { discord, client, brew } = await startTeaRoom();
  const ids: string[] = [];
  client.on("interactionCreate", ({ id }) => ids.push(id));

  discord.interactions.duplicateNext();
  const twice = await brew();
  await vi.waitUntil(() => ids.length === 2, 10_000);
  const once = await brew();

  expect(ids).toEqual([twice.id, twice.id, once.id]);
});

test("a refused answer does not excuse a repeated one", async () => {
  const { discord, client, brew, violations } = await startTeaRoom();
  discord.faults.inject({ on: "callback", status: 500 });
  const interaction = await brew();
  await interaction.reply(card("Tea"));

  const again = client.rest.post(`/interactions/${interaction.id}/${interaction.token}/callback`, {
    body: { type: 5 },
  });
  await expect(again).rejects.toMatchObject({ code: 40060 });
  expect(violations()).toEqual(["double-ack"]);
});

test("a request can be applied and still answered with an error, which excuses a second answer", async () => {
  const { discord, channel, brew, violations } = await startTeaRoom();
  discord.faults.inject({ on: "callback", applied: true, status: 408 });
  const interaction = await brew();

  await expect(interaction.reply(card("Tea"))).rejects.toMatchObject({ status: 408 });
  expect(discord.log.at(-1)).toMatchObject({ status: 408, message: { id: channel.messages[0]!.id } });
  await expect(interaction.reply(card("Again"))).rejects.toMatchObject({ code: 40060 });

  discord.faults.inject({ on: "callback", applied: true, status: 502 });
  await expect((await brew()).reply(card("Retried"))).rejects.toMatchObject({ code: 40060 });
  expect(channel.messages.map(({ text }) => text)).toEqual(["Tea", "Retried"]);
  expect(violations()).toEqual([]);
});

test("latency delays a call on its way in and on its way back", async () => {
  const { discord, post } = await startTeaRoom({ latencyMs: 40 });
  const sent = Date.now();
  await post(card("Slow"));
  const { at } = discord.log.at(-1)!;
  expect(Math.min(at - sent, Date.now() - at)).toBeGreaterThanOrEqual(15);
});
