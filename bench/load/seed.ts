import { person } from "../../src/game/match/setup.ts";
import { withParticipant } from "../../src/game/match/match.ts";
import { below, seededRandom } from "../../src/game/random.ts";
import { seasonOf } from "../../src/game/seasons/periods.ts";
import { pairOf } from "../../src/game/sides.ts";
import type { Player } from "../../src/game/terms.ts";
import { DAY, dayOf } from "../../src/game/time.ts";
import { countDuel } from "../../src/app/players/ratings.ts";
import { countResult } from "../../src/app/players/results.ts";
import { saveScore } from "../../src/app/seasons/scores.ts";
import { act } from "../../src/app/play/act.ts";
import { newGame, newGameId, saveGame } from "../../src/app/games/games.ts";
import { startPrivateGame } from "../../src/app/play/private-games.ts";
import { type Actor, type App, transact } from "../../src/app/core/app.ts";
import { openApp } from "../../src/app/open.ts";
import type { RowChange, Database } from "../../src/store/database.ts";
import { type Game, games } from "../../src/store/records/games.ts";
import { openDatabase } from "../../src/store/open.ts";

export const GUILD_ID = "900000000000000001";
export const CHANNEL_ID = "900000000000000002";
const VENUE = { guildId: GUILD_ID, channelId: CHANNEL_ID, isBotInServer: true };
export const ONE_SHARD = { count: 1, ids: [0] };

/** The stored games were last played at even intervals over this long, the first of them longest ago. */
export const HISTORY = 29 * DAY;

/** Every stored game has had these shots, which are too few to end it. */
const SHOTS = [0, 11, 22, 33, 44, 55, 66, 77, 7, 16];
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
  return seed(file, now, async (app) => {
    const model = await gameUnderWay(app, nthActor(0));
    for (let n = 1; n < count; n++) {
      await transact(app, "seed", async (context) => {
        const actor = nthActor(n);
        const match = withParticipant(model.match, 0, { commander: person(actor.player) });
        const touchedAt = Math.round(now - HISTORY * (1 - n / count));
        const game = { ...newGame(await newGameId(context), actor, match), touchedAt };
        return countResult(context, await saveGame(context, game));
      });
    }
  });
}

function nthActor(n: number): Actor {
  return { player: nthPlayer(n), venue: VENUE, locale: "en-GB" };
}

async function gameUnderWay(app: App, actor: Actor): Promise<Game> {
  const request = { mode: "solo", level: "normal", rules: "quick", firing: "single" } as const;
  const started = await startPrivateGame(app, actor, request);
  if (started.kind !== "game") throw new Error("The model game did not start");
  await act(app, actor, started.gameId, { kind: "ready" });
  for (const cell of SHOTS) await act(app, actor, started.gameId, { kind: "fire", cells: [cell] });
  return (await app.store.get(games.at(started.gameId)))!;
}

/** Rates `count` players in one server, by duels between random pairs, and gives each some season points. */
export function seedRatings(file: string, count: number, now: number): Promise<void> {
  return seed(file, now, async (app) => {
    for (let duel = 0; duel < (count * DUELS_EACH) / 2; duel++) {
      const numbers = [duel, duel + 1 + below(app.random, count - 1)];
      const players = pairOf((side) => nthPlayer(numbers[side]! % count));
      const winner = app.random() < 0.5 ? 0 : 1;
      await transact(app, "seed", async (context) => ({
        ratings: await countDuel(context, players, VENUE, winner),
      }));
    }
    for (let n = 0; n < count; n++) {
      const score = { player: nthPlayer(n), points: 1 + below(app.random, 200), isUnranked: false };
      await transact(app, "seed", (context) =>
        saveScore(context, score.player.id, GUILD_ID, seasonOf(dayOf(now)), score),
      );
    }
  });
}

/** The bot's own code makes the rows. It does so in memory, since a durable write for each would take minutes. */
async function seed(file: string, now: number, fill: (app: App) => Promise<void>): Promise<void> {
  const rows = new Map<string, string | undefined>();
  const database = await openDatabase(`sqlite://${file}`);
  const memory: Database = {
    get: async (key) => rows.get(key),
    async commit(changes) {
      for (const { key, after } of changes) rows.set(key, after);
      return true;
    },
    // Only the migrations scan, as the app opens, when there is nothing to find.
    scan: async () => [],
    count: () => Promise.reject(new Error("Seeding does not count")),
    close: async () => {},
  };
  const app = await openApp(memory, {
    now: () => now,
    random: seededRandom(1),
    shards: ONE_SHARD,
    report: console.error,
  });
  // The bot has been up all along, or the games' clocks would start afresh.
  for (const time of [now - HISTORY, now]) await app.uptime.beat(time, ONE_SHARD.ids);
  await fill(app);

  const changes: RowChange[] = [...rows].map(([key, after]) => ({ key, before: undefined, after }));
  for (let from = 0; from < changes.length; from += 10_000)
    await database.commit(changes.slice(from, from + 10_000));
  await database.close();
}
