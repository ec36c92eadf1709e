import type { Interaction } from "discord.js";
import { onTestFinished } from "vitest";
import { startPlayground } from "../../src/playground/playground.ts";
import { card, logIn } from "./tiny-bot.ts";

/** The playground with a bot that answers "/tea brew" with the given message, and echoes everything else. */
export async function startTeaShop(brewed: object = card("Tea"), roundTripMs = 0) {
  const playground = await startPlayground({ port: 0, botName: "Teapot", roundTripMs });
  onTestFinished(() => playground.close());
  const client = await logIn(playground);
  const seen: Interaction[] = [];

  async function answer(interaction: Interaction) {
    seen.push(interaction);
    if (interaction.isAutocomplete()) {
      const leaves = ["Assam", "Ceylon"].filter((leaf) => leaf.startsWith(interaction.options.getFocused()));
      await interaction.respond(leaves.map((name) => ({ name, value: name.toLowerCase() })));
    } else if (interaction.isButton()) await interaction.update(card(`Pressed ${interaction.customId}`));
    else if (interaction.isStringSelectMenu())
      await interaction.update(card(`Picked ${interaction.values[0]}`));
    else if (interaction.isChatInputCommand()) {
      const given = interaction.options.data[0]?.options ?? [];
      const echo = given.map(({ user, value }) => (user ? `<@${user.id}>` : value)).join(" ");
      await interaction.reply(echo ? card(echo) : brewed);
    }
  }
  client.on("interactionCreate", (interaction) => void answer(interaction));
  return { ...playground, client, seen };
}
