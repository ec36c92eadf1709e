import { PermissionFlagsBits, REST, Routes } from "discord.js";
import { describe, expect, test } from "vitest";
import { card, secret, startTeaRoom } from "./tiny-bot.ts";

describe("channel routes", () => {
  test("cannot reach an ephemeral message", async () => {
    const { ada, brew, edit } = await startTeaRoom();
    await (await brew()).reply(secret("Mine"));

    await expect(edit(ada.screen.id, card("Yours"))).rejects.toMatchObject({ code: 10008 });
  });

  test("post once for an enforced nonce, until it is forgotten", async () => {
    const { channel, discord, post } = await startTeaRoom();
    const body = { ...card("Once"), nonce: "n", enforce_nonce: true };

    expect((await post(body)).id).toBe((await post(body)).id);
    expect(channel.messages).toHaveLength(1);
    discord.clock.advance(10 * 60_000);
    await post(body);
    expect(channel.messages).toHaveLength(2);
  });

  test("check an edit as the whole message that it makes", async () => {
    const { post, edit, violations } = await startTeaRoom();
    const { id } = await post(card("V2 for ever"));

    await expect(edit(id, { content: "Plain", flags: 0 })).rejects.toMatchObject({ code: 50035 });
    expect(violations()).toEqual(["invalid-body"]);
  });

  test("accept a text that overflows, and record it", async () => {
    const { channel, post, violations } = await startTeaRoom();
    await post(card("🍵".repeat(200)));

    expect(channel.messages).toHaveLength(1);
    expect(violations()).toEqual(["overflow"]);
  });

  test("need permissions, which a token does not", async () => {
    const { channel, brew, post, edit } = await startTeaRoom();
    const { id } = await post(card("Before"));

    channel.setBotPermissions(PermissionFlagsBits.ViewChannel);
    await expect(post(card("No"))).rejects.toMatchObject({ status: 403, code: 50013 });
    await edit(id, card("Edited"));
    channel.setBotPermissions(0n);
    await expect(edit(id, card("No"))).rejects.toMatchObject({ status: 403, code: 50001 });
    const interaction = await brew();
    await interaction.reply(card("By token"));

    expect(interaction.appPermissions.bitfield).toBe(0n);
    expect(channel.messages.map(({ text }) => text)).toEqual(["Edited", "By token"]);
  });

  test("report a deleted message, and a thread whose channel is gone", async () => {
    const { channel, post, edit } = await startTeaRoom();
    const thread = channel.thread();
    const { id } = await post(card("Brief"));

    channel.deleteMessage(channel.messages[0]!);
    await expect(edit(id, card("No"))).rejects.toMatchObject({ status: 404, code: 10008 });
    channel.delete();
    await expect(post(card("No"), thread)).rejects.toMatchObject({ status: 404, code: 10003 });
  });

  test("a new thread is as closed to the bot as its channel", async () => {
    const { channel, post } = await startTeaRoom();
    channel.setBotPermissions(0n);
    await expect(post(card("No"), channel.thread())).rejects.toMatchObject({ status: 403, code: 50001 });
  });

  test("an archived thread takes no edits or commands, and a post reopens it unless it is locked", async () => {
    const { ada, channel, post, edit } = await startTeaRoom();
    const thread = channel.thread();
    const { id } = await post(card("First"), thread);

    thread.archive();
    await expect(edit(id, card("No"), thread)).rejects.toMatchObject({ code: 50083 });
    await expect(ada.in(thread).run("brew")).rejects.toThrow("closed thread");
    await post(card("Reopened"), thread);
    await edit(id, card("Edited"), thread);
    thread.lock();
    await expect(post(card("No"), thread)).rejects.toMatchObject({ status: 403, code: 160005 });
  });
});

describe("pings", () => {
  test("follow allowed_mentions, and default to everything in a post but users in a reply", async () => {
    const { ada, ben, channel, brew, post } = await startTeaRoom();
    const everybody = card(`<@${ada.id}> <@${ben.id}> @everyone`);

    await post({ ...everybody, allowed_mentions: { parse: [] } });
    await post({ ...everybody, allowed_mentions: { users: [ben.id] } });
    expect(channel.pings).toEqual(["Ben"]);
    await (await brew()).reply(everybody);
    expect(channel.pings.slice(1)).toEqual(["Ada", "Ben"]);
    await post(everybody);
    expect(channel.pings.slice(3)).toEqual(["Ada", "Ben", "everyone"]);
  });

  test("never come from an edit, a filled placeholder or an ephemeral message", async () => {
    const { ben, brew, post, edit } = await startTeaRoom();
    const mention = `<@${ben.id}>`;

    await edit((await post(card("Quiet"))).id, card(mention));
    const interaction = await brew();
    await interaction.deferReply();
    await interaction.followUp(card(mention));
    await interaction.followUp(secret(mention));
    expect(ben.pings).toBe(0);

    await interaction.followUp(card(mention));
    expect(ben.pings).toBe(1);
  });
});

describe("rate limits", () => {
  const impatient = ({ apiUrl, token }: { apiUrl: string; token: string }) =>
    new REST({ api: apiUrl, rejectOnRateLimit: () => true }).setToken(token);

  test("a channel's headers tell discord.js to hold the sixth post back, and ignoring them brings a 429", async () => {
    const { discord, channel, addChannel, post } = await startTeaRoom({ rateLimits: true });
    const rest = impatient(discord);
    const send = (through: REST) => through.post(Routes.channelMessages(channel.id), { body: card("Cup") });
    for (let cup = 0; cup < 5; cup++) await send(rest);

    await expect(send(rest)).rejects.toMatchObject({ limit: 5, hash: "channel" });
    expect(discord.log.at(-1)?.status).toBe(200);
    await expect(send(impatient(discord))).rejects.toMatchObject({ limit: 5 });
    expect(discord.log.at(-1)?.status).toBe(429);
    await post(card("Elsewhere"), addChannel());
    expect(channel.messages).toHaveLength(5);
  });

  test("a token has a bucket of its own", async () => {
    const { ada, discord, botUser, brew } = await startTeaRoom({ rateLimits: true });
    const interaction = await brew();
    await interaction.reply(secret("0"));
    const rest = impatient(discord);
    const edit = (text: string) =>
      rest.patch(Routes.webhookMessage(botUser.id, interaction.token), { body: card(text) });

    for (let sip = 1; sip <= 5; sip++) await edit(`${sip}`);

    await expect(edit("6")).rejects.toMatchObject({ limit: 5, hash: "token" });
    expect(ada.screen.text).toBe("5");
  });

  test("a message over an hour old takes three edits in a row", async () => {
    const { discord, channel, post } = await startTeaRoom({ rateLimits: true });
    const { id } = await post(card("Old"));
    const rest = impatient(discord);
    const edit = () => rest.patch(Routes.channelMessage(channel.id, id), { body: card("Older") });
    discord.clock.advance(61 * 60_000);

    for (let count = 0; count < 3; count++) await edit();

    await expect(edit()).rejects.toThrow(Error);
    expect(discord.log.at(-1)).toMatchObject({ status: 429, code: 30046 });
  });
});
