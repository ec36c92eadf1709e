import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { runBin } from "../support/bin.ts";
import { scratchFolder } from "../support/folders.ts";
import { startHosting } from "./hosting.ts";

test.each([
  ["18.20.8", 1],
  ["20.18.3", 1],
  ["20.19.0", 0],
  ["21.7.3", 1],
  ["22.11.0", 1],
  ["22.12.0", 0],
  ["24.0.0", 0],
])("on Node.js %s it exits with %i", async (value, code) => {
  const cwd = scratchFolder();
  writeFileSync(
    `${cwd}/version.cjs`,
    `Object.defineProperty(process.versions, "node", { value: "${value}" });`,
  );
  const ended = await runBin(["--version"], { cwd, env: { NODE_OPTIONS: "--require ./version.cjs" } });
  expect(ended.code).toBe(code);
  expect(ended.stderr).toMatch(
    code ? new RegExp(`^This is Node.js ${value}, and the bot needs 20.19.*\n$`) : /^$/,
  );
});

describe("the step that follows an install", () => {
  /** A driver whose binary is as it was installed, downloads or compiles. Each script notes that it ran. */
  function install(binary: Record<"installed" | "install" | "rebuild", "loads" | "fails">) {
    const root = scratchFolder();
    const [adapter, driver] = [`${root}/node_modules/@keyv/sqlite`, `${root}/node_modules/sqlite3`];
    for (const folder of [adapter, driver]) mkdirSync(folder, { recursive: true });
    cpSync("scripts/sqlite-driver.js", `${root}/sqlite-driver.mjs`);
    const script = (name: "install" | "rebuild") => `echo ${name} >> ran && cp ${binary[name]}.js index.js`;
    const sources = { loads: "", fails: `process.dlopen(module, "package.json");` };
    const files = {
      "package.json": JSON.stringify({ scripts: { install: script("install"), rebuild: script("rebuild") } }),
      "index.js": sources[binary.installed],
      "loads.js": sources.loads,
      "fails.js": sources.fails,
      ran: "",
    };
    for (const [name, text] of Object.entries(files)) writeFileSync(`${driver}/${name}`, text);
    writeFileSync(`${adapter}/index.js`, "");

    const { status, stderr } = spawnSync(process.execPath, [`${root}/sqlite-driver.mjs`], {
      encoding: "utf8",
    });
    return { status, stderr, ran: readFileSync(`${driver}/ran`, "utf8").split("\n").filter(Boolean) };
  }

  test.each([
    [{ installed: "loads", install: "fails", rebuild: "fails" }, []],
    [{ installed: "fails", install: "loads", rebuild: "fails" }, ["install"]],
    [{ installed: "fails", install: "fails", rebuild: "loads" }, ["install", "rebuild"]],
  ] as const)("ends with a driver that loads: %j", (binary, ran) => {
    expect(install(binary)).toMatchObject({ status: 0, ran });
  });

  test("fails, and says what compiling takes, if none does", () => {
    expect(install({ installed: "fails", install: "fails", rebuild: "fails" })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("C++ compiler"),
    });
  });
});

test("without the picture library's binary the bot says so once, and plays in emoji", async () => {
  const { cwd, ada, start } = await startHosting();
  writeFileSync(
    `${cwd}/no-resvg.cjs`,
    `const { dlopen } = process;
     process.dlopen = (module, file) => dlopen(module, file.includes("resvg") ? "missing.node" : file);`,
  );
  const bot = await start({ NODE_OPTIONS: "--require ./no-resvg.cjs" });

  await ada.run("settings", { theme: "picture" });
  await ada.run("solo");
  expect(await ada.click("Ready")).toMatchObject({ pictures: [], text: expect.stringContaining("🟦") });
  const complaints = (await bot.stop()).stderr.split("\n").filter((line) => /picture/i.test(line));
  expect(complaints).toEqual([expect.stringContaining("npm install --include=optional")]);
});
