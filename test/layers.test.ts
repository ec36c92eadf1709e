import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

// The mistakes that the layers exist to stop. Each names real files, so that moving one cannot leave a rule guarding nothing.
const IMPORTS = [
  ["a screen reads a match", "render/screens/game.ts", "game/match/match.ts"],
  ["a screen reads a hidden fleet", "render/screens/game.ts", "game/board/waters.ts"],
  ["a screen reads a stored game", "render/screens/game.ts", "store/records/games.ts"],
  ["a command reads a match", "commands/router.ts", "game/match/match.ts"],
  ["a command writes a record", "commands/router.ts", "store/store.ts"],
  ["a message reads a match", "discord/rest/api.ts", "game/match/match.ts"],
  ["a message writes a record", "discord/rest/api.ts", "store/store.ts"],
  ["the computer reads a match", "game/ai/computer.ts", "game/match/seas.ts"],
  ["the computer reads a hidden fleet", "game/ai/computer.ts", "game/board/waters.ts"],
  ["the rules save", "game/match/decide.ts", "store/store.ts"],
  ["the store acts", "store/store.ts", "app/play/act.ts"],
  ["a move knows of tournaments", "app/play/act.ts", "app/tournaments/results.ts"],
  ["an action draws", "app/play/act.ts", "render/parts.ts"],
  ["the simulator knows the game", "playground/simulator/simulator.ts", "game/terms.ts"],
];

const MISTAKES = [
  ...IMPORTS.map(([name, file, target]) => {
    const code = `import type { A } from "${posix.relative(dirname(file), target)}";`;
    return { name, file, code, rule: "no-restricted-imports" };
  }),
  ...[
    ["the rules use a package", 'import "zod";', "no-restricted-imports"],
    ["the rules read the clock", "Date.now();", "no-restricted-globals"],
    ["the rules draw their own lots", "Math.random();", "no-restricted-properties"],
    [
      "a type hides an import",
      'export type A = import("../../store/store.ts").A;',
      "consistent-type-imports",
    ],
  ].map(([name, code, rule]) => ({ name, file: "game/match/decide.ts", code, rule })),
].map((mistake, index) => ({ ...mistake, path: posix.join("src", dirname(mistake.file), `${index}.ts`) }));

const project = mkdtempSync(join(tmpdir(), "battleship-layers-"));
let diagnostics;

beforeAll(() => {
  copyFileSync(join(ROOT, ".oxlintrc.json"), join(project, ".oxlintrc.json"));
  for (const { path, code } of MISTAKES) {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), code);
  }
  const args = [join(ROOT, "node_modules/oxlint/bin/oxlint"), "--format=json", "src"];
  ({ diagnostics } = JSON.parse(
    spawnSync(process.execPath, args, { cwd: project, encoding: "utf8" }).stdout,
  ));
});

afterAll(() => rmSync(project, { recursive: true, force: true }));

test("the mistakes name real files", () => {
  const files = IMPORTS.flatMap(([, ...named]) => named);
  expect(files.filter((file) => !existsSync(join(ROOT, "src", file)))).toEqual([]);
});

test.each(MISTAKES)("the linter objects when $name", ({ path, rule }) => {
  const found = diagnostics.filter(({ filename }) => filename.replaceAll("\\", "/") === path);
  expect(found.map(({ code }) => code).join()).toContain(rule);
});
