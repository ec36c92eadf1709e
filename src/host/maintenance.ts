import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { backUp } from "../store/maintenance/backup.ts";
import { copyDatabase } from "../store/maintenance/copy.ts";
import { HostError } from "./host-error.ts";

export async function runBackup(databaseUrl: string, target: string): Promise<void> {
  // It is not repeated, since it may hold a password.
  if (target.includes("://"))
    throw new HostError(
      "A backup goes to a file or a folder, such as backups/. To fill a database, use `copy`.",
    );
  const isFolder = /[/\\]$/.test(target) || (existsSync(target) && statSync(target).isDirectory());
  // Windows allows no colon in a name.
  const file = isFolder
    ? join(target, `battleship-${new Date().toISOString().replaceAll(":", "-")}.sqlite`)
    : target;
  const size = await backUp(databaseUrl, file);
  console.log(`Saved and verified ${rows(size)} in ${file}.`);
}

export async function runCopy(fromUrl: string, toUrl: string): Promise<void> {
  let shown = "";
  const size = await copyDatabase(fromUrl, toUrl, (stage, done, total) => {
    // A line for each tenth reads well both in a terminal and in a log.
    const step = `${stage} ${Math.floor((done / total) * 10)}`;
    if (step !== shown) console.log(`${done.toLocaleString("en")} of ${rows(total)} ${stage}`);
    shown = step;
  });
  console.log(`Copied and verified ${rows(size)}. Point DATABASE_URL at the copy and start the bot.`);
}

function rows(count: number): string {
  return `${count.toLocaleString("en")} ${count === 1 ? "row" : "rows"}`;
}
