// The floor: a bare discord.js bot, with no rules and no storage. It answers the nth interaction of any game
// with the calls that the real bot made for the nth interaction of one recorded game.
import { readFileSync } from "node:fs";
import { type APIMessage, Client, Events, type Interaction, Options, REST, Routes } from "discord.js";

export interface Beat {
  readonly answer: object;
  readonly readsAnswer: boolean;
  readonly followUp?: object;
  /** Each goes through the token of an earlier beat, to its original message or to its follow-up. */
  readonly edits: readonly { readonly beat: number; readonly ofFollowUp: boolean; readonly body: object }[];
}

export interface Recording {
  readonly commands: readonly object[];
  /** By the subcommand that starts the game. */
  readonly games: Readonly<Record<string, readonly Beat[]>>;
}

interface Playback {
  readonly beats: readonly Beat[];
  readonly played: { token: string; followUp?: Promise<APIMessage> }[];
}

const { DISCORD_TOKEN, DISCORD_API_URL: api, RECORDING } = process.env;
if (!api || !RECORDING) throw new Error("The floor runs only under `npm run bench`");
const recording = JSON.parse(readFileSync(RECORDING, "utf8")) as Recording;

// The bot's own settings: without them discord.js would hold the floor to 50 edits a second, and cache every user.
const client = new Client({
  intents: [],
  rest: { api },
  makeCache: Options.cacheWithLimits({ UserManager: 0, GuildMemberManager: 0, MessageManager: 0 }),
});
const rest = new REST({ api, globalRequestsPerSecond: Infinity, handlerSweepInterval: 5000 });

const WITH_RESPONSE = new URLSearchParams({ with_response: "true" });
const playbacks = new Map<string | null, Playback>();

async function replay(interaction: Interaction): Promise<void> {
  const { id, token, applicationId, channelId } = interaction;
  if (interaction.isChatInputCommand())
    playbacks.set(channelId, { beats: recording.games[interaction.options.getSubcommand()]!, played: [] });
  const { beats, played } = playbacks.get(channelId)!;
  const { answer, readsAnswer, followUp, edits } = beats[played.length]!;
  const own: Playback["played"][number] = { token };
  played.push(own);

  const query = readsAnswer ? WITH_RESPONSE : undefined;
  await rest.post(Routes.interactionCallback(id, token), { body: answer, query, auth: false });
  if (followUp) {
    const route = Routes.webhook(applicationId, token);
    await (own.followUp = rest.post(route, { body: followUp, auth: false }) as Promise<APIMessage>);
  }
  await Promise.all(
    edits.map(async ({ beat, ofFollowUp, body }) => {
      const earlier = played[beat]!;
      const messageId = ofFollowUp ? (await earlier.followUp)?.id : "@original";
      await rest.patch(Routes.webhookMessage(applicationId, earlier.token, messageId), { body, auth: false });
    }),
  );
}

client.on(Events.InteractionCreate, (interaction) => void replay(interaction));
client.once(Events.ClientReady, ({ application }) => {
  void client.rest
    .put(Routes.applicationCommands(application.id), { body: recording.commands })
    .then(() => console.log("The floor is online."));
});
await client.login(DISCORD_TOKEN);
