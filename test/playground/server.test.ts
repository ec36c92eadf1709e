import { once } from "node:events";
import { GatewayDispatchEvents, messageLink, Routes } from "discord.js";
import { expect, test } from "vitest";
import { card, secret, startTeaRoom } from "./tiny-bot.ts";

test("chat and public messages move last_message_id, and ephemeral ones do not", async () => {
  const { ada, ben, channel, client, brew, edit } = await startTeaRoom();
  const lastSeen = async (reply: object) => {
    const packet = once(client.ws, GatewayDispatchEvents.InteractionCreate);
    await (await brew()).reply(reply);
    return (await packet)[0].channel.last_message_id;
  };

  expect(await lastSeen(card("Tea"))).toBeNull();
  expect(await lastSeen(secret("Mine"))).toBe(channel.messages[0]!.id);
  const hello = channel.chat(ben, "Hello");
  expect([await lastSeen(secret("Mine")), await lastSeen(secret("Mine"))]).toEqual([hello.id, hello.id]);
  expect(channel.transcript.map(({ text }) => text)).toEqual(["Tea", "Hello"]);
  expect(ada.messages.map(({ text }) => text)).not.toContain("Hello");
  await expect(edit(hello.id, { content: "Bye" })).rejects.toMatchObject({ code: 50005 });
});

test("one public reply can be forced ephemeral", async () => {
  const { ada, channel, discord, brew, violations } = await startTeaRoom();
  discord.interactions.forceEphemeralNext();

  for (const body of [secret("Private"), card("Forced"), card("Public")]) await (await brew()).reply(body);

  expect(ada.screen.text).toBe("Forced");
  expect(channel.messages.map(({ text }) => text)).toEqual(["Public"]);
  expect(violations()).toEqual([]);
});

test("a member who may not view a channel cannot read it, act in its threads or be pinged there", async () => {
  const { ben, channel, post } = await startTeaRoom();
  channel.hideFrom(ben);
  await post({ content: `<@${ben.id}>` });

  expect([ben.messages, ben.pings]).toEqual([[], 0]);
  await expect(ben.in(channel.thread()).run("brew")).rejects.toThrow("not in that channel");
});

test("an interaction carries its person's locale", async () => {
  const { addPerson, brew } = await startTeaRoom();
  expect([(await brew()).locale, (await brew(addPerson("Dora", { locale: "de" }))).locale]).toEqual([
    "en-GB",
    "de",
  ]);
});

test("a channel option arrives resolved, and takes only a channel that its caller sees", async () => {
  const { ada, botUser, client, addChannel, receive } = await startTeaRoom();
  const options = [{ type: 7, name: "where", description: "Where", channel_types: [0] }];
  await client.rest.put(Routes.applicationCommands(botUser.id), {
    body: [{ name: "serve", description: "Serves", options }],
  });
  const parlour = addChannel("parlour");

  const { interaction } = await receive(() => ada.run("serve", { where: parlour }));

  expect(interaction.isChatInputCommand() && interaction.options.getChannel("where")).toMatchObject({
    id: parlour.id,
    name: "parlour",
  });
  await expect(ada.run("serve", { where: ada })).rejects.toThrow("takes a channel");
  parlour.hideFrom(ada);
  await expect(ada.run("serve", { where: parlour })).rejects.toThrow("can pick here");
});

test("links and link buttons lead to messages, for those who may see them", async () => {
  const { ada, ben, guild, addChannel, post } = await startTeaRoom();
  const parlour = addChannel("parlour");
  const url = messageLink(parlour.id, (await post(card("Tea"), parlour)).id, guild.id);
  await post({
    content: `[The **pot**](${url})`,
    components: [{ type: 1, components: [{ type: 2, style: 5, label: "Go", url }] }],
  });
  parlour.hideFrom(ben);

  expect([ada.follow("The pot").screen?.text, ada.follow("Go").room.id]).toEqual(["Tea", parlour.id]);
  await expect(ada.click("Go")).rejects.toThrow("is a link");
  expect(() => ben.follow("Go")).toThrow("no access");
  parlour.deleteMessage(parlour.messages[0]!);
  expect(() => ada.follow("Go")).toThrow("no message");
});

test("a notification has a legacy message's text, and none of a V2 message's", async () => {
  const { ben, post } = await startTeaRoom();
  const content = `<@${ben.id}>, tea is ready`;
  await post({ content });
  await post(card(content));
  expect(ben.notifications).toEqual([content, ""]);
});

test("an edit rebuilds the mentions from its own allowed_mentions", async () => {
  const { ben, channel, post, edit } = await startTeaRoom();
  const body = card(`<@${ben.id}>`);
  const { id } = await post(body);
  const mentionsAfter = (allowed: object) =>
    edit(id, { ...body, allowed_mentions: allowed }).then(() => channel.messages[0]?.mentions);

  expect(await mentionsAfter({ parse: [] })).toEqual([]);
  expect(await mentionsAfter({ users: [ben.id] })).toEqual([ben.id]);
  expect(ben.pings).toBe(1);
});

test("a legacy message becomes V2 only with its content cleared", async () => {
  const { channel, post, edit } = await startTeaRoom();
  const { id } = await post({ content: "Plain" });

  await expect(edit(id, card("V2"))).rejects.toThrow("forbids content");
  await edit(id, { ...card("V2"), content: null });
  expect(channel.messages[0]?.texts).toEqual(["V2"]);
});
