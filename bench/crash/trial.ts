import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { PermissionFlagsBits as Can } from "discord-api-types/v10";
import { below, pick, seededRandom } from "../../src/game/random.ts";
import { MINUTE } from "../../src/game/time.ts";
import { isSigningUp, type Tournament } from "../../src/game/tournament/tournament.ts";
import type { Guild } from "../../src/playground/simulator/model.ts";
import { memberOf } from "../../src/playground/simulator/directory.ts";
import { type Simulator, startSimulator } from "../../src/playground/simulator/simulator.ts";
import { atExit } from "../exit.ts";
import { lostMoves, miscounts, misscored } from "./audit.ts";
import { spawnBot } from "./bot-process.ts";
import { Channels, doubled, lostReminders, unsent, untold } from "./channels.ts";
import { Ledger } from "./ledger.ts";
import { isStored, type Move } from "./moves.ts";
import { readRemains, type Records } from "./records.ts";
import { Table, type TableMode } from "./table.ts";
import { awaitGameNight, bringBellsForward } from "./tournament.ts";

const TABLES = 24;
/** Far fewer than the seats, so that one player's results often land at once. */
const PLAYERS = 12;
const MODES: readonly TableMode[] = ["duel", "solo", "party", "slow", "hunt", "tournament", "puzzle", "duel"];

/** A kill falls after up to so many answers, which suits a machine of any speed, and a few milliseconds more. */
const MAX_ANSWERS = 200;
const MAX_DELAY_MS = 20;
/** That a kill waits for the bot's next post, and falls as that arrives. */
const MID_POST_CHANCE = 1 / 2;
const MID_POST_WITHIN_MS = 3000;
/** Longer than Discord remembers a nonce. It passes at once, on the clocks of the bot and the simulator. */
const DOWNTIME = 3 * MINUTE;
const DOWNTIME_CHANCE = 1 / 2;
/** Lets the simulator read the answers that the bot sent as it died. */
const LAST_WORDS_MS = 50;
const LOOK_EVERY_MS = 2000;
/** Nothing here measures speed: this only ends a hang. */
const PATIENCE_MS = 90_000;

export interface Trial {
  readonly kills: number;
  readonly seed: number;
  /** The bot's entry file. */
  readonly bot: string;
  readonly onKill?: () => void;
}

export interface Findings {
  /** Fewer than asked for, if one of them left a fault. */
  kills: number;
  readonly acknowledged: readonly Move[];
  /** Moves that a kill left unanswered, and whether it fell before or after their save. Each was then sent again. */
  readonly interrupted: Map<Move, "unsaved" | "saved" | "saved-ending">;
  readonly faults: string[];
  readonly channels: Channels;
  /** As the last process left them. */
  records: Records | undefined;
}

/** Kills a busy bot again and again, and audits its database each time. Once every game is finished, it audits the channels. */
export async function runTrial(trial: Trial): Promise<Findings> {
  const folder = mkdtempSync(join(tmpdir(), "battleship-crash-"));
  const removeFolder = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  const callOff = atExit(removeFolder);
  const discord = await startSimulator({ checks: false, history: false, answerWithinMs: PATIENCE_MS });
  const ledger = new Ledger();
  try {
    return await killRepeatedly(trial, discord, ledger, folder);
  } finally {
    ledger.close();
    await discord.close();
    removeFolder();
    callOff();
  }
}

async function killRepeatedly(
  trial: Trial,
  discord: Simulator,
  ledger: Ledger,
  folder: string,
): Promise<Findings> {
  const path = join(folder, "crash.sqlite");
  const env = {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_URL: `sqlite://${path}`,
    LOG_LEVEL: "error",
  };
  const random = seededRandom(trial.seed);
  const { acknowledged, unanswered } = ledger;
  const channels = new Channels(discord.messages);
  let ahead = 0;
  const findings: Findings = {
    kills: 0,
    acknowledged,
    interrupted: new Map(),
    faults: [],
    channels,
    records: undefined,
  };
  const play = playEverywhere(discord, ledger, trial.seed, () => findings.kills < trial.kills);

  /** False if it did not last until its kill. That is a fault, reported with all that the audit finds. */
  async function live(downtime: number, until: () => Promise<unknown>): Promise<boolean> {
    discord.clock.advance(downtime);
    const bot = spawnBot(trial.bot, folder, env, (ahead += downtime));
    let failure: Error | undefined;
    try {
      await bot.online(PATIENCE_MS);
      ledger.open();
      await Promise.race([until(), play.then(() => bot.died), bot.died]);
    } catch (error) {
      failure = error as Error;
    }
    const logged = bot.kill();
    ledger.close();
    findings.faults.push(...(await logged).map((line) => `Logged: ${line}`));
    if (failure) findings.faults.push(`Stopped: ${failure.message}`);
    await setTimeout(LAST_WORDS_MS);
    discord.interactions.abandon();
    if (existsSync(path))
      await audit().catch((error: Error) => findings.faults.push(`Unreadable: ${error.message}`));
    return !failure;
  }

  async function audit(): Promise<void> {
    const records = await readRemains(path);
    findings.records = records;
    findings.faults.push(
      ...lostMoves(acknowledged, records),
      ...miscounts(records),
      ...misscored(records),
      ...lostReminders(records, channels),
    );
    for (const move of unanswered) {
      const game = records.games.get(move.gameId);
      findings.interrupted.set(
        move,
        !isStored(move, game) ? "unsaved" : game?.match.ending ? "saved-ending" : "saved",
      );
    }
  }

  while (findings.kills < trial.kills && findings.faults.length === 0) {
    const [count, delay] = [1 + below(random, MAX_ANSWERS), below(random, MAX_DELAY_MS)];
    const downtime = random() < DOWNTIME_CHANCE ? DOWNTIME : 0;
    const lastMoment = random() < MID_POST_CHANCE ? () => nextPost(discord) : () => setTimeout(delay);
    if (!(await live(downtime, () => answers(ledger, count).then(lastMoment)))) break;
    findings.kills++;
    trial.onKill?.();
  }
  const closing = [
    () => live(DOWNTIME, () => Promise.race([play, answers(ledger, Infinity)])),
    // So that every game night has made its call before its bell.
    () => live(DOWNTIME, () => outboxesEmpty(path, isSigningUp)),
    () => bringBellsForward(path),
    () => live(0, () => nextPost(discord)),
    () => live(DOWNTIME, () => outboxesEmpty(path, ({ phase, ending }) => phase === "running" && !ending)),
  ];
  for (const step of closing) if (findings.faults.length === 0) await step();
  if (findings.faults.length === 0 && findings.records)
    findings.faults.push(
      ...unsent(findings.records),
      ...doubled(channels),
      ...untold(findings.records, channels),
    );
  // On a machine that stalls, the bot rightly answers again when Discord has not confirmed its first answer in time.
  const violations = discord.violations.filter(({ kind }) => kind !== "double-ack");
  findings.faults.push(...violations.map(({ detail }) => `Broke a rule of Discord's: ${detail}`));
  return findings;
}

/** Resolves once every table has finished its last game. */
function playEverywhere(
  discord: Simulator,
  ledger: Ledger,
  seed: number,
  goesOn: () => boolean,
): Promise<unknown> {
  const { directory, client } = discord;
  const players = Array.from({ length: PLAYERS }, (_, index) => directory.addUser(`Player ${index + 1}`));
  function withOrganisers(server: Guild): Guild {
    for (const user of players) {
      const member = memberOf(server, user);
      server.members.set(user.id, { ...member, permissions: member.permissions | Can.ManageEvents });
    }
    return server;
  }
  const guild = withOrganisers(directory.addGuild("Harbour"));
  const tables = Array.from({ length: TABLES }, async (_, index) => {
    const channel = directory.addChannel(guild, `table-${index + 1}`);
    const mode = MODES[index % MODES.length]!;
    // No two tables have the same pair, since a pair has one slow duel at a time. A tournament pairs two again at once.
    const pair = [index, index + 1 + Math.floor(index / PLAYERS)].map((each) => players[each % PLAYERS]!);
    const table = new Table({
      client,
      ledger,
      channel,
      players: ["party", "solo", "hunt"].includes(mode) ? players : pair,
      random: seededRandom(seed * TABLES + index),
    });
    do await table.play(mode);
    while (goesOn());
  });
  async function holdGameNights(): Promise<void> {
    const random = seededRandom(seed);
    do {
      // A server's calendar holds only so many.
      const channel = directory.addChannel(withOrganisers(directory.addGuild("Cove")), "game-night");
      await awaitGameNight({ client, ledger, channel, players: [pick(random, players)], random }, goesOn);
    } while (goesOn());
  }
  return Promise.all([...tables, holdGameNights()]);
}

/** Resolves as the bot's next post arrives, which is then carried out whether or not the bot lives to hear of it. */
function nextPost({ faults }: Simulator): Promise<unknown> {
  const arrived = new Promise<void>((resolve) =>
    faults.inject({ on: ({ route }) => route === "channel-post" && (resolve(), true), delay: MAX_DELAY_MS }),
  );
  return Promise.race([arrived, setTimeout(MID_POST_WITHIN_MS)]);
}

/**
 * Outboxes are also empty before a slow bot's first sweep, so no tournament may still have a step due.
 * Gives up in the end, and leaves the audit to say what is unsent.
 */
async function outboxesEmpty(path: string, isDue: (tournament: Tournament) => boolean): Promise<void> {
  for (let waited = 0; waited < PATIENCE_MS; waited += LOOK_EVERY_MS) {
    await setTimeout(LOOK_EVERY_MS);
    // A copy of files that are being written may be torn.
    const records = await readRemains(path).catch(() => undefined);
    if (!records || unsent(records).length > 0) continue;
    if (![...records.tournaments.values()].some(({ tournament }) => isDue(tournament))) return;
  }
}

async function answers(ledger: Ledger, count: number): Promise<void> {
  const target = ledger.answers + count;
  while (ledger.answers < target) {
    await once(ledger, "answer", { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => {
      throw new Error(`Play is stuck: nothing was answered for ${PATIENCE_MS / 1000} seconds.`);
    });
  }
}
