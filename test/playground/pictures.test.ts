import { PermissionFlagsBits, Routes } from "discord.js";
import type { APIMediaGalleryComponent } from "discord.js";
import { expect, test } from "vitest";
import { card, IsComponentsV2, startTeaRoom } from "./tiny-bot.ts";

const bytes = Buffer.from([0x89, 0x50, 0x0d, 0x0a, 0xff, 0x00]);
const files = [{ name: "cup.png", attachment: bytes }];
const item = (name = "cup.png", description = "A cup") => ({
  media: { url: `attachment://${name}` },
  description,
});
const button = { type: 1, components: [{ type: 2, style: 1, label: "Sip", custom_id: "sip" }] };
const gallery = (...items: object[]) => ({
  flags: IsComponentsV2 as number,
  components: [{ type: 12, items }, button],
});
const cup = { alt: "A cup", filename: "cup.png", bytes };

async function startWithCup() {
  const room = await startTeaRoom();
  const interaction = await room.brew();
  await interaction.reply({ ...gallery(item()), files });
  const sip = await room.press(() => room.ada.click("Sip"));
  const id = (sip.message.components[0]!.toJSON() as APIMediaGalleryComponent).items[0]?.media.attachment_id;
  const update = (data: object) =>
    room.client.rest.post(Routes.interactionCallback(sip.id, sip.token), { body: { type: 7, data } });
  return { ...room, interaction, id, update };
}

test("an upload is shown by a gallery or a thumbnail, and counted in the log", async () => {
  const { channel, discord, interaction, violations } = await startWithCup();
  const section = { type: 9, components: [{ type: 10, content: "Tea" }], accessory: { type: 11, ...item() } };
  await interaction.followUp({ flags: IsComponentsV2, components: [section], files });
  await interaction.followUp({ files: [{ ...files[0]!, description: "A cup" }] });

  expect(channel.messages.map(({ pictures }) => pictures)).toEqual([[cup], [cup], [cup]]);
  expect(discord.log.slice(-4).map((it) => it.files.length)).toEqual([0, 1, 1, 1]);
  expect(violations()).toEqual([]);
});

test("an update keeps a picture by the component's attachment_id and the filename", async () => {
  const { channel, id, update, violations } = await startWithCup();

  await expect(update(gallery(item()))).rejects.toThrow("names no attachment");
  await expect(update({ ...gallery(item()), attachments: [{ id }] })).rejects.toThrow("takes its filename");
  await update({ ...gallery(item()), attachments: [{ id, filename: "cup.png" }] });

  expect(channel.messages[0]?.pictures).toEqual([cup]);
  expect(violations()).toEqual(["invalid-body", "invalid-body"]);
});

test("an edit drops what it does not list, and keeping that is then refused without blame", async () => {
  const { channel, id, edit, update, violations } = await startWithCup();

  await edit(channel.messages[0]!.id, card("Drunk"));

  expect(channel.messages[0]?.message.attachments).toEqual([]);
  await expect(
    update({ ...gallery(item()), attachments: [{ id, filename: "cup.png" }] }),
  ).rejects.toMatchObject({ code: 50035 });
  expect(violations()).toEqual([]);
});

test.for([
  ["<=1024 characters", gallery(item("cup.png", "a".repeat(1025))), bytes],
  ["<=10 items", gallery(...Array.from({ length: 11 }, () => item())), bytes],
  ["plain filename", gallery(item("a cup.png")), bytes],
  ["names no attachment", gallery(item("mug.png")), bytes],
  ["over 10 MiB", gallery(item()), Buffer.alloc(10 * 2 ** 20 + 1)],
] as const)("a picture is refused: %s", async ([detail, body, data]) => {
  const { channel, client } = await startTeaRoom();
  const posting = client.rest.post(Routes.channelMessages(channel.id), {
    body,
    files: [{ name: "cup.png", data }],
  });
  await expect(posting).rejects.toThrow(detail);
});

test("an upload that no component shows is a violation", async () => {
  const { brew, violations } = await startTeaRoom();
  await (await brew()).reply({ ...card("Tea"), files });
  expect(violations()).toEqual(["overflow"]);
});

test("channel routes need Attach Files, which app_permissions reports", async () => {
  const { channel, client, brew } = await startTeaRoom();
  const upload = { body: gallery(item()), files: [{ name: "cup.png", data: bytes }] };
  const post = () => client.rest.post(Routes.channelMessages(channel.id), upload) as Promise<{ id: string }>;
  expect((await brew()).appPermissions.has("AttachFiles")).toBe(true);
  const { id } = await post();

  channel.setBotPermissions(channel.channel.botPermissions & ~PermissionFlagsBits.AttachFiles);

  expect((await brew()).appPermissions.has("AttachFiles")).toBe(false);
  await expect(post()).rejects.toMatchObject({ code: 50013 });
  await expect(client.rest.patch(Routes.channelMessage(channel.id, id), upload)).rejects.toMatchObject({
    code: 50013,
  });
});

test.skipIf(!process.env["DISCORD_OPENAPI"])("the spec is applied to a multipart body", async () => {
  const { channel, client, violations } = await startTeaRoom({ checks: false });
  const body = gallery(item("cup.png", ""));
  await client.rest.post(Routes.channelMessages(channel.id), {
    body,
    files: [{ name: "cup.png", data: bytes }],
  });
  expect(violations()).toEqual(["spec"]);
});

test.each([
  ["steam.gif", "GIF89a…;", []],
  ["steam.gif", "GIF89a…", ["overflow"]],
  ["steam.png", "GIF89a…;", ["overflow"]],
])("an animation must be whole, and named as one: %s holding %s", async (name, contents, expected) => {
  const { interaction, violations } = await startWithCup();
  await interaction.followUp({
    ...gallery(item(name)),
    files: [{ name, attachment: Buffer.from(contents) }],
  });
  expect(violations()).toEqual(expected);
});
