// Sees that SQLite's driver loads. Its own installer takes a downloaded binary on trust, even one that is too new
// for this system. This runs at every install, before anything is built.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { dirname } from "node:path";

const adapter = createRequire(import.meta.url).resolve("@keyv/sqlite");
const cwd = dirname(createRequire(adapter).resolve("sqlite3/package.json"));

/** In a process of its own, since a binary for another machine may crash the one that loads it. */
function loads() {
  return spawnSync(process.execPath, ["--eval", "require('./')"], { cwd }).status === 0;
}

/** @param {string} script One of the driver's own. */
function loadsAfter(script) {
  spawnSync(`npm run ${script}`, { cwd, shell: true, stdio: "inherit" });
  return loads();
}

// `install` downloads a binary, and `rebuild` compiles one.
if (!loads() && !loadsAfter("install") && !loadsAfter("rebuild")) {
  console.error(
    "SQLite's driver has to be compiled on this machine. Install Python, make and a C++ compiler, and try again.",
  );
  process.exitCode = 1;
}
