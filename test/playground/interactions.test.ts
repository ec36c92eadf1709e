import { PermissionFlagsBits } from "discord.js";
import { describe, expect, test } from "vitest";
import { card, Ephemeral, IsComponentsV2, secret, startTeaRoom } from "./tiny-bot.ts";

describe("what a person can send", () => {
  test("a command arrives with its options, its people and their permissions", async () => {
    const { cleo, ben, guild, channel, receive } = await startTeaRoom();
    ben.member.nick = "Captain";

    const { interaction } = await receive(() => cleo.run("pour", { guest: ben, size: "mug", milk: true }));

    if (!interaction.isChatInputCommand()) throw new Error("Expected a command");
    const { options, memberPermissions, appPermissions } = interaction;
    expect(interaction).toMatchObject({ guildId: guild.id, channelId: channel.id, context: 0 });
    expect(interaction.authorizingIntegrationOwners).toMatchObject({ guildId: guild.id, userId: null });
    expect([options.getSubcommand(), options.getString("size"), options.getBoolean("milk")]).toEqual([
      "pour",
      "mug",
      true,
    ]);
    expect(options.getUser("guest")?.displayName).toBe("Ben");
    expect(options.getMember("guest")).toMatchObject({ nickname: "Captain" });
    expect(memberPermissions?.has(PermissionFlagsBits.ManageMessages)).toBe(true);
    expect(appPermissions.has(PermissionFlagsBits.SendMessages)).toBe(true);
  });

  test("a command must fit its definition", async () => {
    const { ada, ben } = await startTeaRoom();

    await expect(ada.run("tea")).rejects.toThrow("/tea is not a command");
    await expect(ada.run("spill")).rejects.toThrow("/tea spill is not a command");
    await expect(ada.run("pour")).rejects.toThrow('"guest" is required');
    await expect(ada.run("pour", { guest: "Ben" })).rejects.toThrow("takes a user");
    await expect(ada.run("pour", { guest: ben, sugar: 2 })).rejects.toThrow('no option "sugar"');
    await expect(ada.run("pour", { guest: ben, size: "vat" })).rejects.toThrow("one of: cup, mug");
    await expect(ada.run("pour", { guest: ben, leaf: "Lapsang Souchong" })).rejects.toThrow("1 to 10");
    await expect(ada.suggest("pour", { size: "c" })).rejects.toThrow("does not autocomplete");
  });

  test("autocomplete carries the text so far, and takes up to 25 suggestions", async () => {
    const { ada, receive } = await startTeaRoom();
    const assam = { name: "Assam", value: "assam" };

    const { interaction, result } = await receive(() => ada.suggest("pour", { leaf: "as" }));

    if (!interaction.isAutocomplete()) throw new Error("Expected autocomplete");
    expect(interaction.options.getFocused()).toBe("as");
    await expect(interaction.respond(Array(26).fill(assam))).rejects.toMatchObject({ code: 50035 });
    await interaction.respond([assam]);
    expect(await result).toEqual([assam]);
  });

  test("only a visible, enabled button can be clicked, but an old one can be replayed", async () => {
    const { ada, ben, discord, brew, press } = await startTeaRoom();
    const interaction = await brew();
    await interaction.reply(secret("Ready", "Sip"));
    const old = ada.screen;
    expect(() => discord.client.click(ben.user, old.message, "Sip")).toThrow("Ben cannot see");

    const spent = { type: 2, style: 1, label: "Refill", custom_id: "refill", disabled: true };
    await interaction.editReply({ components: [{ type: 1, components: [spent] }] });

    await expect(ada.click("Refill")).rejects.toThrow("disabled");
    expect(() => discord.client.click(ada.user, old.message, "Sip")).toThrow("no such control");
    expect((await press(() => ada.replay("Sip", old))).customId).toBe("Sip");
  });

  test("a select sends a new choice, and nothing for the one it already shows", async () => {
    const { ada, post, press } = await startTeaRoom();
    const options = [
      { label: "Green", value: "g", default: true },
      { label: "Black", value: "b" },
    ];
    await post({ components: [{ type: 1, components: [{ type: 3, custom_id: "leaf", options }] }] });

    await expect(ada.select("Green")).rejects.toThrow("already selected");
    expect(await press(() => ada.select("Black"))).toMatchObject({ customId: "leaf", values: ["b"] });
  });
});

describe("the first answer", () => {
  test("an ephemeral reply is seen by its person alone, and an update changes it in place", async () => {
    const { ada, ben, channel, brew, press, violations } = await startTeaRoom();
    const response = await (await brew()).reply({ ...secret("Full", "Sip"), withResponse: true });
    await (await press(() => ada.click("Sip"))).update(card("Empty", "Refill"));

    expect(ada.messages).toHaveLength(1);
    expect(ada.screen).toMatchObject({ text: "Empty", buttons: ["Refill"], accent: 0x3498db });
    expect(ada.screen.id).toBe(response.resource?.message?.id);
    expect([ben.messages, channel.messages, violations()]).toEqual([[], [], []]);
  });

  test("a late answer is refused and recorded", async () => {
    const { ada, receive, violations } = await startTeaRoom({ answerWithinMs: 20 });
    const { interaction, result } = await receive(() => ada.run("brew"));

    await expect(result).rejects.toThrow("did not respond");
    if (!interaction.isRepliable()) throw new Error("Expected a command");
    await expect(interaction.reply("Late")).rejects.toMatchObject({ status: 404, code: 10062 });
    expect(violations()).toEqual(["unanswered"]);
  });

  test("no answer is owed in a channel that has been deleted", async () => {
    const { ada, channel, violations } = await startTeaRoom({ answerWithinMs: 20 });
    const result = ada.run("brew");
    channel.delete();

    await expect(result).rejects.toThrow("did not respond");
    expect(violations()).toEqual([]);
  });

  test("a second answer is refused and recorded", async () => {
    const { channel, brew, violations } = await startTeaRoom();
    const interaction = await brew();

    const results = await Promise.allSettled([interaction.reply("One"), interaction.reply("Two")]);

    expect(results.filter(({ status }) => status === "rejected")).toMatchObject([
      { reason: { code: 40060 } },
    ]);
    expect(channel.messages).toHaveLength(1);
    expect(violations()).toEqual(["double-ack"]);
  });

  test("a command cannot be answered with an update, nor deferred as V2", async () => {
    const { client, brew } = await startTeaRoom();
    const { id, token } = await brew();
    const answer = (body: object) => client.rest.post(`/interactions/${id}/${token}/callback`, { body });

    await expect(answer({ type: 7, data: card("No") })).rejects.toMatchObject({ code: 50035 });
    await expect(answer({ type: 5, data: { flags: IsComponentsV2 } })).rejects.toMatchObject({ code: 50035 });
  });
});

describe("the token", () => {
  test("is useless before the first answer", async () => {
    const { brew, violations } = await startTeaRoom();

    await expect((await brew()).webhook.send("Early")).rejects.toMatchObject({ code: 10015 });
    expect(violations()).toEqual(["before-ack"]);
  });

  test("the first follow-up fills a public placeholder, and so shows everyone its secret", async () => {
    const { ada, channel, brew, violations } = await startTeaRoom();
    const interaction = await brew();
    await interaction.deferReply();
    expect(channel.messages).toMatchObject([{ thinking: true }]);

    await interaction.followUp(secret("First"));
    await interaction.followUp(secret("Second"));

    expect(channel.messages).toMatchObject([{ text: "First", thinking: false }]);
    expect(ada.screen.text).toBe("Second");
    expect(violations()).toEqual(["visibility"]);
  });

  test("an ephemeral placeholder stays private, whatever fills it", async () => {
    const { ada, channel, brew } = await startTeaRoom();
    const interaction = await brew();
    await interaction.deferReply({ flags: Ephemeral });
    await interaction.followUp(card("Meant for all"));

    expect([ada.screen.text, channel.messages]).toEqual(["Meant for all", []]);
  });

  test("after a deferred update, the original is the clicked message", async () => {
    const { ben, channel, post, press } = await startTeaRoom();
    await post(card("Pot", "Pour"));
    const click = await press(() => ben.click("Pour"));
    await click.deferUpdate();
    await click.editReply(card("Poured"));

    expect(channel.messages).toMatchObject([{ text: "Poured" }]);
  });

  test("edits and deletes its own follow-ups, and no other message", async () => {
    const { channel, brew, post } = await startTeaRoom();
    const other = await post(card("Other"));
    const interaction = await brew();
    await interaction.reply(secret("Brewing"));
    const { id } = await interaction.followUp(card("Soon"));

    await interaction.webhook.editMessage(id, card("Now"));
    expect(channel.messages.map(({ text }) => text)).toEqual(["Other", "Now"]);
    await interaction.webhook.deleteMessage(id);
    await expect(interaction.webhook.deleteMessage(other.id)).rejects.toMatchObject({ code: 10008 });
    expect(channel.messages.map(({ text }) => text)).toEqual(["Other"]);
  });

  test("lasts 15 minutes, after which a click brings a new one", async () => {
    const { ada, discord, brew, press } = await startTeaRoom();
    const interaction = await brew();
    await interaction.reply(secret("Hot", "Sip"));

    discord.clock.advance(14 * 60_000);
    await interaction.editReply(card("Warm", "Sip"));
    discord.clock.advance(60_000);
    await expect(interaction.editReply(card("Cold"))).rejects.toMatchObject({ status: 401, code: 50027 });
    await (await press(() => ada.click("Sip"))).update(card("Cold"));

    expect(ada.screen.text).toBe("Cold");
  });

  test("the bot is not told of a dismissal", async () => {
    const { ada, brew } = await startTeaRoom();
    const interaction = await brew();
    await interaction.reply(secret("Hot"));

    ada.dismiss();
    await interaction.editReply(card("Cold"));

    expect(ada.messages).toEqual([]);
  });
});

describe("a user's own installation", () => {
  test("brings the command to a group DM, with five follow-ups and no channel route", async () => {
    const { ada, ben, cleo, addDm, brew, post, press } = await startTeaRoom();
    const group = addDm(ada, ben, cleo);
    await expect(ada.in(group).run("tea brew")).rejects.toThrow("no /tea command here");

    ada.user.installed = true;
    const interaction = await brew(ada.in(group));
    await interaction.reply(card("Pot", "Pour"));
    for (let cup = 0; cup < 5; cup++) await interaction.followUp("Cup");

    expect(interaction).toMatchObject({ context: 2, guildId: null, channelId: group.id });
    await expect(interaction.followUp("Cup")).rejects.toMatchObject({ code: 40094 });
    await expect(post(card("Unprompted"), group)).rejects.toMatchObject({ status: 403, code: 50001 });
    const click = await press(() => ben.in(group).click("Pour"));
    expect(click.authorizingIntegrationOwners).toMatchObject({ guildId: null, userId: ada.id });
  });

  test("is forced ephemeral where the member may not use external apps", async () => {
    const { ada, addGuild, brew } = await startTeaRoom();
    ada.user.installed = true;
    const abroad = ada.in(addGuild({ installed: false }));
    await (await brew(abroad)).reply(card("Allowed"));

    abroad.member.permissions &= ~PermissionFlagsBits.UseExternalApps;
    await (await brew(abroad)).reply(card("Forced"));

    expect(abroad.messages).toMatchObject([
      { text: "Allowed", ephemeral: false },
      { text: "Forced", ephemeral: true },
    ]);
  });

  test("is not needed in the bot's own DM", async () => {
    const { ada, addDm, brew, post } = await startTeaRoom();
    const dm = addDm(ada);

    expect((await brew(ada.in(dm))).context).toBe(1);
    await post(card("Hello"), dm);
    expect(dm.messages).toHaveLength(1);
  });
});
