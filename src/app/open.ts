import type { Database } from "../store/database.ts";
import { migrateLadder } from "../store/migrations/ladder.ts";
import { Store } from "../store/store.ts";
import { dateForLogbook } from "./account/logbook.ts";
import type { App, AppOptions, EndingStep } from "./core/app.ts";
import { Limits } from "./core/limits.ts";
import { Queues } from "./core/queues.ts";
import { type Shards, Uptime } from "./core/uptime.ts";
import { countDaily } from "./daily/daily-results.ts";
import { keepBegunHunts } from "./daily/old-hunts.ts";
import { learnFrom } from "./players/memory.ts";
import { countResult } from "./players/results.ts";
import { noteShownFleets } from "./players/shown-fleets.ts";
import { listForTrend } from "./review/skill.ts";
import { scoreInSeason } from "./seasons/points.ts";
import { scoreInTournament } from "./tournaments/results.ts";

const ENDING_STEPS: readonly EndingStep[] = [
  countResult,
  countDaily,
  scoreInSeason,
  noteShownFleets,
  learnFrom,
  listForTrend,
  scoreInTournament,
  dateForLogbook,
];

export async function openApp(
  database: Database,
  { shards, ...options }: AppOptions & { shards: Shards },
): Promise<App> {
  await migrateLadder(database, options.now(), options.report);
  const store = new Store(database, options.report);
  const app: App = {
    ...options,
    store,
    uptime: await Uptime.load(store, shards),
    limits: new Limits(),
    queues: new Queues(),
    endingSteps: ENDING_STEPS,
    inDoubt: new Map(),
  };
  await keepBegunHunts(app);
  return app;
}
