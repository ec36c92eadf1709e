import { execFileSync, execSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const CHILDREN = "bench/load/child";

/** The built programs, and a folder for their files. */
export interface Workshop {
  readonly bot: string;
  /** Node.js's options for the bot. */
  readonly botOptions: string;
  readonly floor: string;
  readonly probe: string;
  readonly folder: string;
  newFile(extension: string): string;
  close(): void;
}

/** A folder on the project's own disk, since a temporary one may be in memory, where a durable write costs nothing. */
function newFolder(): string {
  const cache = join(ROOT, "node_modules/.cache");
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, "bench-"));
  writeFileSync(join(folder, "package.json"), JSON.stringify({ type: "module" }));
  return folder;
}

function compile(project: string, folder: string): void {
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "-p", project, "--noCheck", "--outDir", folder], { cwd: ROOT });
}

/** The floor is compiled too: run through a TypeScript loader, it would carry that loader's memory. */
export function openWorkshop(bot: string | undefined, heap: number | undefined): Workshop {
  if (bot === undefined) execSync("npm run --silent build", { cwd: ROOT, stdio: ["ignore", 2, 2] });
  const folder = newFolder();
  compile(CHILDREN, folder);
  let files = 0;
  return {
    bot: bot ?? join(ROOT, "dist/main.js"),
    botOptions: heap === undefined ? "" : `--max-old-space-size=${heap}`,
    floor: join(folder, CHILDREN, "floor.js"),
    probe: join(folder, CHILDREN, "probe.js"),
    folder,
    newFile: (extension) => join(folder, `${++files}.${extension}`),
    close: () => rmSync(folder, { recursive: true, force: true }),
  };
}
