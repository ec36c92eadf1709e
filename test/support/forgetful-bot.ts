// The real bot with one fault put in: it answers before it saves. The crash trial must catch it.
import { pino } from "pino";
import { startBot } from "../../src/host/bot.ts";
import type { RowChange } from "../../src/store/database.ts";
import { openDatabase } from "../../src/store/open.ts";

/** How many commits the disk lags behind: more than can be unanswered at once. */
const LAG = 60;

const disk = await openDatabase(process.env["DATABASE_URL"]!);
const memory = new Map<string, string | undefined>();
const unsaved: (readonly RowChange[])[] = [];
let saving: Promise<unknown> = Promise.resolve();

await startBot({
  token: process.env["DISCORD_TOKEN"]!,
  apiUrl: process.env["DISCORD_API_URL"]!,
  logger: pino({ level: "silent" }),
  database: {
    get: async (key) => (memory.has(key) ? memory.get(key) : disk.get(key)),
    scan: (range, limit, offset) => disk.scan(range, limit, offset),
    count: (range) => disk.count(range),
    close: () => disk.close(),
    async commit(changes) {
      if (changes.some(({ key, before }) => memory.has(key) && memory.get(key) !== before)) return false;
      for (const { key, after } of changes) memory.set(key, after);
      if (unsaved.push(changes) > LAG) {
        const oldest = unsaved.shift()!;
        saving = saving.then(() => disk.commit(oldest));
      }
      return true;
    },
  },
});
console.log("Online");
