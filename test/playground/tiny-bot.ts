import { once } from "node:events";
import {
  ActionRowBuilder,
  ButtonBuilder,
  ButtonStyle,
  Client,
  ContainerBuilder,
  MessageFlags,
  Routes,
  SlashCommandBuilder,
} from "discord.js";
import type { ClientOptions, Interaction } from "discord.js";
import { onTestFinished } from "vitest";
import { startSimulator } from "../../src/playground/simulator/simulator.ts";
import type { SimulatorOptions } from "../../src/playground/simulator/simulator.ts";
import { specValidator } from "../support/openapi.ts";
import { createStage } from "../support/stage.ts";

export const { Ephemeral, IsComponentsV2 } = MessageFlags;

export const definition = new SlashCommandBuilder()
  .setName("tea")
  .setDescription("Makes tea")
  .addSubcommand((brew) => brew.setName("brew").setDescription("Brews a pot"))
  .addSubcommand((pour) =>
    pour
      .setName("pour")
      .setDescription("Pours a cup")
      .addUserOption((it) => it.setName("guest").setDescription("For whom").setRequired(true))
      .addStringOption((it) =>
        it
          .setName("size")
          .setDescription("How much")
          .addChoices({ name: "A cup", value: "cup" }, { name: "A mug", value: "mug" }),
      )
      .addBooleanOption((it) => it.setName("milk").setDescription("With milk"))
      .addStringOption((it) =>
        it.setName("leaf").setDescription("Which").setAutocomplete(true).setMaxLength(10),
      ),
  )
  .toJSON();

/** A V2 message with a text, and buttons whose ids are their labels. */
export function card(text: string, ...labels: string[]) {
  const container = new ContainerBuilder().setAccentColor(0x3498db);
  container.addTextDisplayComponents((display) => display.setContent(text));
  const buttons = labels.map((label) =>
    new ButtonBuilder().setCustomId(label).setLabel(label).setStyle(ButtonStyle.Primary),
  );
  if (labels.length > 0) {
    container.addActionRowComponents(new ActionRowBuilder<ButtonBuilder>().addComponents(buttons));
  }
  return { flags: IsComponentsV2 as number, components: [container.toJSON()] };
}

export const secret = (text: string, ...labels: string[]) => ({
  ...card(text, ...labels),
  flags: IsComponentsV2 | Ephemeral,
});

/** Logs a plain discord.js client in, and registers the command. */
export async function logIn(to: { apiUrl: string; token: string }, options: Partial<ClientOptions> = {}) {
  const client = new Client({ intents: [], rest: { api: to.apiUrl }, ...options });
  onTestFinished(() => client.destroy());
  const ready = once(client, "clientReady");
  await client.login(to.token);
  await ready;
  await client.rest.put(Routes.applicationCommands(client.application!.id), { body: [definition] });
  return client;
}

/** A simulator with a bot that does nothing by itself: each test plays the bot's part. */
export async function startTeaRoom(options: SimulatorOptions = {}) {
  const discord = await startSimulator({ validate: specValidator(), ...options });
  onTestFinished(() => discord.close());
  const stage = createStage(discord);
  const client = await logIn(discord);

  /** Starts an action, and gives the interaction that the bot receives with the action's eventual result. */
  async function receive<T>(act: () => Promise<T>) {
    const arriving = once(client, "interactionCreate");
    const result = act();
    // An action that gets no answer rejects, which most tests have no need to await.
    result.catch(() => {});
    const [interaction] = (await arriving) as [Interaction];
    return { interaction, result };
  }

  async function brew(person = stage.ada) {
    const { interaction } = await receive(() => person.run("brew"));
    if (!interaction.isChatInputCommand()) throw new Error("Expected a command");
    return interaction;
  }

  async function press(act: () => Promise<unknown>) {
    const { interaction } = await receive(act);
    if (!interaction.isMessageComponent()) throw new Error("Expected a component");
    return interaction;
  }

  const post = (body: object, room = stage.channel) =>
    client.rest.post(Routes.channelMessages(room.id), { body }) as Promise<{ id: string }>;
  const edit = (id: string, body: object, room = stage.channel) =>
    client.rest.patch(Routes.channelMessage(room.id, id), { body });
  const violations = () => discord.violations.map(({ kind }) => kind);

  return { ...stage, client, receive, brew, press, post, edit, violations };
}
