import { onTestFinished } from "vitest";
import { openApp } from "../../src/app/open.ts";
import { seededRandom } from "../../src/game/random.ts";
import { openDatabase } from "../../src/store/open.ts";
import { scratchFolder } from "./folders.ts";

/** The `app` layer alone on a new database, with no simulator and no login. Its time stands still. */
export async function startApp() {
  const database = await openDatabase(`sqlite://${scratchFolder()}/test.sqlite`);
  onTestFinished(() => database.close());
  return openApp(database, {
    now: () => Date.UTC(2030, 0, 15, 12),
    random: seededRandom(1),
    shards: { count: 1, ids: [0] },
    report(error) {
      throw error;
    },
  });
}
