import { cellName } from "../../src/game/grid.ts";
import { below, seededRandom } from "../../src/game/random.ts";
import { pairOf } from "../../src/game/seats.ts";
import type { Player } from "../../src/game/terms.ts";
import { DAY } from "../../src/game/time.ts";
import { gameIdOf } from "../../src/game/views.ts";
import { enter, newGame, saveGame } from "../../src/sessions/games.ts";
import { fireTyped, play, ready } from "../../src/sessions/moves.ts";
import { startPrivateGame } from "../../src/sessions/private-games.ts";
import { countDuel } from "../../src/sessions/ratings.ts";
import { countResult } from "../../src/sessions/results.ts";
import { type Actor, openSessions, perform, type Sessions } from "../../src/sessions/sessions.ts";
import type { Change, Database } from "../../src/store/database.ts";
import { games, type Solo } from "../../src/store/game-records.ts";
import { openDatabase } from "../../src/store/open.ts";

export const GUILD_ID = "900000000000000001";
export const CHANNEL_ID = "900000000000000002";
const VENUE = { guildId: GUILD_ID, channelId: CHANNEL_ID, hosted: true };
export const ONE_SHARD = { count: 1, ids: [0] };

/** The stored games were last played at even intervals over this long, the first of them longest ago. */
export const HISTORY = 29 * DAY;

/** Every stored game has had these shots, which are too few to end it. */
const SHOTS = [0, 11, 22, 33, 44, 55, 66, 77, 7, 16].map(cellName);
export const STORED_SHOTS = SHOTS.length;
export const OPEN_CELL = "A8";

const DUELS_EACH = 6;

/** The ids are scattered, as real ones are, so that neighbours in time are not neighbours on disk. */
export function nthPlayer(n: number): Player {
  return {
    id: String(10n ** 17n + ((BigInt(n) * 61_803_398_874_989_489n) % 10n ** 17n)),
    name: `Player ${n}`,
  };
}

/** Gives each of `count` players a record and a solo game under way. */
export function seedGames(file: string, count: number, now: number): Promise<void> {
  return seed(file, now, async (sessions) => {
    const model = await gameUnderWay(sessions, { player: nthPlayer(0), venue: VENUE });
    for (let n = 1; n < count; n++) {
      await perform(sessions, "seed", undefined, async (work) => {
        const player = nthPlayer(n);
        const touchedAt = Math.round(now - HISTORY * (1 - n / count));
        const fresh = { ...(await newGame(work, { player, venue: VENUE })), touchedAt, wakeAt: undefined };
        const game = saveGame(work, { ...model, ...fresh });
        await enter(work, player.id, game, "private");
        await countResult(work, game, "resigned", 1);
      });
    }
  });
}

async function gameUnderWay(sessions: Sessions, actor: Actor): Promise<Solo> {
  const order = { mode: "solo", level: "easy", rules: "quick", extraShot: false } as const;
  const started = await startPrivateGame(sessions, actor, order);
  if (!("view" in started) || !started.view) throw new Error("The model game did not start");
  const id = gameIdOf(started.view);
  for (const move of [ready(0), ...SHOTS.map(fireTyped)]) await play(sessions, actor, id, move);
  const game = (await sessions.store.get(games.at(id))) as Solo;
  return { ...game, level: "normal" };
}

/** Rates `count` players in one server, by duels between random pairs. */
export function seedRatings(file: string, count: number, now: number): Promise<void> {
  return seed(file, now, async (sessions) => {
    for (let duel = 0; duel < (count * DUELS_EACH) / 2; duel++) {
      const numbers = [duel, duel + 1 + below(sessions.random, count - 1)];
      const [owner, opponent] = pairOf((seat) => nthPlayer(numbers[seat]! % count));
      const winner = sessions.random() < 0.5 ? 0 : 1;
      await perform(sessions, "seed", undefined, (work) =>
        countDuel(work, { owner, opponent, venue: VENUE }, winner),
      );
    }
  });
}

/** The bot's own code makes the rows. It does so in memory, since a durable write for each would take minutes. */
async function seed(file: string, now: number, fill: (sessions: Sessions) => Promise<void>): Promise<void> {
  const rows = new Map<string, string | undefined>();
  const database = await openDatabase(`sqlite://${file}`);
  const memory: Database = {
    get: async (key) => rows.get(key),
    async commit(changes) {
      for (const { key, after } of changes) rows.set(key, after);
      return true;
    },
    scan: () => Promise.reject(new Error("Seeding does not scan")),
    count: () => Promise.reject(new Error("Seeding does not count")),
    close: async () => {},
  };
  const sessions = await openSessions(memory, { now: () => now, random: seededRandom(1), shards: ONE_SHARD });
  // The bot has been up all along, or the games' clocks would start afresh.
  for (const time of [now - HISTORY, now]) await sessions.uptime.beat(time, ONE_SHARD.ids);
  await fill(sessions);

  const changes: Change[] = [...rows].map(([key, after]) => ({ key, before: undefined, after }));
  for (let from = 0; from < changes.length; from += 10_000)
    await database.commit(changes.slice(from, from + 10_000));
  await database.close();
}
