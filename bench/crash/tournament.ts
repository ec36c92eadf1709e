import { setTimeout } from "node:timers/promises";
import { TOURNAMENT_MINUTES } from "../../src/game/views/tournament.ts";
import type { CommandInput } from "../../src/playground/simulator/command-input.ts";
import type { Message, User } from "../../src/playground/simulator/model.ts";
import type { Control } from "../../src/render/ids.ts";
import { openDatabase } from "../../src/store/open.ts";
import { tournaments } from "../../src/store/records/tournaments.ts";
import { Store } from "../../src/store/store.ts";
import { buttonsOn } from "./buttons.ts";
import { readRecords } from "./records.ts";
import type { Setting } from "./table.ts";

const LOOK_EVERY_MS = 200;

/** Has a table's two players paired in its tournament, which the first of them opens and starts if need be. */
export async function pairInTournament(setting: Setting): Promise<void> {
  await open(setting, { minutes: TOURNAMENT_MINUTES.max });
  const { client, ledger, channel, players } = setting;
  const show = { name: "battleship show", options: {} };
  // A request for a game lapses at a restart.
  for (;;) {
    for (const user of players) await press(setting, user, "enter");
    await press(setting, players[0]!, "begin");
    const shown = await ledger.repeat(
      () => client.command(players[0]!, channel, show),
      ({ type }) => type === "reply",
    );
    if (shown.type === "reply" && buttonsOn(shown.message).some(({ press }) => press.action === "ready"))
      return;
  }
}

/** Sets a game night that will start while the bot is dead, signs up for it, and waits for its call. */
export async function awaitGameNight(setting: Setting, goesOn: () => boolean): Promise<void> {
  await open(setting, { minutes: TOURNAMENT_MINUTES.max, at: "in 2 minutes" });
  await press(setting, setting.players[0]!, "enter");
  while (goesOn() && !find(setting, "play")) await setTimeout(LOOK_EVERY_MS, undefined, { ref: false });
}

/** In a dead bot's database, cuts every running tournament short. Downtime would only put its bell off. */
export async function bringBellsForward(path: string): Promise<void> {
  const database = await openDatabase(`sqlite://${path}`);
  try {
    const all = [...(await readRecords(database)).tournaments.values()];
    await new Store(database).transact(async (records) => {
      for (const record of all.filter(({ tournament }) => tournament.phase === "running")) {
        const { terms, since } = record.tournament;
        const tournament = { ...record.tournament, terms: { ...terms, minutes: 0 }, closesAt: since };
        records.put(tournaments.at(record.id), { ...record, tournament });
      }
    });
  } finally {
    await database.close();
  }
}

async function open(setting: Setting, options: CommandInput["options"]): Promise<void> {
  const { client, ledger, channel, players } = setting;
  const isOpen = (): boolean => find(setting, "enter") !== undefined;
  if (!isOpen())
    await ledger.repeat(
      () => client.command(players[0]!, channel, { name: "battleship tournament", options }),
      isOpen,
    );
}

function find({ channel }: Setting, action: Control): { message: Message; id: string } | undefined {
  return [...channel.messages.values()]
    .flatMap((message) => buttonsOn(message).map((button) => ({ message, ...button })))
    .findLast(({ message, press }) => !message.viewer && press.action === action);
}

async function press(setting: Setting, user: User, action: Control): Promise<void> {
  const button = find(setting, action);
  if (button)
    await setting.ledger.repeat(
      () => setting.client.forge(user, button.message, button.id),
      ({ type }) => type === "update",
    );
}
