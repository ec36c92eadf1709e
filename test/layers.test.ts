import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

const inGame = (...names: string[]) => names.map((name) => `game/${name}.ts`);
const VOCABULARY = inGame("grid", "rules", "sides", "time", "terms");
const VIEWS = inGame("views", "chart", "fleet", "refusals", "review", "standings");
const SECRETS = inGame("match/match", "match/decide", "waters");
const WORKINGS = inGame("deal", "notation/fleet", "ai/computer");
const ACTIONS = "game/match/actions.ts";
const GAME = [ACTIONS, ...VOCABULARY, ...VIEWS, ...SECRETS, ...WORKINGS];

const STORE = ["store/store.ts", "store/engines/sqlite.ts"];
const SESSIONS = "sessions/games.ts";
const PLAYERS = "players/ratings.ts";
const RENDER = "render/screens/panel.ts";
const DISCORD = "discord/client.ts";
const COMMANDS = "commands/router.ts";
const PLAYGROUND = "playground/server.ts";
const WIRING = ["host/health.ts", "bot.ts", "serve.ts", "config.ts", "main.ts"];
const FILES = [...GAME, ...STORE, SESSIONS, PLAYERS, RENDER, DISCORD, COMMANDS, PLAYGROUND, ...WIRING];

const LIBRARIES = ["node:fs", "zod"];
const TARGETS = [...FILES, ...LIBRARIES, "discord.js"];

/** All that each folder of `src` may import. Whatever is not listed must be reported. */
const ALLOWED: Record<string, string[]> = {
  game: GAME,
  "game/ai": [...VOCABULARY, ...VIEWS, ...WORKINGS],
  store: [...STORE, ...GAME, ...LIBRARIES],
  sessions: [SESSIONS, PLAYERS, ...STORE, ...GAME, ...LIBRARIES],
  players: [SESSIONS, PLAYERS, ...STORE, ...GAME, ...LIBRARIES],
  render: [RENDER, ...VOCABULARY, ...VIEWS, ...LIBRARIES],
  discord: [DISCORD, COMMANDS, RENDER, SESSIONS, ...VOCABULARY, ...VIEWS, ...LIBRARIES, "discord.js"],
  commands: [COMMANDS, RENDER, SESSIONS, PLAYERS, ACTIONS, ...VOCABULARY, ...VIEWS, ...LIBRARIES],
  playground: [PLAYGROUND, ...LIBRARIES, "discord.js"],
  ".": TARGETS,
};

const FORMS: Record<string, (from: string, line: number) => string> = {
  value: (from, line) => `import { a as a${line} } from "${from}";`,
  type: (from, line) => `import type { A as A${line} } from "${from}";`,
  "inline-type": (from, line) => `import { type A as A${line} } from "${from}";`,
  bare: (from) => `import "${from}";`,
  export: (from) => `export * from "${from}";`,
  "export-type": (from, line) => `export type { A as A${line} } from "${from}";`,
  dynamic: (from) => `await import("${from}");`,
};

const fixtures = Object.keys(ALLOWED).flatMap((layer) =>
  (layer === "." ? [layer] : [layer, `${layer}/deep/down`]).flatMap((folder) =>
    Object.keys(FORMS).map((form) => ({ layer, folder, form, path: posix.join(folder, `${form}.ts`) })),
  ),
);

const IMPURE = [
  "Date.now();",
  "performance.now();",
  "process.exit();",
  "crypto.randomUUID();",
  "Math.random();",
];
const INLINE_TYPE = 'export type Secret = import("../game/match/match.ts").Match;';

function specifier(folder: string, target: string) {
  if (!FILES.includes(target)) return target;
  const path = posix.relative(folder, target);
  return path.startsWith("..") ? path : `./${path}`;
}

interface Diagnostic {
  code: string;
  filename: string;
  labels: { span: { line: number } }[];
}

let project: string;
let diagnostics: Diagnostic[];

function write(path: string, lines: string[]) {
  const file = join(project, "src", path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, lines.join("\n"));
}

/** The lines of a fixture, from 0, that a rule reported. */
function reported(path: string, rule: string) {
  return diagnostics
    .filter(({ filename, code }) => filename.replaceAll("\\", "/") === `src/${path}` && code.includes(rule))
    .map(({ labels }) => labels[0]!.span.line - 1);
}

beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), "battleship-layers-"));
  copyFileSync(join(ROOT, ".oxlintrc.json"), join(project, ".oxlintrc.json"));
  for (const { folder, form, path } of fixtures) {
    const lines = TARGETS.map((target, line) => FORMS[form]!(specifier(folder, target), line));
    write(path, lines);
  }
  for (const layer of ["game", "game/ai", "sessions"]) write(`${layer}/impure.ts`, IMPURE);
  write("render/annotation.ts", [INLINE_TYPE]);

  const oxlint = join(ROOT, "node_modules/oxlint/bin/oxlint");
  const { stdout } = spawnSync(process.execPath, [oxlint, "--format=json", "src"], {
    cwd: project,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  ({ diagnostics } = JSON.parse(stdout));
});

afterAll(() => rmSync(project, { recursive: true, force: true }));

describe("the linter", () => {
  test.each(Object.keys(ALLOWED))("lets src/%s import what it may, and nothing else", (layer) => {
    const allowed = TARGETS.filter((target) => ALLOWED[layer]!.includes(target));
    for (const { path } of fixtures.filter((fixture) => fixture.layer === layer)) {
      const refused = reported(path, "no-restricted-imports");
      const passed = TARGETS.filter((_, line) => !refused.includes(line));
      expect({ path, passed }).toEqual({ path, passed: allowed });
    }
  });

  test("refuses an import() in a type, which the import rules would not see", () => {
    expect(reported("render/annotation.ts", "consistent-type-imports")).toEqual([0]);
  });

  test("keeps clocks and randomness out of the game, and only the game", () => {
    expect(reported("game/impure.ts", "no-restricted")).toHaveLength(IMPURE.length);
    expect(reported("game/ai/impure.ts", "no-restricted")).toHaveLength(IMPURE.length);
    expect(reported("sessions/impure.ts", "no-restricted")).toEqual([]);
  });
});
