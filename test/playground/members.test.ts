import { PermissionFlagsBits as Can, Routes, UserSelectMenuBuilder } from "discord.js";
import { expect, test } from "vitest";
import { definition, IsComponentsV2, startTeaRoom } from "./tiny-bot.ts";

test("a user command has a free name, no description, and brings its target", async () => {
  const { ada, ben, client, receive, violations } = await startTeaRoom();
  const register = (command: object) =>
    client.rest.put(Routes.applicationCommands(client.application!.id), {
      body: [{ ...definition, type: undefined }, command],
    });
  await expect(ada.runOn(ben, "Offer Tea")).rejects.toThrow("Apps menu has no");

  await register({ type: 2, name: "Offer Tea" });
  ben.member.nick = "Benjy";
  const { interaction } = await receive(() => ada.runOn(ben, "Offer Tea"));
  expect([interaction.targetUser.id, interaction.targetMember.nickname]).toEqual([ben.id, "Benjy"]);
  expect(violations()).toEqual([]);

  for (const wrong of [{ description: "Pours" }, { name: "T".repeat(33) }, { options: [] }])
    await expect(register({ type: 2, name: "Offer Tea", ...wrong })).rejects.toMatchObject({ code: 50035 });
});

test("a user select sends whom it picked", async () => {
  const { ada, ben, post, receive, violations } = await startTeaRoom();
  const select = new UserSelectMenuBuilder().setCustomId("guest").toJSON();
  await post({ flags: IsComponentsV2, components: [{ type: 1, components: [select] }] });

  const { interaction } = await receive(() => ada.pick(ben));
  expect(interaction.isUserSelectMenu() && interaction.users.map(({ id }) => id)).toEqual([ben.id]);
  expect(violations()).toEqual([]);
});

test("a role is given with Manage Roles and a higher role, unless it is managed", async () => {
  const { ada, guild, client, botUser, addRole } = await startTeaRoom();
  const [low, managed] = [addRole("Low"), addRole("Managed", { managed: true })];
  const own = addRole("Own", {}, botUser);
  const high = addRole("High");
  const route = ({ id }) => Routes.guildMemberRole(guild.id, ada.id, id);

  await expect(client.rest.put(route(low))).rejects.toMatchObject({ code: 50013 });
  own.permissions = Can.ManageRoles;
  for (const role of [managed, own, high])
    await expect(client.rest.put(route(role))).rejects.toMatchObject({ code: 50013 });
  await expect(client.rest.put(route({ id: "1" }))).rejects.toMatchObject({ code: 10011 });

  await client.rest.put(route(low));
  expect([...ada.member.roles]).toEqual([low]);
  await client.rest.delete(route(low));
  expect([...ada.member.roles]).toEqual([]);
});
