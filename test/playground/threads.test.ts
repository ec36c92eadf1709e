import { ChannelType, PermissionFlagsBits as Can, Routes } from "discord.js";
import { expect, test } from "vitest";
import { card, secret, startTeaRoom } from "./tiny-bot.ts";

test("a thread starts from a message in a text channel, once, and takes its id", async () => {
  const { ada, channel, client, addDm, post, violations } = await startTeaRoom();
  const start = async (room = channel, id?: string) =>
    client.rest.post(Routes.threads(room.id, id ?? (await post(card("Tea"), room)).id), {
      body: { name: "Pot" },
    });
  const { id } = await post(card("Tea"));

  expect(await start(channel, id)).toMatchObject({
    id,
    type: ChannelType.PublicThread,
    parent_id: channel.id,
  });
  expect(channel.threads.map((it) => [it.id, it.channel.name])).toEqual([[id, "Pot"]]);
  await expect(start(channel, id)).rejects.toMatchObject({ code: 160004 });
  await expect(start(channel.threads[0])).rejects.toMatchObject({ code: 50024 });
  await expect(start(addDm(ada))).rejects.toMatchObject({ code: 50024 });
  channel.setBotPermissions(Can.ViewChannel | Can.SendMessages);
  await expect(start()).rejects.toMatchObject({ code: 50013 });
  expect(violations()).toEqual([]);
});

test("a private thread closes the channel routes until the bot is added, or joins with Manage Threads", async () => {
  const { ada, channel, client, brew, post, violations } = await startTeaRoom();
  const [added, joined] = [channel.privateThread(), channel.privateThread()];
  const join = () => client.rest.put(Routes.threadMembers(joined.id, "@me"));

  await (await brew(ada.in(added))).reply(card("By token"));
  await expect(post(card("No"), added)).rejects.toMatchObject({ status: 403, code: 50001 });
  await expect(join()).rejects.toMatchObject({ code: 50001 });
  added.addBot();
  joined.setBotPermissions(joined.channel.botPermissions | Can.ManageThreads);
  await join();

  for (const thread of [added, joined]) await post(card("Yes"), thread);
  expect(await client.rest.get(Routes.channel(joined.id))).toMatchObject({ type: ChannelType.PrivateThread });
  expect(violations()).toEqual([]);
});

test("a locked thread says so, and disables controls for all but its moderators", async () => {
  const { ada, channel, client, brew, press } = await startTeaRoom();
  const thread = channel.thread();
  const inside = ada.in(thread);
  const menu = {
    type: 1,
    components: [{ type: 3, custom_id: "leaf", options: [{ label: "Green", value: "g" }] }],
  };
  const body = secret("Tea", "Sip");
  await (await brew(inside)).reply({ ...body, components: [...body.components, menu] });

  thread.lock();

  expect(await client.rest.get(Routes.channel(thread.id))).toMatchObject({
    thread_metadata: { locked: true },
  });
  await expect(inside.click("Sip")).rejects.toThrow("locked thread");
  await expect(inside.select("Green")).rejects.toThrow("locked thread");
  expect((await press(() => inside.replay("Sip", inside.screen))).customId).toBe("Sip");
  inside.member.permissions |= Can.ManageThreads;
  expect((await press(() => inside.click("Sip"))).customId).toBe("Sip");
});
