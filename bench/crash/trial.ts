import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { PermissionFlagsBits as Can } from "discord-api-types/v10";
import { below, seededRandom } from "../../src/game/random.ts";
import { memberOf } from "../../src/playground/simulator/directory.ts";
import { type Simulator, startSimulator } from "../../src/playground/simulator/simulator.ts";
import { atExit } from "../exit.ts";
import { lostMoves, miscounts, misscored } from "./audit.ts";
import { spawnBot } from "./bot-process.ts";
import { Ledger } from "./ledger.ts";
import { isStored, type Move } from "./moves.ts";
import { readRemains, type Records } from "./records.ts";
import { Table } from "./table.ts";

const TABLES = 24;
/** Far fewer than the seats, so that one player's results often land at once. */
const PLAYERS = 12;
const MODES = ["duel", "solo", "party", "duel", "hunt", "tournament", "puzzle"] as const;

/** A kill falls after up to so many answers, which suits a machine of any speed, and a few milliseconds more. */
const MAX_ANSWERS = 200;
const MAX_DELAY_MS = 20;
/** Lets the simulator read the answers that the bot sent as it died. */
const LAST_WORDS_MS = 50;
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
  /** As the last process left them. */
  records: Records | undefined;
}

/** Kills a busy bot again and again, and audits its database each time. A last process finishes every game. */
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
  const findings: Findings = {
    kills: 0,
    acknowledged,
    interrupted: new Map(),
    faults: [],
    records: undefined,
  };
  const play = playEverywhere(discord, ledger, trial.seed, () => findings.kills < trial.kills);

  /** False if it did not last until its kill. That is a fault, reported with all that the audit finds. */
  async function live(until: () => Promise<unknown>): Promise<boolean> {
    const bot = spawnBot(trial.bot, folder, env);
    let failure: Error | undefined;
    try {
      await bot.online(PATIENCE_MS);
      ledger.open();
      await Promise.race([until(), play, bot.died]);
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
    findings.faults.push(...lostMoves(acknowledged, records), ...miscounts(records), ...misscored(records));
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
    if (!(await live(() => answers(ledger, count).then(() => setTimeout(delay))))) break;
    findings.kills++;
    trial.onKill?.();
  }
  if (findings.faults.length === 0) await live(() => answers(ledger, Infinity));
  findings.faults.push(...discord.violations.map(({ detail }) => `Broke a rule of Discord's: ${detail}`));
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
  const guild = directory.addGuild("Harbour");
  const players = Array.from({ length: PLAYERS }, (_, index) => directory.addUser(`Player ${index + 1}`));
  for (const user of players) {
    const member = memberOf(guild, user);
    guild.members.set(user.id, { ...member, permissions: member.permissions | Can.ManageEvents });
  }
  const tables = Array.from({ length: TABLES }, async (_, index) => {
    const channel = directory.addChannel(guild, `table-${index + 1}`);
    const mode = MODES[index % MODES.length]!;
    // With only two in it, a tournament pairs them again at once.
    const pair = [index % PLAYERS, (index + 1) % PLAYERS].map((each) => players[each]!);
    const table = new Table({
      client,
      ledger,
      channel,
      players: mode === "tournament" ? pair : players,
      random: seededRandom(seed * TABLES + index),
    });
    do await table.play(mode);
    while (goesOn());
  });
  return Promise.all(tables);
}

async function answers(ledger: Ledger, count: number): Promise<void> {
  const target = ledger.answers + count;
  while (ledger.answers < target) {
    await once(ledger, "answer", { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => {
      throw new Error(`Play is stuck: nothing was answered for ${PATIENCE_MS / 1000} seconds.`);
    });
  }
}
